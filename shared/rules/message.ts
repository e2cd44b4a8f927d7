// Finds a challenge, or the replies to one, in whatever a chat has made of a message.
import { ok, refuse, type Result } from '../result.ts';
import { foldText } from './box-code.ts';
import { readChallenge, type Challenge, type ChallengeRefusal } from './challenge.ts';
import { readReply, type Reply, type ReplyRefusal } from './reply.ts';
import { sameRules } from './rules.ts';

/** In code units, and far more than any chat message with a challenge in it needs. */
export const LONGEST_MESSAGE = 100_000;

export type Message = Challenge | { readonly replies: readonly Reply[] };
export type MessageRefusal =
  | ChallengeRefusal
  | ReplyRefusal
  | 'outdated-challenge'
  | 'several-challenges'
  | 'reply-and-challenge'
  | 'daily-result'
  | 'puzzle-result'
  | 'long-entry';

/** What quoting and Markdown put into a line. None of it is ever part of one. */
const CHAT_MARKS = /[>\\*_~`|]/g;
/** Nor are accents, and normalising a run of them takes time in the square of its length. */
const ACCENTS = /[\p{M}\p{Grapheme_Extend}]/gu;
const START = /shutthebox:(\d+[a-z]+\/(?:(?!shutthebox:)[\da-z+/%])*)/g;
const REPLY_START = /^\d+[a-z]+\/reply/;
/** The prefix, the five scores, or the end of a line. No one slip can take all three away. */
const REMAINS = /shutthebox:|\d(?:\+\d+){4}\/|(?:\+\d+|from)\/[\da-z%]+\/[\da-f]{10}/;
const REPLY_REMAINS = /\d[a-z]+\/reply\//;
/** Version 1.0 wrote `RULES:TOTAL:CODE`, with no check. Chat apps draw :100: as an emoji. */
const OUTDATED = /shutthebox:\d+[a-z]+(?::\d+:|💯)/u;
/**
 * What Copy result gives after a daily box, in any language: its first line, whose date a colon
 * follows, or its scores. Version 1.1 gave no total.
 */
const DAILY_RESULT = /shutthebox,[^\d:]{1,60}\d{8}:|:\d+(?:\+\d+){4}(?:=\d+)?\p{L}{1,60}:\d/u;
/** The same after a puzzle, in any language: the sign before the game's name, or the medals. */
const PUZZLE_RESULT = /🧩.{0,40}shutthebox|1[🥇🥈⬜]2[🥇🥈⬜]3[🥇🥈⬜]/u;

const isReply = (line: string): boolean => REPLY_START.test(line);

function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** Each once. A message often quotes the beginning of a line that it holds, and that is left out. */
function linesIn(folded: string): string[] {
  const lines = [...new Set(Array.from(folded.matchAll(START), ([, line = '']) => line))];
  // In order, a line's beginning comes just before it.
  const beginnings = new Set(
    lines.toSorted().filter((line, index, sorted) => sorted[index + 1]?.startsWith(line)),
  );
  const isSound = (line: string): boolean => (isReply(line) ? readReply : readChallenge)(line).ok;
  return lines.filter((line) => !beginnings.has(line) || isSound(line));
}

function answers({ rules, code, to }: Reply, challenge: Challenge): boolean {
  return (
    code === challenge.code && to.total === challenge.total && sameRules(rules, challenge.rules)
  );
}

/** The challenge that they answer may be quoted beside them, whole or in part. */
function readReplies(lines: readonly string[]): Result<Message, MessageRefusal> {
  const replies: Reply[] = [];
  for (const reply of lines.filter(isReply).map(readReply)) {
    if (!reply.ok) return reply;
    replies.push(reply.value);
  }
  const hasAnother = lines
    .map(readChallenge)
    .some((challenge) => challenge.ok && !replies.some((reply) => answers(reply, challenge.value)));
  return hasAnother ? refuse('reply-and-challenge') : ok({ replies: distinct(replies) });
}

/** What a message holds, or why it cannot be used. Nothing, if there is no sign of a line in it. */
export function readMessage(text: string): Result<Message, MessageRefusal> | undefined {
  if (text.length > LONGEST_MESSAGE) return refuse('long-entry');
  const folded = foldText(text.replace(ACCENTS, '')).replace(CHAT_MARKS, '');
  const lines = linesIn(folded);
  if (lines.some(isReply)) return readReplies(lines);
  // Its writer meant to start no game, even if the challenge that it quotes is sound.
  if (REPLY_REMAINS.test(folded)) return refuse('broken-reply');
  const [first, ...others] = distinct(lines.map(readChallenge));
  if (first) return others.length === 0 ? first : refuse('several-challenges');
  if (OUTDATED.test(folded)) return refuse('outdated-challenge');
  if (PUZZLE_RESULT.test(folded)) return refuse('puzzle-result');
  if (DAILY_RESULT.test(folded)) return refuse('daily-result');
  return REMAINS.test(folded) ? refuse('broken-challenge') : undefined;
}

/** None, unless the message is sound. */
export function repliesIn(text: string): readonly Reply[] {
  const message = readMessage(text);
  return message?.ok && 'replies' in message.value ? message.value.replies : [];
}

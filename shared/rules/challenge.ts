// A finished Solo game as one line of text, made to survive a chat. The form is public: see docs/reference/dice.md.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { FIVE_ROUNDS } from '../formats/index.ts';
import { sumOf } from '../lists.ts';
import { ok, refuse, type Result } from '../result.ts';
import { foldText, parseBoxCode, sealOf, type CodeRefusal } from './box-code.ts';
import type { Game } from './game.ts';
import { codeOf, OWNER_SEAT } from './record.ts';
import { highestScore, rulesKey, SUM_RULE_SETS, type Rules } from './rules.ts';
import { scoresOf } from './scores.ts';

export interface Challenge {
  readonly rules: Rules;
  readonly code: string;
  readonly total: number;
  /** Round by round. */
  readonly scores: readonly number[];
}

export type ChallengeRefusal =
  | CodeRefusal
  | 'broken-challenge'
  | 'altered-challenge'
  | 'outdated-challenge'
  | 'several-challenges'
  | 'daily-result'
  | 'unknown-rules'
  | 'impossible-total';

const PREFIX = 'shut-the-box:';
/** Forty bits: about one damaged line in a million million would pass. */
const CHECK_DIGITS = 10;

/** What quoting and Markdown put into a line. None of it is ever part of one. */
const CHAT_MARKS = /[>\\*_~`|]/g;
/** Nor are accents, and normalising a run of them takes time in the square of its length. */
const ACCENTS = /[\p{M}\p{Grapheme_Extend}]/gu;
const START = /shutthebox:(\d+[a-z]+\/(?:(?!shutthebox:)[\da-z+/%])*)/g;
const WHOLE = /^((\d+[a-z]+)\/([\d+]+)\/([\da-z%]+))\/([\da-f]{10})/;
/** The prefix, the five scores, or the end of a line. No one slip can take all three away. */
const REMAINS = /shutthebox:|\d(?:\+\d+){4}\/|\+\d+\/[\da-z%]+\/[\da-f]{10}/;
/** Version 1.0 wrote `RULES:TOTAL:CODE`, with no check. Chat apps draw :100: as an emoji. */
const OUTDATED = /shutthebox:\d+[a-z]+(?::\d+:|💯)/u;

/** What Copy result gives after a daily box: its first line, or its scores. */
const DAILY_RESULT = /shutthebox,dailybox\d{8}|me:\d+(?:\+\d+){4}(?:=\d+)?marge:\d/;

function escaped(code: string): string {
  return code.replace(/[^\da-z]/gu, (character) =>
    Array.from(utf8ToBytes(character), (byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''),
  );
}

function unescaped(text: string): Result<string, CodeRefusal> {
  try {
    return parseBoxCode(decodeURIComponent(text));
  } catch {
    return refuse('broken-code');
  }
}

function checkOf(body: string): string {
  return sealOf(foldText(PREFIX + body)).slice(0, CHECK_DIGITS);
}

export function challengeLine(rules: Rules, code: string, scores: readonly number[]): string {
  const body = `${rulesKey(rules)}/${scores.join('+')}/${escaped(code)}`;
  return `${PREFIX}${body}/${checkOf(body)}`;
}

/** Only a finished game for one, on a box code, can be sent. */
export function challengeLineOf({ header, hands, status }: Game): string | undefined {
  const code = codeOf(header);
  if (status !== 'finished' || header.seats.length > 1 || code === undefined) return undefined;
  return challengeLine(header.rules, code, scoresOf(hands, OWNER_SEAT));
}

/** Reads the line at the start of folded text, which may run on into other words. */
function readLine(text: string): Result<Challenge, ChallengeRefusal> {
  const [, body, key, rounds = '', escapedCode = '', check] = WHOLE.exec(text) ?? [];
  if (body === undefined) return refuse('broken-challenge');
  if (check !== checkOf(body)) return refuse('altered-challenge');
  const rules = SUM_RULE_SETS.find((each) => foldText(rulesKey(each)) === key);
  if (!rules) return refuse('unknown-rules');
  const scores = rounds.split('+').map((digits) => Number.parseInt(digits, 10));
  if (scores.length !== FIVE_ROUNDS.rounds || !scores.every((each) => each <= highestScore(rules)))
    return refuse('impossible-total');
  const code = unescaped(escapedCode);
  const total = sumOf(scores, (score) => score);
  return code.ok ? ok({ rules, code: code.value, total, scores }) : code;
}

/** Each once. A reply often quotes the beginning of the line that it answers, and that is left out. */
function linesIn(folded: string): string[] {
  const lines = [...new Set(Array.from(folded.matchAll(START), ([, line = '']) => line))].sort();
  // In order, a line's beginning comes just before it.
  return lines.filter((line, index) => WHOLE.test(line) || !lines[index + 1]?.startsWith(line));
}

/** The challenge in a message, or why it cannot be played. Nothing, if there is no sign of one. */
export function findChallenge(message: string): Result<Challenge, ChallengeRefusal> | undefined {
  const folded = foldText(message.replace(ACCENTS, '')).replace(CHAT_MARKS, '');
  const [first, ...others] = linesIn(folded).map(readLine);
  if (first) {
    const isAlone = others.every((other) => JSON.stringify(other) === JSON.stringify(first));
    return isAlone ? first : refuse('several-challenges');
  }
  if (OUTDATED.test(folded)) return refuse('outdated-challenge');
  if (DAILY_RESULT.test(folded)) return refuse('daily-result');
  return REMAINS.test(folded) ? refuse('broken-challenge') : undefined;
}

// What the lines of a challenge and of a reply are made of. The form is public: see docs/reference/dice.md.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { FIVE_ROUNDS } from '../formats/index.ts';
import { sumOf } from '../lists.ts';
import { ok, refuse, type Result } from '../result.ts';
import { foldText, parseBoxCode, sealOf, type CodeRefusal } from './box-code.ts';
import type { Game } from './game.ts';
import { parseName } from './names.ts';
import { codeOf, OWNER_SEAT } from './record.ts';
import { highestScore, SUM_RULE_SETS, rulesKey, type Rules } from './rules.ts';
import { scoresOf } from './scores.ts';

/** A reply can hold two names and a code, at three characters for each of their bytes. */
export const LONGEST_LINE = 8200;
export const PREFIX = 'shut-the-box:';
/** Forty bits: about one damaged line in a million million would pass. */
const CHECK_DIGITS = 10;

/** A finished Solo game, as a line tells of it. */
export interface SentGame {
  readonly rules: Rules;
  readonly code: string;
  readonly total: number;
  /** Round by round. */
  readonly scores: readonly number[];
  /** Its sender's, if they gave it. */
  readonly name?: string;
}

export type FieldRefusal = CodeRefusal | 'unknown-rules' | 'impossible-total' | 'unfit-name';

/** Only a finished game for one, on a box code, can be sent. */
export function sendable({ header, hands, status }: Game): SentGame | undefined {
  const code = codeOf(header);
  if (status !== 'finished' || header.seats.length > 1 || code === undefined) return undefined;
  const scores = scoresOf(hands, OWNER_SEAT);
  return { rules: header.rules, code, scores, total: sumOf(scores, (score) => score) };
}

/** Capitals are escaped too, since a line is read without regard to case. */
export function escaped(text: string): string {
  return text.replace(/[^\da-z]/gu, (character) =>
    Array.from(utf8ToBytes(character), (byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''),
  );
}

function unescaped(text: string): string | undefined {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

export function checkOf(body: string): string {
  return sealOf(foldText(PREFIX + body)).slice(0, CHECK_DIGITS);
}

export function withCheck(body: string): string {
  return `${body}/${checkOf(body)}`;
}

export function readName(field: string | undefined): Result<string | undefined, 'unfit-name'> {
  if (field === undefined) return ok(undefined);
  const name = parseName(unescaped(field) ?? '');
  return name.ok ? name : refuse('unfit-name');
}

type Fields = Partial<Record<'rules' | 'scores' | 'code' | 'name', string>>;

/** From the fields of a folded line that has passed its check. */
export function readSentGame(fields: Fields): Result<SentGame, FieldRefusal> {
  const rules = SUM_RULE_SETS.find((each) => foldText(rulesKey(each)) === fields.rules);
  if (!rules) return refuse('unknown-rules');
  const scores = (fields.scores ?? '').split('+').map((digits) => Number.parseInt(digits, 10));
  if (scores.length !== FIVE_ROUNDS.rounds || !scores.every((each) => each <= highestScore(rules)))
    return refuse('impossible-total');
  const text = unescaped(fields.code ?? '');
  if (text === undefined) return refuse('broken-code');
  const [code, name] = [parseBoxCode(text), readName(fields.name)];
  if (!code.ok) return code;
  if (!name.ok) return name;
  const total = sumOf(scores, (score) => score);
  return ok({ rules, code: code.value, total, scores, ...(name.value && { name: name.value }) });
}

// The dice recipe is a public format: see docs/reference/dice.md. It never changes.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { DAY_MS, isoDay, type Day } from '../calendar.ts';
import { ok, refuse, type Result } from '../result.ts';
import type { Dice, DiceCount, Face } from './dice.ts';

export const LONGEST_CODE = 64;
export const RANDOM_CODE_BYTES = 16;
export type CodeRefusal = 'empty-code' | 'long-code' | 'broken-code';

const IGNORED = /[\p{White_Space}\p{Quotation_Mark}\p{Pd}\p{Cf}]/gu;
/** No character is composed of more than four, and each of those is at most two code units. */
const MOST_UNFOLDED_UNITS = 8 * LONGEST_CODE;
/** The largest multiple of six that a byte holds: bytes from here up would favour low faces. */
const FIRST_UNFAIR_BYTE = 252;

/** Undoes what typing, pasting and chat apps do to text. */
export function foldText(text: string): string {
  const folded = text.normalize('NFKC').toLowerCase().replace(IGNORED, '');
  return folded === text ? text : foldText(folded);
}

export function parseBoxCode(text: string): Result<string, CodeRefusal> {
  // Half a surrogate pair has no UTF-8 form to hash or store.
  if (!text.isWellFormed() || text.includes('\0')) return refuse('broken-code');
  // Normalising a run of accents takes time in the square of its length.
  if (text.replace(IGNORED, '').length > MOST_UNFOLDED_UNITS) return refuse('long-code');
  const code = foldText(text);
  if (code === '') return refuse('empty-code');
  return Array.from(code).length > LONGEST_CODE ? refuse('long-code') : ok(code);
}

export function codeFromBytes(bytes: Uint8Array): string {
  return bytesToHex(bytes);
}

export function dailyCode(day: Day): string {
  return `daily${isoDay(day).replaceAll('-', '')}`;
}

/** The day whose daily box has this code, if any has. */
export function dayOfCode(code: string | undefined): Day | null {
  const [, year, month, date] = /^daily(\d{4})(\d\d)(\d\d)$/.exec(code ?? '') ?? [];
  const day = Date.parse(`${year}-${month}-${date}T00:00Z`) / DAY_MS;
  return Number.isInteger(day) && dailyCode(day) === code ? day : null;
}

export function sealOf(code: string): string {
  return bytesToHex(sha256(utf8ToBytes(code)));
}

/** Which roll of a game; all three count from 1. */
export interface RollPlace {
  readonly round: number;
  readonly seat: number;
  readonly roll: number;
}

export function textToHash(code: string, { round, seat, roll }: RollPlace): string {
  return `${code}:${round}:${seat}:${roll}`;
}

const encoder = new TextEncoder();
let encoded = new Uint8Array();

/** Making new bytes for each roll would take longer than hashing them. */
function hashOf(text: string): Uint8Array {
  const mostBytes = 3 * text.length;
  if (encoded.length < mostBytes) encoded = new Uint8Array(mostBytes);
  return sha256(encoded.subarray(0, encoder.encodeInto(text, encoded).written));
}

export function diceFor(code: string, place: RollPlace, count: DiceCount): Dice {
  let first: Face | undefined;
  for (const byte of hashOf(textToHash(code, place))) {
    if (byte >= FIRST_UNFAIR_BYTE) continue;
    const face = ((byte % 6) + 1) as Face;
    if (count === 1) return [face];
    if (first !== undefined) return [first, face];
    first = face;
  }
  // 31 of 32 bytes skipped: about one hash in 10^54.
  throw new Error('The hash holds too few usable bytes');
}

// A score as a player types it, in the digits of any script.
import { LONGEST_SCORE } from './answers.ts';

const DIGIT = /\p{Nd}/u;
/** Chinese and Japanese keyboards give these, which Unicode does not class as digits. */
const HAN_DIGITS = '〇一二三四五六七八九';
const THOUSANDS = /^\d{1,3}(?:[\s,.'’٬]\d{3})+$/;

/** Unicode keeps each script's digits together, from 0 to 9, and some such sets side by side. */
function valueOf(digit: string): number {
  const place = digit.codePointAt(0) ?? 0;
  let first = place;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (place - first) % 10;
}

export function withPlainDigits(text: string): string {
  return text
    .replace(/\p{Nd}/gu, (digit) => String(valueOf(digit)))
    .replace(new RegExp(`[${HAN_DIGITS}]`, 'g'), (digit) => String(HAN_DIGITS.indexOf(digit)));
}

/** Undefined if it is not a whole number that could be a score. */
export function parseScore(text: string): number | undefined {
  const typed = withPlainDigits(text.replace(/\p{Cf}/gu, '').trim());
  const digits = THOUSANDS.test(typed) ? typed.replace(/\D/g, '') : typed;
  return /^\d+$/.test(digits) && digits.length <= LONGEST_SCORE ? Number(digits) : undefined;
}

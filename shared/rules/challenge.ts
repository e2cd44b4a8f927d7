// A finished Solo game as one line of text, made to survive a chat. The form is public: see docs/reference/dice.md.
import { refuse, type Result } from '../result.ts';
import {
  checkOf,
  escaped,
  PREFIX,
  readSentGame,
  withCheck,
  type FieldRefusal,
  type SentGame,
} from './line-fields.ts';
import { rulesKey, type Rules } from './rules.ts';

export type Challenge = SentGame;
export type ChallengeRefusal = FieldRefusal | 'broken-challenge' | 'altered-challenge';

const GAME =
  /^(?<body>(?<rules>\d+[a-z]+)\/(?<scores>[\d+]+)\/(?<code>[\da-z%]+))\/(?<check>[\da-f]{10})/;
const NAMED = /^(?<body>(?:[^/]+\/){4}from\/(?<name>[\da-z%]+))\/(?<check>[\da-f]{10})/;
const PROMISES_NAME = /^0\d/;

/**
 * A name follows the check, where version 1.1 does not look. A nought before the first score, which
 * 1.1 reads past, promises that name: so a line that has lost it cannot pass for one that had none.
 */
export function challengeLine(
  rules: Rules,
  code: string,
  scores: readonly number[],
  name?: string,
): string {
  const game = withCheck(
    `${rulesKey(rules)}/${name ? '0' : ''}${scores.join('+')}/${escaped(code)}`,
  );
  return PREFIX + (name ? withCheck(`${game}/from/${escaped(name)}`) : game);
}

/** Reads folded text from just after a prefix. It may run on into other words. */
export function readChallenge(text: string): Result<Challenge, ChallengeRefusal> {
  const game = GAME.exec(text)?.groups;
  const parts = PROMISES_NAME.test(game?.['scores'] ?? '')
    ? [game, NAMED.exec(text)?.groups]
    : [game];
  for (const { body, check } of parts.map((part) => part ?? {})) {
    if (body === undefined) return refuse('broken-challenge');
    if (check !== checkOf(body)) return refuse('altered-challenge');
  }
  return readSentGame({ ...parts[0], ...parts[1] });
}

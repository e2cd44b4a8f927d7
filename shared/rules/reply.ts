// How a challenge went, as one line for its sender. The form is public: see docs/reference/dice.md.
import { ok, refuse, type Result } from '../result.ts';
import { sealOf } from './box-code.ts';
import {
  checkOf,
  escaped,
  PREFIX,
  readName,
  readSentGame,
  withCheck,
  type FieldRefusal,
  type SentGame,
} from './line-fields.ts';
import { rulesKey } from './rules.ts';

export interface Reply extends SentGame {
  /** Tells the writer's game from the challenger's, which may have had the very same scores. */
  readonly tag: string;
  /** The challenge that it answers. */
  readonly to: { readonly total: number; readonly name?: string };
}

export type ReplyRefusal = FieldRefusal | 'broken-reply';

const TAG_DIGITS = 6;
const REPLY =
  /^(?<body>(?<rules>\d+[a-z]+)\/reply(?:\/from\/(?<name>[\da-z%]+))?(?:\/to\/(?<to>[\da-z%]+))?\/(?<tag>[\da-f]{6})\/(?<total>\d{1,3})\/(?<scores>[\d+]+)\/(?<code>[\da-z%]+))\/(?<check>[\da-f]{10})/;

export function tagOf(gameId: string): string {
  return sealOf(gameId).slice(0, TAG_DIGITS);
}

export function replyLine({ rules, code, scores, name, tag, to }: Reply): string {
  const fields = [
    [rulesKey(rules), 'reply'],
    name ? ['from', escaped(name)] : [],
    to.name ? ['to', escaped(to.name)] : [],
    [tag, to.total, scores.join('+'), escaped(code)],
  ];
  return PREFIX + withCheck(fields.flat().join('/'));
}

/** Reads folded text from just after a prefix. It may run on into other words. */
export function readReply(text: string): Result<Reply, ReplyRefusal> {
  const { body, check, tag = '', total, to, ...fields } = REPLY.exec(text)?.groups ?? {};
  if (body === undefined || check !== checkOf(body)) return refuse('broken-reply');
  const [game, name] = [readSentGame(fields), readName(to)];
  if (!game.ok) return game;
  if (!name.ok) return name;
  const answered = { total: Number(total), ...(name.value && { name: name.value }) };
  return ok({ ...game.value, tag, to: answered });
}

// What is said of the replies that were pasted.
import { html } from 'lit';
import type { Refusal } from '../../shared/bridge.ts';
import { duelOutcome, type Scorecard } from '../../shared/duel.ts';
import { plural, sentences } from './format.ts';
import { friendName } from './names.ts';
import type { News } from './question.ts';
import { refusalText } from './refusals.ts';
import { verdictAgainst } from './table/duel.ts';

interface Settled {
  readonly kind: 'settled';
  readonly rival: Scorecard;
  /** That of the game which was sent. */
  readonly total: number;
  /** Whose game it is, unless they are the one playing. */
  readonly sender: string | undefined;
  readonly isStruck: boolean;
  /** If the game already had this rival's scores. */
  readonly repeat: 'same' | 'second-go' | undefined;
}

export type Settlement =
  | Settled
  | { readonly kind: 'own-reply' | 'no-game'; readonly rival: Scorecard; readonly answered: number }
  | { readonly kind: 'unread'; readonly refusal: Refusal };

interface Told extends News {
  readonly body: string;
}

const REPEATS = {
  same: 'This result was already on the slate, and counts once.',
  'second-go': 'This reply is from a second go at those dice, so the first stands.',
};

function whoWon({ rival: { name, total: theirs }, total, sender }: Settled): Told {
  const [rival, outcome] = [name && friendName(name), duelOutcome(total, theirs)];
  if (sender === undefined) {
    const unnamed = { won: 'You won', tied: 'It is a tie', lost: 'Your rival won' };
    return {
      heading: rival ? verdictAgainst(rival, outcome) : unnamed[outcome],
      body: rival
        ? `You scored ${total}, and ${rival} scored ${theirs} on the same dice.`
        : `You scored ${total}, and your rival scored ${theirs} on the same dice.`,
    };
  }
  const headings = rival
    ? {
        won: `${sender} beat ${rival}`,
        tied: `${sender} tied with ${rival}`,
        lost: `${rival} beat ${sender}`,
      }
    : { won: `${sender} won`, tied: 'It is a tie', lost: `${sender} lost` };
  return {
    heading: headings[outcome],
    body: `This reply is to ${sender}’s game, and goes in that record. It scored ${theirs}, to ${sender}’s ${total}.`,
  };
}

function told(settlement: Settlement): Told {
  if (settlement.kind === 'unread')
    return { heading: 'The reply could not be checked', body: refusalText(settlement.refusal) };
  if (settlement.kind === 'settled') {
    const { heading, body } = whoWon(settlement);
    const { repeat, isStruck } = settlement;
    const struck = isStruck && 'That game is struck out, so it counts only if it is put back.';
    return { heading, body: sentences(body, repeat && REPEATS[repeat], struck) };
  }
  const { kind, rival, answered } = settlement;
  if (kind === 'own-reply')
    return {
      heading: 'That is your own reply',
      body: 'Send it to whoever challenged you, for them to paste.',
    };
  return {
    heading: 'That reply is to another game',
    body: sentences(
      rival.name
        ? `${friendName(rival.name)} scored ${rival.total}, against a challenge of ${answered}.`
        : `Its writer scored ${rival.total}, against a challenge of ${answered}.`,
      'You have no game with that total on those dice. It may be someone else’s, on another computer, or erased.',
    ),
  };
}

export function repliesNews(settlements: readonly Settlement[]): News {
  const all = settlements.map(told);
  const [only, ...others] = all;
  if (only && others.length === 0) return only;
  return {
    heading: plural(all.length, '# reply', '# replies'),
    body: html`${all.map(({ heading, body }) => html`<p><strong>${heading}</strong><br />${body}</p>`)}`,
  };
}

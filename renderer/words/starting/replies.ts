// What is said of the replies that were pasted.
import { html } from 'lit';
import type { Refusal } from '../../../shared/bridge.ts';
import { duelOutcome, type Scorecard } from '../../../shared/duels/duel.ts';
import { t } from '../../../shared/language/translate.ts';
import { slateScore } from '../formatting/slate-score.ts';
import { sentences } from '../formatting/format.ts';
import { friendName } from '../names.ts';
import type { News } from '../question.ts';
import { refusalText } from '../refusals.ts';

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

function writerOf({ name }: Scorecard): { named: boolean; name: string } {
  return { named: Boolean(name), name: friendName(name ?? '') };
}

function whoWon({ rival, total, sender }: Settled): Told {
  const [writer, outcome] = [writerOf(rival), duelOutcome(total, rival.total)];
  const scores = { total: slateScore(total), theirs: slateScore(rival.total) };
  if (sender === undefined)
    return {
      heading: writer.named ? t(`verdict-rival-${outcome}`, writer) : t(`reply-${outcome}`),
      body: t('reply-scores', { ...writer, ...scores }),
    };
  return {
    heading: t(`reply-sender-${outcome}`, { ...writer, sender }),
    body: t('reply-sender-scores', { ...scores, sender }),
  };
}

function told(settlement: Settlement): Told {
  if (settlement.kind === 'unread')
    return { heading: t('reply-unread'), body: refusalText(settlement.refusal) };
  if (settlement.kind === 'settled') {
    const { heading, body } = whoWon(settlement);
    const { repeat, isStruck } = settlement;
    const struck = isStruck && t('reply-struck');
    return { heading, body: sentences(body, repeat && t(`reply-repeat-${repeat}`), struck) };
  }
  const { kind, rival, answered } = settlement;
  if (kind === 'own-reply') return { heading: t('reply-own-heading'), body: t('reply-own-body') };
  const scores = {
    ...writerOf(rival),
    total: slateScore(answered),
    theirs: slateScore(rival.total),
  };
  return {
    heading: t('reply-no-game-heading'),
    body: sentences(t('reply-no-game-scores', scores), t('reply-no-game-body')),
  };
}

export function repliesNews(settlements: readonly Settlement[]): News {
  const all = settlements.map(told);
  const [only, ...others] = all;
  if (only && others.length === 0) return only;
  return {
    heading: t('replies-heading', { count: all.length }),
    body: html`${all.map(({ heading, body }) => html`<p><strong>${heading}</strong><br />${body}</p>`)}`,
  };
}

// How near the player has come to what a mat asks for.
import { t, type MessageId } from '../../../shared/language/translate.ts';
import { MATS, type MatId, type MatStanding } from '../../../shared/mats/mats.ts';

/** A mat that takes one game of any sort has none. */
const NEARNESS: Partial<Record<MatId, Extract<MessageId, `mats-near-${string}`>>> = {
  'first-box': 'mats-near-lowest-round',
  'first-win': 'mats-near-rounds-at-best',
  whitewash: 'mats-near-rounds-unanswered-at-best',
  comeback: 'mats-near-rounds-won-back-at-best',
  'last-tile': 'mats-near-lowest-decider',
  'three-moods': 'mats-near-moods-so-far',
  'hat-trick': 'mats-near-matches-running-at-best',
  flawless: 'mats-near-fewest-slips',
  'clear-head': 'mats-near-games-so-far',
  'hard-cheese': 'mats-near-fewest-slips',
  'under-30': 'mats-near-lowest-total',
  'steady-hand': 'mats-near-rounds-at-best',
  clockwork: 'mats-near-games-so-far',
  double: 'mats-near-boxes-at-best',
  'bakers-dozen': 'mats-near-boxes-so-far',
  'under-15': 'mats-near-lowest-total',
  'twelve-tiles': 'mats-near-lowest-round',
  gross: 'mats-near-boxes-so-far',
  'corner-table': 'mats-near-matches-so-far',
  'week-of-dailies': 'mats-near-days-at-best',
  regular: 'mats-near-days-so-far',
  'hundred-games': 'mats-near-games-so-far',
  'month-of-dailies': 'mats-near-days-at-best',
  'thousand-games': 'mats-near-games-so-far',
  'three-years': 'mats-near-days-so-far',
  'week-of-puzzles': 'mats-near-days-at-best',
  'extra-rows': 'mats-near-boxes-so-far',
  'fifty-golds': 'mats-near-golds-so-far',
};

export function matNearness({ id, reached }: MatStanding): string | undefined {
  const message = NEARNESS[id];
  if (!message || reached === null) return undefined;
  // A best of none is not worth telling.
  if (reached === 0 && message.endsWith('-at-best')) return undefined;
  return t(message, { reached, goal: MATS[id].goal });
}

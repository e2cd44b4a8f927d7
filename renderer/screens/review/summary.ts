// What a finished game amounts to, beyond the one thing that its result says.
import { lapsesSoFar } from '../../../shared/cup/lapses.ts';
import { isFinal } from '../../../shared/cup/ties.ts';
import type { Duel } from '../../../shared/duels/duel.ts';
import { t } from '../../../shared/language/translate.ts';
import { choicesHelped, seatOf, standingOf, type Game } from '../../../shared/rules/game.ts';
import { hasOwner, moodOf, OWNER_SEAT } from '../../../shared/rules/record.ts';
import { turningPointOf } from '../../../shared/strategy/highlights.ts';
import type { Services } from '../../services/index.ts';
import { standingAfter } from '../../services/play/daily-standing.ts';
import { slateScore } from '../../words/formatting/slate-score.ts';
import { lapseLines } from '../../words/cup/lapses.ts';
import { personalBestText, rivalryText, turningPointText } from '../../words/coaching/summary.ts';

type Store = Pick<Services, 'bridge' | 'games'>;

function helpLines(game: Game): string[] {
  // Only random dice could have set a personal best.
  const id = game.header.dice.kind === 'random' ? 'summary-helped-no-best' : 'summary-helped';
  const helped = choicesHelped(game);
  if (helped > 0) return [t(id, { choices: helped })];
  // Not read from the actions, which also hold the help on rolls that were taken back.
  const turns = game.hands.flatMap((hand) => hand.turns);
  const sawHelp = turns.some(({ rollHelp, shutHelp }) => rollHelp.length + shutHelp.length > 0);
  return sawHelp ? [t('summary-help-without-choice')] : [];
}

/** Marge has no flaw to show. */
function tieLines(game: Game): string[] {
  const { tie } = game.header;
  return tie && !isFinal(tie) ? lapseLines(tie, lapsesSoFar(game)) : [];
}

/** The record as it stands today, with this game in it: against an opponent, or the best total. */
async function recordLines({ bridge }: Store, game: Game): Promise<string[]> {
  const { id: gameId, rules } = game.header;
  const { tally, place } = standingOf(game, OWNER_SEAT);
  const fallen = await bridge.fallenRecord(gameId);
  const bests = fallen.ok && fallen.value ? [personalBestText(fallen.value)] : [];
  const mood = moodOf(game.header);
  if (!mood) {
    const tallies = await bridge.tallies(gameId);
    const best = tallies.ok ? tallies.value.bestSolo : null;
    // Beside a lower total, such as a daily box's, it would not read as a best.
    return best !== null && best <= tally
      ? [t('summary-best-so-far', { total: slateScore(best) })]
      : bests;
  }
  const others = await bridge.rivalry({ gameId, rules, mood });
  if (!others.ok) return bests;
  const { won, lost } = others.value;
  const record = place === 1 ? { won: won + 1, lost } : { won, lost: lost + 1 };
  return [...bests, rivalryText({ rules, mood }, record)];
}

/** Without the turning point, which may be a mistake. */
export async function plainSummaryOf(store: Store, game: Game): Promise<string[]> {
  if (!hasOwner(game.header)) return [];
  await store.games.settled();
  const [standing, records] = await Promise.all([
    standingAfter(store.games, game.header),
    recordLines(store, game),
  ]);
  const said = standing();
  return [...(said ? [said] : []), ...tieLines(game), ...records, ...helpLines(game)];
}

/** A duel has no turning point: a lucky roll was the other side's too, and may have decided nothing. */
export async function summaryOf(store: Store, game: Game, duel?: Duel): Promise<string[]> {
  const swing = duel ? undefined : turningPointOf(game);
  const turningPoint = swing ? [turningPointText(seatOf(game.header, swing.hand), swing)] : [];
  return [...turningPoint, ...(await plainSummaryOf(store, game))];
}

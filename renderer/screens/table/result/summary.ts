// What a finished game amounts to, beyond its score.
import type { Day } from '../../../../shared/calendar.ts';
import { dayOfDaily } from '../../../../shared/daily.ts';
import type { Duel, Rival } from '../../../../shared/duel.ts';
import { itemAt } from '../../../../shared/lists.ts';
import { challengeLineOf } from '../../../../shared/rules/challenge.ts';
import {
  choicesHelped,
  seatOf,
  standingOf,
  wasHelped,
  type Game,
} from '../../../../shared/rules/game.ts';
import { hasOwner, moodOf, OWNER_SEAT } from '../../../../shared/rules/record.ts';
import { scoresOf } from '../../../../shared/rules/scores.ts';
import { highlightsOf } from '../../../../shared/strategy/highlights.ts';
import { parOf } from '../../../../shared/strategy/play-out.ts';
import type { Services } from '../../../services/index.ts';
import { dailyToShare } from '../../../words/table/duel.ts';
import { resultOf } from '../../../words/table/narration.ts';
import { placingsText } from '../../../words/table/placings.ts';
import { RESULTS, type Note } from '../../../words/table/results.ts';

export interface Summary {
  readonly lines: readonly string[];
  readonly record: string | undefined;
  readonly notes: readonly Note[];
  readonly copies: readonly { readonly label: string; readonly text: string }[];
}

type News = Pick<Summary, 'lines' | 'copies'>;
const NO_NEWS: News = { lines: [], copies: [] };

/** The card has room for this many challenges on one game. */
const MOST_VERDICTS = 3;

function helpNote(game: Game): string[] {
  // Only random dice could have set a personal best.
  const word = game.header.dice.kind === 'random' ? RESULTS.helpedFromBest : RESULTS.helped;
  if (wasHelped(game)) return [word(choicesHelped(game))];
  // Not read from the actions, which also hold the help on rolls that were taken back.
  const turns = game.hands.flatMap((hand) => hand.turns);
  const sawHelp = turns.some(({ rollHelp, shutHelp }) => rollHelp.length + shutHelp.length > 0);
  return sawHelp ? [RESULTS.helpWithoutChoice] : [];
}

async function dailyNews(services: Services, game: Game, rival: Rival, day: Day): Promise<News> {
  const streak = await services.games.streakAfter(game.header);
  const isLate = game.header.dice.kind === 'late';
  const [own, hers] = [scoresOf(game.hands, OWNER_SEAT), rival.scores ?? []];
  const text = dailyToShare({ day, own, hers, wasHelped: wasHelped(game), isLate, streak });
  const standing = streak === undefined ? (isLate ? [RESULTS.late] : []) : [RESULTS.streak(streak)];
  return {
    lines: [[RESULTS.dailyPar(rival.total), ...standing].join(' ')],
    copies: [{ label: RESULTS.copyResult, text }],
  };
}

/** How a game alone stands to those who have had the same dice. */
async function onSameDice(services: Services, game: Game, duel: Duel | undefined): Promise<News> {
  const [par, line] = [parOf(game), challengeLineOf(game)];
  if (par === undefined || line === undefined) return NO_NEWS;
  const copy = { label: RESULTS.copyChallenge, text: line };
  if (!duel) return { lines: [RESULTS.par(par)], copies: [copy] };
  const day = dayOfDaily(game.header);
  const daily =
    day === null ? NO_NEWS : await dailyNews(services, game, itemAt(duel.rivals, 0), day);
  const verdicts = duel.challenges
    .slice(0, MOST_VERDICTS)
    .map((total) => RESULTS.challenge(standingOf(game, OWNER_SEAT).tally, total));
  return { lines: [...daily.lines, ...verdicts], copies: [...daily.copies, copy] };
}

/** Where the record stands with this game in it: against an opponent, or the best total alone. */
async function recordLines({ bridge }: Services, game: Game): Promise<string[]> {
  const { id: gameId, rules } = game.header;
  const mood = moodOf(game.header);
  if (!mood) {
    const tallies = await bridge.tallies(gameId);
    const best = tallies.ok ? tallies.value.bestSolo : null;
    // Beside a lower total, such as a daily box's, it would not read as a best.
    const stands = best !== null && best <= standingOf(game, OWNER_SEAT).tally;
    return stands ? [RESULTS.best(best)] : [];
  }
  const before = await bridge.rivalry({ gameId, rules, mood });
  if (!before.ok) return [];
  const hasWon = standingOf(game, OWNER_SEAT).place === 1;
  const { won, lost } = before.value;
  const record = { won: won + Number(hasWon), lost: lost + Number(!hasWon) };
  return [RESULTS.rivalry({ rules, mood }, record, hasWon)];
}

function notesOn(game: Game): Note[] {
  const { accuracy, turningPoint: swing } = highlightsOf(game);
  const { reason } = resultOf(game);
  return [
    hasOwner(game.header) ? RESULTS.accuracy(accuracy) : [],
    reason === undefined ? [] : RESULTS.reason(reason),
    swing ? RESULTS.turningPoint(seatOf(game.header, swing.hand), swing) : [],
  ].flat();
}

export async function summaryOf(services: Services, game: Game, duel?: Duel): Promise<Summary> {
  const { bridge, games } = services;
  await games.settled();
  const [fallen] = await Promise.all([bridge.fallenRecord(game.header.id), games.refresh()]);
  const notes = notesOn(game);
  if (!hasOwner(game.header))
    return { record: undefined, notes, lines: placingsText(game), copies: [] };

  const record = fallen.ok ? fallen.value : null;
  const standing = record?.kind === 'solo-total' ? [] : await recordLines(services, game);
  const { lines, copies } = await onSameDice(services, game, duel);
  return {
    record: record ? RESULTS.record(record) : undefined,
    notes,
    lines: [...lines, ...standing, ...helpNote(game)],
    copies,
  };
}

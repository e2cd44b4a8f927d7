// Which of the daily puzzle's sentences fit.
import { isoDay, type Day } from '../../shared/calendar.ts';
import type { RowHint } from '../../shared/daily-puzzle/hints.ts';
import type { PuzzleId } from '../../shared/daily-puzzle/ids.ts';
import type { Medal } from '../../shared/daily-puzzle/progress.ts';
import type { WrongTurn } from '../../shared/daily-puzzle/row.ts';
import { Figure } from '../../shared/language/customs.ts';
import { t } from '../../shared/language/translate.ts';
import { listTiles, type Tiles } from '../../shared/rules/tiles.ts';
import { listed } from './box.ts';
import { allOf, anyOf, dayName, sentences } from './formatting/format.ts';

export function puzzleTitle({ kind, number }: PuzzleId, today: Day): string {
  if (kind === 'extra') return t('puzzle-title-extra', { number });
  return number === today
    ? t('puzzle-title-today')
    : t('puzzle-title-of-day', { day: dayName(number) });
}

/** A move as it is chalked under its roll. */
export function moveSum(move: Tiles): string {
  return listTiles(move).join('+');
}

function laterRolls(rolls: readonly number[]): { later: string; count: number } {
  return { later: allOf(rolls), count: rolls.length };
}

function shutReason(hint: Extract<RowHint, { step: 'shut' }>): string {
  switch (hint.why) {
    case 'only-move':
    case 'any-move':
      return t(`puzzle-hint-${hint.why}`, { roll: hint.roll });
    case 'only-taker':
      return t('puzzle-hint-only-taker', { tile: hint.tile, roll: hint.roll });
    case 'needed-later':
      return hint.work.length === 1
        ? t('puzzle-hint-needed-later', laterRolls(hint.needy))
        : t('puzzle-hint-some-moves', {
            ...laterRolls(hint.needy),
            moves: anyOf(hint.work.map(moveSum)),
          });
  }
}

export function hintText(hint: RowHint): string {
  const move = listed(hint.move);
  if (hint.step === 'shut') return sentences(t('puzzle-hint-shut', move), shutReason(hint));
  return sentences(
    t('puzzle-hint-take-back', { moves: hint.count }),
    t('puzzle-wrong-move', { ...move, roll: hint.roll }),
    t('puzzle-spoilt', laterRolls(hint.spoilt)),
  );
}

export function margesSlip({ move, roll, spoilt }: WrongTurn, left: number): string {
  return sentences(
    t('puzzle-marges-move', { ...listed(move), roll }),
    t('puzzle-spoilt', laterRolls(spoilt)),
    t('puzzle-marges-score', { score: left }),
  );
}

const MEDAL_SIGNS = { gold: '🥇', silver: '🥈', none: '⬜' };

/**
 * For a chat, so it is the same in every region. It has no roll and no tile in it. Either line is
 * known by its signs, in any language, if it is pasted as a box code.
 */
export function puzzleToShare(
  puzzle: PuzzleId,
  medals: readonly (Medal | undefined)[],
  streak: number,
): string {
  const opening = sentences(
    puzzle.kind === 'daily'
      ? t('puzzle-shared-daily', { day: isoDay(puzzle.number) })
      : t('puzzle-shared-extra', { number: new Figure(puzzle.number, 'bare') }),
    streak > 0 && t('puzzle-shared-streak', { days: new Figure(streak, 'bare') }),
  );
  const boxes = medals.map((medal, index) => `${index + 1} ${MEDAL_SIGNS[medal ?? 'none']}`);
  return `🧩 ${opening}\n${boxes.join('  ')}`;
}

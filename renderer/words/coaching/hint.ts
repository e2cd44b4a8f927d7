// A hint's reason, in Marge's words or plainly.
import { t } from '../../../shared/language/translate.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Choice } from '../../../shared/rules/record.ts';
import type { Settings } from '../../../shared/settings.ts';
import { groundsFor } from '../../../shared/strategy/hint.ts';
import { bestChoice, type Position } from '../../../shared/strategy/options.ts';
import { slateScore } from '../formatting/slate-score.ts';
import { certaintyText } from './coach.ts';
import { sentences } from '../formatting/format.ts';
import { reasonText } from './reasons.ts';

interface Wordings {
  readonly plain: string;
  readonly marges: readonly string[];
}

const ASIDES = ['warning', 'foresight', 'explaining'] as const;

function wordings(position: Position, facesMarge: boolean, tried?: Choice): Wordings {
  const grounds = groundsFor(position, tried);
  switch (grounds.kind) {
    case 'shuts-box':
      return {
        plain: certaintyText(bestChoice(position), grounds),
        marges: [t('hint-marge-shuts-box')],
      };
    case 'safe':
      return {
        plain: certaintyText(bestChoice(position), grounds),
        marges: [
          t(facesMarge ? 'hint-marge-beaten' : 'hint-marge-safe', {
            score: slateScore(grounds.score),
            target: slateScore(grounds.target),
          }),
        ],
      };
    case 'only-choice':
    case 'all-alike':
      return { plain: t(`hint-${grounds.kind}`), marges: [t(`hint-marge-${grounds.kind}`)] };
    case 'rival': {
      const plain = reasonText(grounds.rival, grounds.reason);
      return { plain, marges: ASIDES.map((aside) => sentences(t(`hint-marge-${aside}`), plain)) };
    }
  }
}

/**
 * @param facesMarge whether she is the only opponent, and so may speak as one
 * @param tried the choice that the tutor has just queried
 */
export function hintReason(
  position: Position,
  talk: Settings['talk'],
  facesMarge = false,
  tried?: Choice,
): string {
  const { plain, marges } = wordings(position, facesMarge, tried);
  // By the position, so that the words hold still while the hint is up.
  return talk === 'silent'
    ? plain
    : itemAt(marges, (position.open + (position.roll ?? 0)) % marges.length);
}

// A hint's reason, in Marge's words or plainly.
import { itemAt } from '../../shared/lists.ts';
import type { Choice } from '../../shared/rules/record.ts';
import type { Settings } from '../../shared/settings.ts';
import { groundsFor } from '../../shared/strategy/hint.ts';
import { bestChoice, type Position } from '../../shared/strategy/options.ts';
import { certaintyText, NO_RIVAL } from './coach.ts';
import { sentences } from './format.ts';
import { reasonText } from './reasons.ts';

interface Wordings {
  readonly plain: string;
  readonly marges: readonly string[];
}

const ASIDES = ['Mind, dear.', 'Look ahead.', 'Here’s why.'];

function wordings(position: Position, facesMarge: boolean, tried?: Choice): Wordings {
  const grounds = groundsFor(position, tried);
  switch (grounds.kind) {
    case 'shuts-box':
      return {
        plain: certaintyText(bestChoice(position), grounds),
        marges: ['That shuts the box, dear. I’d not dawdle.'],
      };
    case 'safe':
      return {
        plain: certaintyText(bestChoice(position), grounds),
        marges: [
          facesMarge
            ? `You’re safe: ${grounds.score} beats my ${grounds.target}, more’s the pity.`
            : `You’re safe, dear: ${grounds.score} beats ${grounds.target}.`,
        ],
      };
    case 'only-choice':
      return { plain: NO_RIVAL[grounds.kind], marges: ['It’s that or nothing, dear.'] };
    case 'all-alike':
      return {
        plain: NO_RIVAL[grounds.kind],
        marges: ['The others are just as good. Please yourself.'],
      };
    case 'rival': {
      const plain = reasonText(grounds.rival, grounds.reason);
      return { plain, marges: ASIDES.map((aside) => sentences(aside, plain)) };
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

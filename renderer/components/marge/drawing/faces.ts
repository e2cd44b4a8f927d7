// How she holds her head, eyes and brows for each expression.
import type { Expression } from '../../../words/marge/expression.ts';
import type { Point } from './brush.ts';

export interface EyePose {
  /** How far each lid curves from the line between the corners; an `upper` of 0 closes the eye. */
  readonly upper: number;
  readonly lower: number;
  /** How far the brow is raised at its outer end, its arch and its inner end. */
  readonly brow: readonly [number, number, number];
}

export interface Features {
  /** Degrees clockwise. */
  readonly tilt: number;
  /** How far her chin is tucked in, or lifted if negative. */
  readonly dip: number;
  /** How far they have slid down her nose. */
  readonly spectacles: number;
  /** Where her eyes rest when she is not watching the box. */
  readonly look: Point;
  /** Left and right as we see them. */
  readonly left: EyePose;
  readonly right: EyePose;
}

function alike(eye: EyePose): Pick<Features, 'left' | 'right'> {
  return { left: eye, right: eye };
}

export const FACES: Readonly<Record<Expression, Features>> = {
  calm: {
    tilt: -1,
    dip: 0,
    spectacles: 0,
    look: [1.5, 0],
    ...alike({ upper: 9, lower: 4, brow: [0, 1, 0] }),
  },
  thinking: {
    tilt: -8,
    dip: 3,
    spectacles: 1,
    look: [-4, -3],
    left: { upper: 11, lower: 5, brow: [3, 6, 1] },
    right: { upper: 9, lower: 4, brow: [0, -2, -3] },
  },
  pleased: {
    tilt: 5,
    dip: -2,
    spectacles: -1,
    look: [1.5, -1],
    ...alike({ upper: 10, lower: -1, brow: [1, 5, 5] }),
  },
  laughing: {
    tilt: 10,
    dip: -6,
    spectacles: -2,
    look: [0, 0],
    ...alike({ upper: 0, lower: 0, brow: [0, 6, 8] }),
  },
  wry: {
    tilt: -5,
    dip: 6,
    spectacles: 27,
    look: [3, -1.5],
    left: { upper: 7, lower: 4, brow: [-2, -7, -7] },
    right: { upper: 9, lower: 4, brow: [7, 12, 0] },
  },
  surprised: {
    tilt: 2,
    dip: -3,
    spectacles: 3,
    look: [1, -1],
    ...alike({ upper: 17, lower: 10, brow: [5, 14, 12] }),
  },
  rueful: {
    tilt: 10,
    dip: 4,
    spectacles: 2,
    look: [-1, 1],
    ...alike({ upper: 8, lower: 5, brow: [-3, -1, 11] }),
  },
};

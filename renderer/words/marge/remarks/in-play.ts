// What she speaks of while a game goes on.
import { OFTEN, SELDOM, SOMETIMES, WITHOUT_FAIL, type Manner } from './pool.ts';

export const TURNS = {
  'my-match-point': { expression: 'wry', chance: OFTEN },
  'your-match-point': { expression: 'thinking', chance: OFTEN },
  decider: { expression: 'surprised', chance: WITHOUT_FAIL },
  'my-chase': { expression: 'thinking', chance: SOMETIMES },
  'your-chase': { expression: 'calm', chance: SOMETIMES },
  'my-chase-of-nought': { expression: 'wry', chance: OFTEN },
  'your-chase-of-nought': { expression: 'calm', chance: OFTEN },
  'my-safety': { expression: 'pleased', chance: SOMETIMES },
  'your-safety': { expression: 'rueful', chance: SOMETIMES },
} satisfies Record<string, Manner>;

export const ROLLS = {
  'my-good-luck': { expression: 'laughing', chance: SOMETIMES },
  'your-good-luck': { expression: 'surprised', chance: SOMETIMES },
  'my-one-die': { expression: 'thinking', chance: SELDOM },
  'your-one-die': { expression: 'calm', chance: SELDOM },
  'double-six': { expression: 'surprised', chance: SOMETIMES },
  'double-one': { expression: 'wry', chance: SOMETIMES },
  'my-last-tile': { expression: 'thinking', chance: SOMETIMES },
  'your-last-tile': { expression: 'surprised', chance: SOMETIMES },
} satisfies Record<string, Manner>;

export const HAND_ENDS = {
  'my-shut-box': { expression: 'laughing', chance: WITHOUT_FAIL },
  'your-shut-box': { expression: 'surprised', chance: WITHOUT_FAIL },
  'my-low-score': { expression: 'pleased', chance: OFTEN },
  'your-low-score': { expression: 'surprised', chance: OFTEN },
  'my-high-score': { expression: 'rueful', chance: OFTEN },
  'your-high-score': { expression: 'rueful', chance: OFTEN },
  'my-bad-luck': { expression: 'rueful', chance: OFTEN },
  'your-bad-luck': { expression: 'rueful', chance: OFTEN },
  'my-nine': { expression: 'wry', chance: OFTEN },
  'your-nine': { expression: 'wry', chance: OFTEN },
  'my-lead': { expression: 'calm', chance: SOMETIMES },
  'your-lead': { expression: 'thinking', chance: SOMETIMES },
} satisfies Record<string, Manner>;

export const ROUND_ENDS = {
  tie: { expression: 'wry', chance: WITHOUT_FAIL },
  'both-shut': { expression: 'laughing', chance: WITHOUT_FAIL },
  'my-round-by-one': { expression: 'laughing', chance: WITHOUT_FAIL },
  'your-round-by-one': { expression: 'rueful', chance: WITHOUT_FAIL },
  'my-fightback': { expression: 'wry', chance: WITHOUT_FAIL },
  'your-fightback': { expression: 'surprised', chance: WITHOUT_FAIL },
  'my-round-by-miles': { expression: 'pleased', chance: OFTEN },
  'your-round-by-miles': { expression: 'rueful', chance: OFTEN },
  'my-round': { expression: 'pleased', chance: OFTEN },
  'your-round': { expression: 'calm', chance: OFTEN },
} satisfies Record<string, Manner>;

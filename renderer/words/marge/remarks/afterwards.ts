// What she speaks of when a game is over, or when she is asked.
import { A_FEW_GAMES, WITHOUT_FAIL, type Manner } from './pool.ts';

export const MATCH_ENDS = {
  'my-match': { expression: 'pleased', chance: WITHOUT_FAIL },
  'your-match': { expression: 'pleased', chance: WITHOUT_FAIL },
  'game-over': { expression: 'pleased', chance: WITHOUT_FAIL },
  'my-close-match': { expression: 'pleased', chance: WITHOUT_FAIL },
  'your-close-match': { expression: 'rueful', chance: WITHOUT_FAIL },
  'my-whitewash': { expression: 'wry', chance: WITHOUT_FAIL },
  'your-whitewash': { expression: 'surprised', chance: WITHOUT_FAIL },
  'my-comeback': { expression: 'laughing', chance: WITHOUT_FAIL },
  'your-comeback': { expression: 'surprised', chance: WITHOUT_FAIL },
  'my-match-by-shut-box': { expression: 'laughing', chance: WITHOUT_FAIL },
  'your-match-by-shut-box': { expression: 'laughing', chance: WITHOUT_FAIL },
} satisfies Record<string, Manner>;

export const NEWS = {
  'your-first-match': { expression: 'pleased', chance: WITHOUT_FAIL },
  'your-first-over-sharp': { expression: 'surprised', chance: WITHOUT_FAIL },
  'your-first-box': { expression: 'laughing', chance: WITHOUT_FAIL },
  'box-milestone': { expression: 'laughing', chance: WITHOUT_FAIL },
  'match-milestone': { expression: 'pleased', chance: WITHOUT_FAIL },
  'win-milestone': { expression: 'rueful', chance: WITHOUT_FAIL },
  'game-milestone': { expression: 'pleased', chance: WITHOUT_FAIL },
  'your-run': { expression: 'surprised', chance: WITHOUT_FAIL },
  'my-run': { expression: 'wry', chance: WITHOUT_FAIL },
  'your-run-ended': { expression: 'pleased', chance: WITHOUT_FAIL },
  'my-run-ended': { expression: 'pleased', chance: WITHOUT_FAIL },
  'personal-best': { expression: 'surprised', chance: WITHOUT_FAIL },
  'daily-run': { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
} satisfies Record<string, Manner>;

export const REVIEWS = {
  'review-of-nothing': { expression: 'wry', chance: WITHOUT_FAIL },
  'review-flawless': { expression: 'pleased', chance: WITHOUT_FAIL },
  'review-hard-done-by': { expression: 'rueful', chance: WITHOUT_FAIL },
  'review-slips': { expression: 'pleased', chance: WITHOUT_FAIL },
  'review-one-lapse': { expression: 'thinking', chance: WITHOUT_FAIL },
  'review-dearest': { expression: 'thinking', chance: WITHOUT_FAIL },
  'review-kind': { expression: 'wry', chance: WITHOUT_FAIL },
  'review-unkind': { expression: 'rueful', chance: WITHOUT_FAIL },
  'review-cruel-roll': { expression: 'rueful', chance: WITHOUT_FAIL },
  'review-even': { expression: 'calm', chance: WITHOUT_FAIL },
} satisfies Record<string, Manner>;

export const ASIDES = {
  'fond-aside': { expression: 'pleased', chance: WITHOUT_FAIL },
  'dry-aside': { expression: 'wry', chance: WITHOUT_FAIL },
  'deep-aside': { expression: 'thinking', chance: WITHOUT_FAIL },
} satisfies Record<string, Manner>;

// What she speaks of only in some kinds of game.
import { A_FEW_GAMES, A_GAME, OFTEN, SOMETIMES, WITHOUT_FAIL, type Manner } from './pool.ts';

export const SOLO = {
  'solo-welcome': { expression: 'calm', chance: WITHOUT_FAIL },
  'daily-welcome': { expression: 'pleased', chance: WITHOUT_FAIL },
  'your-hand': { expression: 'calm', chance: SOMETIMES },
  'solo-good-run': { expression: 'pleased', chance: OFTEN },
  'solo-last-round': { expression: 'thinking', chance: OFTEN },
  'daily-under-par': { expression: 'surprised', chance: WITHOUT_FAIL },
  'daily-par': { expression: 'pleased', chance: WITHOUT_FAIL },
  'solo-under-par': { expression: 'surprised', chance: WITHOUT_FAIL },
  'solo-par': { expression: 'pleased', chance: WITHOUT_FAIL },
  'solo-over-par': { expression: 'wry', chance: WITHOUT_FAIL },
  'solo-end': { expression: 'calm', chance: WITHOUT_FAIL },
} satisfies Record<string, Manner>;

export const CHALLENGES = {
  'rival-welcome': { expression: 'pleased', chance: WITHOUT_FAIL },
  'rival-beaten': { expression: 'pleased', chance: WITHOUT_FAIL },
  'rival-level': { expression: 'surprised', chance: WITHOUT_FAIL },
  'rival-ahead': { expression: 'wry', chance: WITHOUT_FAIL },
} satisfies Record<string, Manner>;

export const COMPANY = {
  'friend-welcome': { expression: 'pleased', chance: WITHOUT_FAIL },
  'crowd-welcome': { expression: 'pleased', chance: WITHOUT_FAIL },
  'knockout-welcome': { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'outright-welcome': { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'my-hand': { expression: 'calm', chance: SOMETIMES },
  'friends-shut-box': { expression: 'surprised', chance: WITHOUT_FAIL },
  'my-outright': { expression: 'laughing', chance: WITHOUT_FAIL },
  'friends-outright': { expression: 'surprised', chance: WITHOUT_FAIL },
  'my-crowded-round': { expression: 'pleased', chance: OFTEN },
  'friends-crowded-round': { expression: 'calm', chance: OFTEN },
  'crowded-tie': { expression: 'wry', chance: OFTEN },
  'my-knockout': { expression: 'rueful', chance: WITHOUT_FAIL },
  'friends-knockout': { expression: 'rueful', chance: WITHOUT_FAIL },
  knockouts: { expression: 'surprised', chance: WITHOUT_FAIL },
  'my-game': { expression: 'pleased', chance: WITHOUT_FAIL },
  'friends-game': { expression: 'pleased', chance: WITHOUT_FAIL },
  'shared-game': { expression: 'wry', chance: WITHOUT_FAIL },
  'my-last-place': { expression: 'laughing', chance: WITHOUT_FAIL },
} satisfies Record<string, Manner>;

export const HOUSE_RULES = {
  'digits-welcome': { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'my-long-number': { expression: 'rueful', chance: OFTEN },
  'your-long-number': { expression: 'rueful', chance: OFTEN },
  'forced-welcome': { expression: 'calm', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'forced-die': { expression: 'calm', chance: SOMETIMES, gap: A_GAME },
  'take-back': { expression: 'wry', chance: OFTEN, gap: A_GAME },
} satisfies Record<string, Manner>;

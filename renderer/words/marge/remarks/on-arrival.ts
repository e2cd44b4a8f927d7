// What she speaks of when the player sits down.
import {
  A_FEW_GAMES,
  A_GAME,
  A_LONG_WHILE,
  NOT_TWICE_RUNNING,
  ONCE,
  WITHOUT_FAIL,
  type Manner,
} from './pool.ts';

export const GREETINGS = {
  welcome: { expression: 'pleased', chance: WITHOUT_FAIL },
  'first-meeting': { expression: 'pleased', chance: WITHOUT_FAIL, gap: ONCE },
  'long-absence': { expression: 'surprised', chance: WITHOUT_FAIL, gap: A_GAME },
  'days-away': { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'same-day': { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'straight-on': { expression: 'wry', chance: WITHOUT_FAIL },
  resumed: { expression: 'pleased', chance: WITHOUT_FAIL, gap: NOT_TWICE_RUNNING },
  'own-dice': { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'little-box': { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'big-box': { expression: 'surprised', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
} satisfies Record<string, Manner>;

export const HELLOS = {
  'first-hello': { expression: 'pleased', chance: WITHOUT_FAIL, gap: ONCE },
  hello: { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
} satisfies Record<string, Manner>;

export const RIVALRY = {
  'match-welcome': { expression: 'pleased', chance: WITHOUT_FAIL },
  'first-match': { expression: 'pleased', chance: WITHOUT_FAIL, gap: ONCE },
  'your-record': { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'my-record': { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'level-record': { expression: 'thinking', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'on-your-run': { expression: 'thinking', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'on-my-run': { expression: 'calm', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'feeling-sharp': { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'feeling-chatty': { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'feeling-sleepy': { expression: 'calm', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
} satisfies Record<string, Manner>;

export const HOURS = {
  'small-hours': { expression: 'surprised', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  early: { expression: 'surprised', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  morning: { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  midday: { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  afternoon: { expression: 'calm', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  evening: { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  late: { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  monday: { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  friday: { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  saturday: { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  sunday: { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
} satisfies Record<string, Manner>;

export const CALENDAR = {
  january: { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  february: { expression: 'calm', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  march: { expression: 'thinking', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  april: { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  may: { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  june: { expression: 'surprised', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  july: { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  august: { expression: 'calm', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  september: { expression: 'thinking', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  october: { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  november: { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  december: { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'new-year': { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'leap-day': { expression: 'surprised', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'friday-13th': { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  halloween: { expression: 'wry', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  christmas: { expression: 'laughing', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
  'years-end': { expression: 'calm', chance: WITHOUT_FAIL, gap: A_FEW_GAMES },
} satisfies Record<string, Manner>;

export const HABITS_BROKEN = {
  'broke-small-tiles': { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_LONG_WHILE },
  'broke-one-die-early': { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_LONG_WHILE },
  'broke-two-dice-late': { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_LONG_WHILE },
  'broke-ignoring-target': { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_LONG_WHILE },
  'broke-wrong-tiles': { expression: 'pleased', chance: WITHOUT_FAIL, gap: A_LONG_WHILE },
} satisfies Record<string, Manner>;

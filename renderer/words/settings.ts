import type { Refusal } from '../../shared/bridge.ts';
import type { Settings } from '../../shared/settings.ts';
import { refusalText } from './refusals.ts';

export const THEME_NAMES: Readonly<Record<Settings['theme'], string>> = {
  system: 'System',
  day: 'Day',
  evening: 'Evening',
};

export const PACE_NAMES: Readonly<Record<Settings['pace'], string>> = {
  relaxed: 'Relaxed',
  brisk: 'Brisk',
  instant: 'Instant',
};

export const TALK_WORDS: Readonly<Record<Settings['talk'], { name: string; detail: string }>> = {
  talkative: { name: 'Often', detail: 'She has a word for most things.' },
  quiet: { name: 'Seldom', detail: 'Hello, goodbye, and a shut box.' },
  silent: { name: 'Never', detail: 'She speaks only if you tap her.' },
};

export const SWITCHES = {
  bigAndPlain: { label: 'Big and plain', detail: 'The largest tiles, in black and white.' },
  littleBox: { label: 'The little box', detail: 'Six tiles for Solo and Play Marge.' },
  muted: { label: 'Mute', detail: undefined },
  ownSums: {
    label: 'Do your own sums',
    detail: 'No totals, odds or shortcuts.',
  },
  markOutOfPlay: { label: 'Dim tiles that cannot be used', detail: undefined },
  liftOnlyMove: { label: 'Lift the only move for me', detail: undefined },
  shutWhenExact: { label: 'Shut as soon as the sum is exact', detail: undefined },
  odds: { label: 'Live odds', detail: 'Your chances, beside the box.' },
  tutor: { label: 'Tutor', detail: 'A second look before a mistake.' },
} as const;

export const SETTINGS = {
  theme: 'Theme',
  pace: 'Pace',
  talk: 'Marge talks',
  zoom: 'Zoom',
  volume: 'Volume',
  helpCounts: 'With a hint, the odds or the tutor, a game sets no best and earns no mat for skill.',
  showTips: 'Show the first-game tips again',
  tipsComing: 'The tips will show at the table.',
  unsaved: (refusal: Refusal): string =>
    `These apply now, but could not be saved. ${refusalText(refusal)}`,
};

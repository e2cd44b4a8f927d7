// Kept apart from their schema, so that the page can have these without loading a validator.
import type { Settings, Setup } from './settings-schema.ts';

export type { Settings, Setup };

export const MOST_KNOWN_FRIENDS = 40;
export const ZOOM_STEPS = [0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2] as const;
export const LESSONS = ['roll', 'select', 'stuck', 'one-die', 'match'] as const;

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  pace: 'relaxed',
  volume: 60,
  muted: false,
  zoom: 1,
  markOutOfPlay: true,
  odds: false,
  tutor: false,
  lessonsLearnt: [],
  lastSetup: null,
  knownFriends: [],
  atTable: null,
  challenge: null,
};

import type { Tiles } from '../../../../shared/rules/tiles.ts';
import type { Position } from '../../../../shared/strategy/options.ts';
import type { Preferences } from '../../../services/preferences.ts';
import { onlyMove } from './deciders.ts';

const SWITCHES = ['liftOnlyMove', 'shutWhenExact'] as const;

/** The tiles to lift for the player, if they have asked for that and have only one move. */
export function moveToLift({ settings }: Preferences, position: Position): Tiles | undefined {
  return settings.liftOnlyMove ? onlyMove(position) : undefined;
}

/** Calls back when a setting that spares presses is turned on. Gives the function that stops it. */
export function watchSparing(preferences: Preferences, onTurnedOn: () => void): () => void {
  let { settings } = preferences;
  return preferences.watch(() => {
    const before = settings;
    ({ settings } = preferences);
    if (SWITCHES.some((name) => settings[name] && !before[name])) onTurnedOn();
  });
}

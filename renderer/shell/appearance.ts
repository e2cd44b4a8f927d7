import { MOTIONS } from '../services/play/pace.ts';
import type { Preferences } from '../services/preferences.ts';

/** Keeps the styles' zoom and durations in step with the settings, and with the system's. */
export function followPreferences(preferences: Preferences): void {
  const { style } = document.documentElement;
  preferences.watch(() => {
    style.setProperty('--zoom', String(preferences.settings.zoom));
    for (const motion of MOTIONS)
      style.setProperty(`--${motion}`, `${preferences.durations[motion]}ms`);
  });
  const reduced = matchMedia('(prefers-reduced-motion: reduce)');
  reduced.addEventListener('change', () => preferences.reduceMotion(reduced.matches));
  preferences.reduceMotion(reduced.matches);
}

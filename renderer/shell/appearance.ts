import { ReactiveElement } from 'lit';
import { LANGUAGES } from '../../shared/language/languages.ts';
import { languageInUse } from '../../shared/language/translate.ts';
import type { Settings } from '../../shared/settings.ts';
import { everyElement } from '../components/element/every-element.ts';
import type { Catalogue } from '../services/catalogue.ts';
import { MOTIONS } from '../services/play/pace.ts';
import type { Preferences } from '../services/preferences.ts';
import { MOST_ROOM_ZOOM } from '../styles/play-scene.ts';

/** How far from the box the player sits. */
function distanceOf({ zoom, bigAndPlain }: Settings): 'far' | 'near' | 'close' {
  if (bigAndPlain || zoom > MOST_ROOM_ZOOM) return 'close';
  return zoom > 1 ? 'near' : 'far';
}

/** Keeps the styles' zoom, paint and durations in step with the settings, and with the system's. */
export function followPreferences(preferences: Preferences): void {
  const { style } = document.documentElement;
  preferences.watch(() => {
    const { settings } = preferences;
    style.setProperty('--zoom', String(settings.zoom));
    style.setProperty('--distance', distanceOf(settings));
    style.setProperty('--paint', settings.bigAndPlain ? 'plain' : 'pub');
    for (const motion of MOTIONS)
      style.setProperty(`--${motion}`, `${preferences.durations[motion]}ms`);
  });
  const reduced = matchMedia('(prefers-reduced-motion: reduce)');
  reduced.addEventListener('change', () => preferences.reduceMotion(reduced.matches));
  preferences.reduceMotion(reduced.matches);
}

/** Every element is redrawn where it stands, so that it keeps whatever the player was doing in it. */
export function followLanguage(catalogue: Catalogue): void {
  catalogue.watch(() => {
    // A screen reader picks its voice by this, and the page its hyphens.
    document.documentElement.lang = LANGUAGES[languageInUse()].tag;
    for (const element of everyElement())
      if (element instanceof ReactiveElement) element.requestUpdate();
  });
}

import { ContextProvider } from '@lit/context';
import { BRIDGE_NAME } from '../shared/bridge-names.ts';
import type { Bridge } from '../shared/bridge.ts';
import { setRegion } from '../shared/language/customs.ts';
import { afterFirstPaint } from './components/element/first-paint.ts';
import { servicesContext } from './components/element/element-with-services.ts';
import { systemClock } from './services/clock.ts';
import { makeServices } from './services/index.ts';
import './shell/app-shell.ts';
import { followLanguage, followPreferences } from './shell/appearance.ts';
import { reportFailure, reportUncaughtErrors } from './shell/errors.ts';
import { listenToHands } from './shell/input/index.ts';
import { loadTable } from './shell/routes.ts';
import './shell/storage-progress.ts';

async function start(): Promise<void> {
  const bridge = (window as unknown as Partial<Record<string, Bridge>>)[BRIDGE_NAME];
  if (!bridge) throw new Error('The preload script did not run.');
  reportUncaughtErrors(bridge);
  const services = makeServices(bridge, systemClock);
  const { catalogue, games, household, launcher, longWork, preferences, sounds } = services;
  followPreferences(preferences);
  followLanguage(catalogue);
  listenToHands(services);
  new ContextProvider(document.body, { context: servicesContext, initialValue: services });

  const words = catalogue.follow();
  const started = Promise.all([
    bridge.readRegion().then((found) => found.ok && setRegion(found.value)),
    longWork.follow(),
    household.load(),
    preferences.load(),
    games.refresh(),
    // With the fonts in hand the first screen is laid out once, and never in a stand-in.
    ...['1rem Fraunces', '1rem Caveat'].map((font) => document.fonts.load(font, 'a')),
  ]);
  await words;
  // An upgrade or a recovery shows its progress here, while the reads below wait for it.
  document.body.append(document.createElement('storage-progress'));
  await started;
  await launcher.reopen();
  document.body.append(document.createElement('app-shell'));
  await new Promise<void>(afterFirstPaint);
  await loadTable(catalogue);
  sounds.warmUp();
  const { askAboutNamesakes } = await import('./services/people/namesakes.ts');
  askAboutNamesakes(services);
}

reportFailure(start());

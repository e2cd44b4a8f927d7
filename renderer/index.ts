import { bridge, regionRead } from './first-call.ts';
import { ContextProvider } from '@lit/context';
import { afterFirstPaint } from './components/first-paint.ts';
import { servicesContext } from './components/served-element.ts';
import { decodeArt } from './decode-art.ts';
import { systemClock } from './services/clock.ts';
import { makeServices, type Services } from './services/index.ts';
import './shell/app-shell.ts';
import { followPreferences } from './shell/appearance.ts';
import { reportUncaughtErrors } from './shell/errors.ts';
import { listenForBack } from './shell/keys.ts';
import { loadTable } from './shell/routes.ts';
import { ignoreRepeatedPresses } from './shell/single-press.ts';
import './shell/storage-progress.ts';
import { setRegion } from './words/region.ts';

async function start(services: Services): Promise<void> {
  const { games, launcher, longWork, preferences, sounds } = services;
  new ContextProvider(document.body, { context: servicesContext, initialValue: services });
  // An upgrade or a recovery shows its progress here, while the reads below wait for it.
  document.body.append(document.createElement('storage-progress'));
  const region = regionRead.then((found) => found.ok && setRegion(found.value));
  const reads = Promise.all([region, longWork.follow(), preferences.load(), games.refresh()]);
  // With the fonts in hand the first screen is laid out once, and never in a stand-in.
  await Promise.all(['1rem Fraunces', '1rem Caveat'].map((font) => document.fonts.load(font, 'a')));
  // Home is laid out, unseen, while main opens the store.
  const shell = document.body.appendChild(document.createElement('app-shell'));
  decodeArt();
  await reads;
  await launcher.reopen();
  await shell.open();
  afterFirstPaint(() => void loadTable().then(() => sounds.warmUp()));
}

const services = makeServices(bridge, systemClock);
reportUncaughtErrors(bridge);
followPreferences(services.preferences);
ignoreRepeatedPresses();
listenForBack(services);
void start(services);

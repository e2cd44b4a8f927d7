import type { App } from './app.ts';
import { measure } from './measure.ts';
import { wordsThatDoNotFit } from './measure-words.ts';

export const SMALLEST = [720, 540] as const;

/** A player's long name is cut short on purpose. */
const LONG_NAME = /Bartholomew|Wilhelmina/;

async function faultsNow(app: App, stop: string) {
  const mayScroll = !stop.startsWith('table') && stop !== 'home';
  const { faults } = await app.page.evaluate(measure, { zoom: 1, mayScroll });
  const words = (await app.page.evaluate(wordsThatDoNotFit))
    .filter(({ text, fault }) => !(LONG_NAME.test(text) && fault.startsWith('is cut short')))
    .map(({ text, fault }) => `“${text}” ${fault}`);
  return [...new Set([...faults, ...words])];
}

/** Charts follow the window late, so a fault is believed only if it outlasts a paint. */
export async function layoutFaults(app: App, stop: string, picture: string) {
  await app.settle();
  if ((await faultsNow(app, stop)).length === 0) return [];
  await app.page.screenshot({ path: picture });
  return (await faultsNow(app, stop)).map((fault) => `${stop}: ${fault}`);
}

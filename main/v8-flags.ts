// How V8 is tuned, for memory that is low at rest and level in play.

/** Never add `--optimize-for-size`, which can freeze the page. */
export const PAGE_V8_FLAGS = [
  // The page's garbage is small, so it is collected early rather than left to swell all evening.
  '--min-semi-space-size=2',
  '--max-semi-space-size=2',
  '--heap-growing-percent=25',
  // One of V8's three compilers, Maglev, is enough for the solver and the dice.
  '--no-sparkplug',
  '--no-turbofan',
];

/** Main's V8 is running before any of our code, so it can take only flags that it reads as it goes. */
export const MAIN_V8_FLAGS = [
  // Each save replays its game, and V8 would answer that garbage by doubling its young space.
  '--semi-space-growth-factor=1',
  // A worker's cannot grow either, so it starts with room enough for an import.
  '--min-semi-space-size=16',
  '--no-turbofan',
];

function setFlags(flags: readonly string[]): void {
  // Not imported, since loading it would hold up the window.
  process.getBuiltinModule('node:v8').setFlagsFromString(flags.join(' '));
}

/** Must run before the store loads, since its cached code holds only under the same flags. */
export function keepMainLight(): void {
  setFlags(MAIN_V8_FLAGS);
}

/** Only work on the whole history runs long enough to repay the memory of V8's last compiler. */
export function readyForLongWork(): void {
  setFlags(['--turbofan']);
}

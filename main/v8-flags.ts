// Switches come too late for main's own V8, which is already running. These flags it reads as it
// goes, and they hold for the workers too.

function setFlags(...flags: string[]): void {
  // Not imported, since loading it would hold up the window.
  process.getBuiltinModule('node:v8').setFlagsFromString(flags.join(' '));
}

/** Must run before the store loads, since its cached code holds only under the same flags. */
export function keepMainLight(): void {
  setFlags(
    // Each save replays its game, and V8 would answer that garbage by doubling its young space.
    '--semi-space-growth-factor=1',
    // A worker's cannot grow either, so it starts with room enough for an import.
    '--min-semi-space-size=16',
    '--no-turbofan',
  );
}

/** Only work on the whole history runs long enough to repay the memory of V8's last compiler. */
export function readyForLongWork(): void {
  setFlags('--turbofan');
}

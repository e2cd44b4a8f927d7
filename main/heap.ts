/** Long enough for the window to be up. */
const AFTER_START_MS = 3000;

/**
 * Every save replays its game, and V8 would answer that garbage by doubling the space for young
 * objects all evening. Its flags come too late for main, except for these, which it reads as it goes.
 */
export function keepHeapLevel(): void {
  setTimeout(() => {
    const { setFlagsFromString } = process.getBuiltinModule('node:v8');
    setFlagsFromString('--semi-space-growth-factor=1');
    // Workers cannot grow either, so they start with room enough for an import.
    setFlagsFromString('--min-semi-space-size=16');
  }, AFTER_START_MS).unref();
}

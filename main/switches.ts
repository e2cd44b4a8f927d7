// Chromium is tuned for many large pages. These switches fit it to one small one, and
// docs/performance.md says what each is worth.
import { app } from 'electron';

/** The app has no network, so a process for one would only cost time and memory. */
const FEATURES_ON = ['NetworkServiceInProcess2'];

/** The allocator would hold on to freed memory, in case it is wanted again. */
const FEATURES_OFF = [
  'PartitionAllocLargeThreadCacheSize',
  'PartitionAllocLargeEmptySlotSpanRing',
  'PartitionAllocAdjustSizeWhenInForeground',
];

/** Never add `--optimize-for-size`, which can freeze the page. */
const PAGE_V8_FLAGS = [
  // The page's garbage is small, so it is collected early rather than left to swell all evening.
  '--min-semi-space-size=2',
  '--max-semi-space-size=2',
  '--heap-growing-percent=25',
  // One of V8's three compilers, Maglev, is enough for the solver and the dice.
  '--no-sparkplug',
  '--no-turbofan',
];

/** Must run before the app is ready. */
export function keepChromiumLight(): void {
  const { commandLine } = app;
  commandLine.appendSwitch('enable-features', FEATURES_ON.join());
  commandLine.appendSwitch('disable-features', FEATURES_OFF.join());
  commandLine.appendSwitch('js-flags', PAGE_V8_FLAGS.join(' '));
  // The most that Chromium gives. With two cores it would give one, and leave the other core idle.
  commandLine.appendSwitch('num-raster-threads', '4');
}

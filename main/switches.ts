// Chromium is tuned for many large pages. These settings fit it to one small one.
import { app } from 'electron';

/** The app has no network, so a process for one would only cost time and memory. */
const FEATURES_ON = ['NetworkServiceInProcess2'];

const FEATURES_OFF = [
  // The allocator would hold on to freed memory, in case it is wanted again.
  'PartitionAllocLargeThreadCacheSize',
  'PartitionAllocLargeEmptySlotSpanRing',
  'PartitionAllocAdjustSizeWhenInForeground',
  // Nothing in the page runs long enough to repay the last of V8's compilers.
  'V8Turbofan',
];

/**
 * The page's garbage is small, so it is collected early rather than left to swell all evening.
 * Never add `--optimize-for-size`: docs/performance.md says how it freezes the page.
 */
const PAGE_HEAP = ['--min-semi-space-size=2', '--max-semi-space-size=2', '--heap-growing-percent=25'];

/** Must run before the app is ready. */
export function keepChromiumLight(): void {
  app.commandLine.appendSwitch('enable-features', FEATURES_ON.join());
  app.commandLine.appendSwitch('disable-features', FEATURES_OFF.join());
  app.commandLine.appendSwitch('js-flags', PAGE_HEAP.join(' '));
  // A machine with two cores would get one, and draw the first screen with the other idle.
  app.commandLine.appendSwitch('num-raster-threads', '4');
}

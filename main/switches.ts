// Chromium is tuned for many large pages. These switches fit it to one small one, and
// docs/performance.md says what they are worth.
import { app } from 'electron';
import { PAGE_V8_FLAGS } from './v8-flags.ts';

/** The app has no network, so a process for one would only cost time and memory. */
const FEATURES_ON = ['NetworkServiceInProcess2'];

/** The allocator would hold on to freed memory, in case it is wanted again. */
const FEATURES_OFF = [
  'PartitionAllocLargeThreadCacheSize',
  'PartitionAllocLargeEmptySlotSpanRing',
  'PartitionAllocAdjustSizeWhenInForeground',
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

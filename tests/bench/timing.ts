import type { Steps } from '../../shared/steps.ts';

export function timed(work: () => unknown) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The longest stretch without a pause, in milliseconds. */
export function longestStep(steps: Steps<unknown>) {
  let longest = 0;
  for (let isDone = false; !isDone;)
    longest = Math.max(
      longest,
      timed(() => (isDone = steps.next().done)),
    );
  return longest;
}

/** The time that this thread spends on it, which other programs do not add to. */
export function cpuTimed(work: () => unknown) {
  const start = process.threadCpuUsage();
  work();
  const { user, system } = process.threadCpuUsage(start);
  return (user + system) / 1000;
}

import { FAILURE_NAME } from '../../shared/bridge-names.ts';
import type { Bridge } from '../../shared/bridge.ts';

const LONGEST_REPORT = 4000;

export function reportUncaughtErrors(bridge: Bridge): void {
  const report = (problem: unknown): void => {
    const text = problem instanceof Error ? (problem.stack ?? problem.message) : String(problem);
    void bridge.logError(text.slice(0, LONGEST_REPORT));
  };
  window.addEventListener('error', (event) => report(event.error ?? event.message));
  window.addEventListener('unhandledrejection', (event) => report(event.reason));
}

/** A start that fails, or a screen whose code cannot be loaded, would leave the window blank. */
export function reportFailure(start: Promise<void>): void {
  const failure = new Promise((resolve) => {
    start.catch(resolve);
    window.addEventListener('vite:preloadError', ({ payload }) => resolve(payload));
  });
  Object.assign(window, { [FAILURE_NAME]: failure.then(String) });
}

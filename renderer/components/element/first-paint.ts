/** Runs once the first screen has been seen and the page is idle, so that the start is not held up. */
export function afterFirstPaint(run: () => void): void {
  new PerformanceObserver((list, observer) => {
    if (list.getEntriesByName('first-contentful-paint').length === 0) return;
    observer.disconnect();
    requestIdleCallback(run);
  }).observe({ type: 'paint', buffered: true });
}

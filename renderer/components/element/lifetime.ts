import type { ReactiveControllerHost } from 'lit';
import type { Watched } from '../../services/watched.ts';

/** Runs `start` whenever the host joins the page, and the function it returns when the host leaves. */
export function whileConnected(host: ReactiveControllerHost, start: () => () => void): void {
  let stop: (() => void) | undefined;
  host.addController({
    hostConnected: () => void (stop = start()),
    hostDisconnected: () => stop?.(),
  });
}

export function listenWhileConnected<Type extends keyof WindowEventMap>(
  host: ReactiveControllerHost,
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  whileConnected(host, () => {
    window.addEventListener(type, listener);
    return () => window.removeEventListener(type, listener);
  });
}

/** Redraws the host on every change. It names its sources late, since services come on connecting. */
export function redrawOn(host: ReactiveControllerHost, sources: () => readonly Watched[]): void {
  whileConnected(host, () => {
    const stops = sources().map((source) => source.watch(() => host.requestUpdate()));
    return () => stops.forEach((stop) => stop());
  });
}

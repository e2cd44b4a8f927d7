/** Hears what the player does before any screen can, and nothing that the page acts out itself. */
export function listenFirst<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  window.addEventListener(type, (event) => event.isTrusted && listener(event), { capture: true });
}

export function closestTo(event: Event, selector: string): Element | undefined {
  return event
    .composedPath()
    .find((each): each is Element => each instanceof Element && each.matches(selector));
}

export function isOn(event: Event, selector: string): boolean {
  return closestTo(event, selector) !== undefined;
}

/** Controls marked `data-repeats`, such as steppers, may be pressed as fast as one likes. */
export function mayRepeat(event: Event): boolean {
  return isOn(event, '[data-repeats]');
}

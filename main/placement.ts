// Where the window opens.
import type { Rectangle } from 'electron';
import * as v from 'valibot';
import { wholeNumber } from '../shared/rules/record-schema.ts';

export const SMALLEST = { width: 720, height: 540 } as const;
const FIRST = { width: 1120, height: 780 } as const;

const Coordinate = wholeNumber(-100_000, 100_000);
export const PlacementSchema = v.object({
  x: Coordinate,
  y: Coordinate,
  width: wholeNumber(1, 100_000),
  height: wholeNumber(1, 100_000),
  maximized: v.boolean(),
});
export type Placement = v.InferOutput<typeof PlacementSchema>;

function overlap(one: Rectangle, other: Rectangle): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, width) * Math.max(0, height);
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** The saved bounds, moved wholly onto the screen that holds most of them, or else centred. */
export function placeWindow(
  saved: Rectangle | undefined,
  primary: Rectangle,
  screens: readonly Rectangle[],
): Rectangle {
  const [home] = screens
    .filter((screen) => saved && overlap(saved, screen) > 0)
    .sort((one, other) => (saved ? overlap(saved, other) - overlap(saved, one) : 0));
  const screen = home ?? primary;
  const width = clamp((saved ?? FIRST).width, SMALLEST.width, screen.width);
  const height = clamp((saved ?? FIRST).height, SMALLEST.height, screen.height);
  const wanted =
    home && saved
      ? saved
      : {
          x: screen.x + Math.round((screen.width - width) / 2),
          y: screen.y + Math.round((screen.height - height) / 2),
        };
  return {
    x: clamp(wanted.x, screen.x, screen.x + screen.width - width),
    y: clamp(wanted.y, screen.y, screen.y + screen.height - height),
    width,
    height,
  };
}

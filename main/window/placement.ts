// Where the window opens.
import type { Rectangle, Size } from 'electron';
import * as v from 'valibot';
import { wholeNumber } from '../../shared/rules/record-schema.ts';

const FIRST = { width: 1120, height: 780 } as const;
/** The page is comfortable down to the first of these, and still works at the second. */
const SMALL = { width: 720, height: 540 } as const;
const CRAMPED = { width: 560, height: 360 } as const;
/** For what a Linux desktop does not report: its title bar, and on Wayland its panels too. */
const UNREPORTED = 100;
/** At a fractional scale each edge is rounded outward, to the screen's pixels and back again. */
const ROUNDING = 3;

const FURTHEST = 100_000;

export const PlacementSchema = v.object({
  x: wholeNumber(-FURTHEST, FURTHEST),
  y: wholeNumber(-FURTHEST, FURTHEST),
  width: wholeNumber(1, FURTHEST),
  height: wholeNumber(1, FURTHEST),
  maximized: v.boolean(),
  fullScreen: v.optional(v.boolean(), false),
});

function overlap(one: Rectangle, other: Rectangle): number {
  const width = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const height = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, width) * Math.max(0, height);
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

/** The least that the window may demand of a work area. The frame is all that is not the page. */
export function smallestWindow(frame: Size, area: Size): Size {
  const isRoomy =
    SMALL.width + frame.width <= area.width &&
    SMALL.height + frame.height + UNREPORTED <= area.height;
  const page = isRoomy ? SMALL : CRAMPED;
  return {
    width: Math.min(page.width + frame.width, area.width),
    height: Math.min(page.height + frame.height, area.height),
  };
}

/** The bounds that a window reports, less the rounding that would grow it with each start. */
export function withoutRounding(reported: Rectangle, asked: Rectangle): Rectangle {
  const exact = (part: keyof Rectangle): number =>
    Math.abs(reported[part] - asked[part]) <= ROUNDING ? asked[part] : reported[part];
  return { x: exact('x'), y: exact('y'), width: exact('width'), height: exact('height') };
}

/** The saved bounds, moved wholly onto the screen that holds most of them, or else centred. */
export function placeWindow(
  saved: Rectangle | undefined,
  primary: Rectangle,
  screens: readonly Rectangle[],
  frame: Size,
): Rectangle {
  const [home] = screens
    .filter((screen) => saved && overlap(saved, screen) > 0)
    .sort((one, other) => (saved ? overlap(saved, other) - overlap(saved, one) : 0));
  const screen = home ?? primary;
  const smallest = smallestWindow(frame, screen);
  const width = clamp((saved ?? FIRST).width, smallest.width, screen.width);
  const height = clamp((saved ?? FIRST).height, smallest.height, screen.height);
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

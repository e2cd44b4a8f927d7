// Marge's guests in the Estuary Cup. Each plays perfectly but for one flaw, which their second mood
// has half mended. Old ties are scored by these ways of choosing, so they never change.
import { itemAt } from '../lists.ts';
import { fullBox } from '../rules/rules.ts';
import { has, listTiles, type Tiles } from '../rules/tiles.ts';
import type { Policy } from '../strategy/endings.ts';
import { bestChoice, rankOptions, type Position } from '../strategy/options.ts';
import type { Opponent } from './opponent.ts';

type Occasion = (position: Position) => boolean;
/** How much a flaw likes a set of tiles to shut, and a number of dice to roll. */
interface Liking {
  readonly tiles?: (tiles: Tiles) => number;
  readonly dice?: (count: number) => number;
}

/** On its occasions, the best of the choices that it likes most. */
function flaw({ tiles, dice }: Liking, isOccasion: Occasion): Policy {
  return (position) => {
    if (!isOccasion(position)) return bestChoice(position);
    const choices = rankOptions(position).map(({ choice }) => choice);
    const likings = choices.map(
      (choice) => (choice.kind === 'tiles' ? tiles?.(choice.tiles) : dice?.(choice.count)) ?? 0,
    );
    return itemAt(choices, likings.indexOf(Math.max(...likings)));
  };
}

const howMany = (tiles: Tiles): number => listTiles(tiles).length;

const MOST_TILES: Liking = { tiles: howMany };
const SEVEN_LEFT_UP: Liking = { tiles: (tiles) => Number(!has(tiles, 7)) };
const ONE_GONE: Liking = { tiles: (tiles) => Number(has(tiles, 1)) };
const TWO_DICE: Liking = { dice: (count) => count };
const ONE_DIE: Liking = { dice: (count) => -count };

const always: Occasion = () => true;
const onFirstRoll: Occasion = ({ rules, open }) => open === fullBox(rules);

function onRolls(least: number, most: number): Occasion {
  return ({ roll }) => roll !== null && roll >= least && roll <= most;
}

function withTiles(fewest: number, most: number): Occasion {
  return ({ open }) => howMany(open) >= fewest && howMany(open) <= most;
}

const GUEST = { portrait: 'guest-portrait', duelsOnly: true } as const;

export const GUESTS = [
  {
    ...GUEST,
    id: 'gary',
    gender: 'he',
    moods: [
      { id: 'gary', choose: flaw(MOST_TILES, onRolls(1, 6)) },
      { id: 'wiser-gary', choose: flaw(MOST_TILES, onRolls(1, 5)) },
    ],
  },
  {
    ...GUEST,
    id: 'doreen',
    gender: 'she',
    moods: [
      { id: 'doreen', choose: flaw(SEVEN_LEFT_UP, always) },
      { id: 'wiser-doreen', choose: flaw(SEVEN_LEFT_UP, onFirstRoll) },
    ],
  },
  {
    ...GUEST,
    id: 'skipper',
    gender: 'he',
    moods: [
      { id: 'skipper', choose: flaw(ONE_GONE, onRolls(9, 12)) },
      { id: 'wiser-skipper', choose: flaw(ONE_GONE, onRolls(11, 12)) },
    ],
  },
  {
    ...GUEST,
    id: 'colin',
    gender: 'he',
    moods: [
      { id: 'colin', choose: flaw(TWO_DICE, always) },
      { id: 'wiser-colin', choose: flaw(TWO_DICE, withTiles(2, 9)) },
    ],
  },
  {
    ...GUEST,
    id: 'meena',
    gender: 'she',
    moods: [
      { id: 'meena', choose: flaw(ONE_DIE, always) },
      { id: 'wiser-meena', choose: flaw(ONE_DIE, withTiles(1, 3)) },
    ],
  },
] as const satisfies readonly Opponent[];

export type GuestId = (typeof GUESTS)[number]['id'];

export function isGuest(id: string): id is GuestId {
  return GUESTS.some((guest) => guest.id === id);
}

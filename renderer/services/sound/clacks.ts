import { listTiles, type Tiles } from '../../../shared/rules/tiles.ts';
import { FALL_IMPACT, FALL_STAGGER } from '../play/pace.ts';
import type { Cue } from './cues.ts';

/** Tiles that fall one after another, each heard as it hits the ledge. */
export function clacksOf(fallen: Tiles, fall: number): Cue[] {
  return listTiles(fallen).map((tile, turn) => ({
    kind: 'clack',
    tile,
    at: fall * (FALL_IMPACT + FALL_STAGGER * turn),
  }));
}

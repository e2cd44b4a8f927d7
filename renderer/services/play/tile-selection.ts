import type { Choice } from '../../../shared/rules/record.ts';
import { has, NO_TILES, sum, toggle, type Tiles } from '../../../shared/rules/tiles.ts';
import type { Position } from '../../../shared/strategy/options.ts';
import { selectionNews } from '../../words/box.ts';
import type { Services } from '../index.ts';

/** The tiles that a person has picked to shut, at the table or in Practice. Each change is heard. */
export class TileSelection {
  tiles: Tiles = NO_TILES;
  readonly #services: Pick<Services, 'announcer' | 'sounds'>;
  readonly #news: typeof selectionNews;

  constructor(services: Pick<Services, 'announcer' | 'sounds'>, news = selectionNews) {
    this.#services = services;
    this.#news = news;
  }

  /** The move that the selection makes, if its sum is exact. */
  choiceAt({ roll }: Position): Choice | undefined {
    return sum(this.tiles) === roll ? { kind: 'tiles', tiles: this.tiles } : undefined;
  }

  toggle(position: Position, tile: number): void {
    if (has(position.open, tile)) this.select(position, toggle(this.tiles, tile));
  }

  clear(position: Position): void {
    this.select(position, NO_TILES);
  }

  select({ roll }: Position, tiles: Tiles): void {
    if (roll === null || tiles === this.tiles) return;
    this.tiles = tiles;
    this.#services.sounds.play([{ kind: 'tick', at: 0 }]);
    this.#services.announcer.say(this.#news(tiles, roll));
  }

  /** Silently, since the position has moved on. */
  reset(): void {
    this.tiles = NO_TILES;
  }
}

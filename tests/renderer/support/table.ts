// A player at the table's model, which the screen only draws.
import { onTestFinished } from 'vitest';
import { boxViewOf } from '../../../renderer/screens/table/box-view.ts';
import { objectionText, promptFor } from '../../../renderer/screens/table/prompts.ts';
import { TableModel } from '../../../renderer/screens/table/table-model.ts';
import type { Game } from '../../../shared/rules/game.ts';
import type { Deed, GameHeader } from '../../../shared/rules/record.ts';
import { listTiles } from '../../../shared/rules/tiles.ts';
import type { Settings } from '../../../shared/settings.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';
import { storeBridge } from './bridge.ts';
import { answered } from './clock.ts';
import { NO_TIPS, openPage, type Page } from './page.ts';

export class Player {
  readonly page: Page;
  readonly gameId: string;
  readonly model: TableModel;
  readonly leave: () => void;

  /** Sits down at the game that the page has on its table. */
  constructor(page: Page) {
    this.page = page;
    this.gameId = page.navigation.route['gameId'];
    this.model = new TableModel(page as never, this.gameId);
    this.leave = this.model.start();
    // The store must outlast the questions that a result is still asking of it.
    onTestFinished(() => answered());
  }

  get table() {
    return this.model.controller;
  }

  /** The game as the engine has it. */
  get game(): Game {
    return this.page.games.game(this.gameId);
  }

  get prompt() {
    const { main, detail } = promptFor(this.table);
    return `${main} ${objectionText(this.table) ?? detail}`.trim();
  }

  get box() {
    return boxViewOf(this.table, this.page.preferences.settings.markOutOfPlay);
  }

  /** The kinds of action in the store. */
  async stored() {
    const record = await this.page.bridge.readGame(this.gameId);
    return record.ok ? record.value.actions.map(({ kind }) => kind) : [];
  }

  /** Presses the main key, and waits for the table to come to rest. */
  next() {
    this.table.next();
    this.page.clock.runOut();
  }

  shut(...tiles: number[]) {
    for (const tile of tiles) this.table.toggle(tile);
    this.next();
  }

  /** Enters and confirms real dice. */
  enter(...faces: number[]) {
    for (const face of faces) this.table.entry.add(face);
    this.next();
  }

  /** Plays perfectly until something holds, or the game is over. It looks after every timer. */
  playUntil(holds: () => boolean = () => false) {
    const { table } = this;
    while (!holds()) {
      if (this.page.clock.step()) continue;
      if (table.stage === 'result') return;
      const choice = table.isDeciding ? bestChoice(table.position) : undefined;
      if (choice?.kind === 'tiles') listTiles(choice.tiles).forEach((tile) => table.toggle(tile));
      if (choice?.kind === 'dice') table.roll(choice.count);
      else table.next();
    }
  }
}

/** Sits down at a game that has had these deeds. Tips are off unless the settings say otherwise. */
export async function sitDown(
  header: GameHeader,
  settings: Partial<Settings> = {},
  deeds: readonly Deed[] = [],
  bridge = storeBridge(),
) {
  const page = await openPage({ ...NO_TIPS, ...settings }, bridge);
  page.games.begin(header);
  for (const deed of deeds) page.games.play(header.id, deed);
  await page.navigation.go({ screen: 'table', gameId: header.id });
  const player = new Player(page);
  await answered();
  return player;
}

/** Quits wherever the table stands, and starts the app again. */
export async function restart(player: Player) {
  player.leave();
  return new Player(await openPage({}, player.page.bridge));
}

// Visits to the real table on one real store, with the app started afresh for each.
import type { Remark } from '../../../renderer/services/marge/voice.ts';
import type { GameHeader } from '../../../shared/rules/record.ts';
import type { Settings } from '../../../shared/settings.ts';
import { storeBridge } from '../support/bridge.ts';
import { answered } from '../support/clock.ts';
import { NO_TIPS, openPage, type Page } from '../support/page.ts';
import { Player } from '../support/table.ts';

export function numbered(header: GameHeader, number: number, code = `code${number}`): GameHeader {
  const id = `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;
  return { ...header, id, dice: { kind: 'given', code } };
}

export class Visit extends Player {
  readonly remarks: Remark[] = [];

  constructor(page: Page) {
    super(page);
    this.model.watch(() => {
      const { remark } = this.model.marge;
      if (remark && remark !== this.remarks.at(-1)) this.remarks.push(remark);
    });
  }

  get topics() {
    return this.remarks.map(({ topic }) => topic);
  }

  /** Plays to the end, hears her last word, and leaves. */
  async playOut() {
    this.playUntil();
    await answered();
    this.leave();
    return this;
  }

  /** Makes a first roll, so that the game is stored, and quits. */
  async rollAndQuit() {
    this.playUntil(() => this.table.stage === 'to-shut');
    await answered();
    this.leave();
    return this;
  }
}

export class Pub {
  readonly bridge: Page['bridge'];

  constructor(bridge = storeBridge()) {
    this.bridge = bridge;
  }

  /** Starts the app so many milliseconds after the tests' noon. */
  async open(when = 0, settings: Partial<Settings> = {}) {
    const page = await openPage({ ...NO_TIPS, ...settings }, this.bridge);
    page.clock.elapsed = when;
    return page;
  }

  /** Sits down at a new game, or else at the one that the page has on its table. */
  async sit(page: Page, header?: GameHeader) {
    if (header) {
      page.games.begin(header);
      await page.navigation.go({ screen: 'table', gameId: header.id });
    }
    const visit = new Visit(page);
    await answered();
    return visit;
  }

  async visit(header: GameHeader | undefined, when = 0, settings: Partial<Settings> = {}) {
    return this.sit(await this.open(when, settings), header);
  }
}

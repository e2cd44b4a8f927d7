import { isSuccess } from '../../../../shared/duels/duel.ts';
import { t } from '../../../../shared/language/translate.ts';
import { opponentSeat } from '../../../../shared/opponents/index.ts';
import { isMarge, type MargesMood } from '../../../../shared/opponents/marge.ts';
import { firstPlaced, seatOf, standingOf } from '../../../../shared/rules/game.ts';
import { OWNER_SEAT } from '../../../../shared/rules/record.ts';
import { parOf } from '../../../../shared/strategy/play-out.ts';
import type { Services } from '../../../services/index.ts';
import { Watched } from '../../../services/watched.ts';
import { spoken } from '../../../words/box.ts';
import { matNews } from '../../../words/mats/mat-names.ts';
import type { TableController, TableEvent } from '../play/table-controller.ts';
import type { MargeAtTable } from '../talk/marge-at-table.ts';
import { markTold, newsOf, type ResultNews } from './news.ts';
import { sharingOf, type Sharing } from './sharing.ts';

/** A game alone is set against a rival, or else against Marge's score on the same dice, which is par. */
function wasWonByPerson({ shown: { game }, duel }: TableController): boolean {
  if (duel) return isSuccess(duel, game);
  if (game.header.seats.length === 1)
    return standingOf(game, OWNER_SEAT).tally <= (parOf(game) ?? -1);
  return firstPlaced(game).some((winner) => seatOf(game.header, winner).kind !== 'opponent');
}

function aloud(news: ResultNews, isChild: boolean): string {
  switch (news.kind) {
    case 'mats':
      return spoken(matNews(news.mats, isChild));
    case 'offer':
      return t(`marge-offered-${news.offer}`);
    case 'tale':
      return t('tales-waiting');
    default:
      return news.text();
  }
}

/** The end of the game on the table: whether it is a win, its news, and the ways to go on. */
export class ResultModel extends Watched {
  news: ResultNews | undefined;
  sharing: Sharing | undefined;
  isChoosingMood = false;
  readonly #services: Services;
  readonly #table: TableController;
  readonly #marge: MargeAtTable;
  #asked: Promise<[ResultNews | undefined, Sharing | undefined]> | undefined;
  #isOpen = false;

  constructor(services: Services, table: TableController, marge: MargeAtTable) {
    super();
    this.#services = services;
    this.#table = table;
    this.#marge = marge;
  }

  get isWin(): boolean {
    return this.news?.kind === 'best' || wasWonByPerson(this.#table);
  }

  /** Gives the function that ends the visit. */
  start(): () => void {
    this.#isOpen = true;
    if (this.#table.shown.game.status === 'finished') void this.#present();
    return () => (this.#isOpen = false);
  }

  follow(event: TableEvent): void {
    // Begun while the last hand lingers, so that the result arrives whole.
    if (event === 'chalk' && this.#table.shown.game.status === 'finished') void this.#ask();
    if (event === 'result') void this.#present().then(() => this.#cheer());
  }

  showMoods(areShown: boolean): void {
    this.isChoosingMood = areShown;
    this.changed();
  }

  /** The same match again, with Marge in a mood that she then keeps. */
  async rematch(mood: MargesMood): Promise<void> {
    const { launcher, preferences } = this.#services;
    const { header } = this.#table.shown.game;
    this.showMoods(false);
    preferences.set({ mood });
    const seats = header.seats.map((seat) => (isMarge(seat) ? opponentSeat(mood) : seat));
    await launcher.playAgain({ ...header, seats });
  }

  #ask(): Promise<[ResultNews | undefined, Sharing | undefined]> {
    const { shown, duel } = this.#table;
    return (this.#asked ??= Promise.all([
      newsOf(this.#services, shown.game, duel),
      sharingOf(this.#services, shown.game, duel),
    ]));
  }

  async #present(): Promise<void> {
    const { announcer, games, preferences } = this.#services;
    const { game } = this.#table.shown;
    preferences.set({ resultShown: game.header.id });
    const [news, sharing] = await this.#ask();
    void games.refresh();
    // A player who has already gone on has been told nothing, and the news will keep.
    if (!this.#isOpen) return;
    [this.news, this.sharing] = [news, sharing];
    if (news) {
      const { isChild } = this.#services.household.playing;
      markTold(this.#services, game, news);
      if (news.kind === 'offer')
        this.#marge.propose(() => t(`marge-offer-${isChild ? 'to-child' : news.offer}`));
      announcer.say(aloud(news, isChild));
    }
    this.changed();
  }

  #cheer(): void {
    if (this.#isOpen && this.isWin) this.#services.sounds.play([{ kind: 'win', at: 0 }]);
  }
}

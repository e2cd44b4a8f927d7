import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Answer } from '../../../shared/bridge.ts';
import { t } from '../../../shared/language/translate.ts';
import { itemAt } from '../../../shared/lists.ts';
import { isUsualMood } from '../../../shared/opponents/index.ts';
import { hasBegun, type Game } from '../../../shared/rules/game.ts';
import { isDailyBox, modeOf, type Mode } from '../../../shared/rules/record.ts';
import { LONGEST_MESSAGE, readMessage } from '../../../shared/rules/message.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import { homeRules } from '../../../shared/settings.ts';
import '../../components/box/box.ts';
import type { BoxView } from '../../components/box/view.ts';
import { door, doorStyles } from '../../components/controls/door.ts';
import { afterFirstPaint } from '../../components/element/first-paint.ts';
import { ARROW_KEYS, focusTowards } from '../../components/controls/focus-towards.ts';
import { followDay } from '../../components/element/follow-day.ts';
import { icon, type Icon } from '../../components/icons.ts';
import { listenWhileConnected, redrawOn } from '../../components/element/lifetime.ts';
import '../../components/marge/figure.ts';
import { whoButton, whoStyles } from '../../components/people/who-button.ts';
import '../../components/room/room.ts';
import { shelvedCup } from '../../components/room/shelved-cup.ts';
import { Screen } from '../../components/element/screen.ts';
import { title, titleStyles } from '../../components/title.ts';
import type { Keepsake } from '../../services/keepsakes.ts';
import type { Route } from '../../services/navigation/navigation.ts';
import { handToResume } from '../../services/play/bookmarks.ts';
import { base } from '../../styles/base.ts';
import { scene } from '../../styles/scene.ts';
import { slateStyles } from '../../styles/slate.ts';
import { cupDetail } from '../../words/cup/tie-names.ts';
import { dailyDetail, isSpent } from '../../words/home.ts';
import { gameName, rulesName } from '../../words/names.ts';
import { homeStyles } from './home.styles.ts';
import { gamesPlayed, recordSlate, recordStyles } from './record-slate.ts';

const SHOWCASE: BoxView = {
  count: 9,
  open: tiles(1, 2, 3, 5, 6, 8, 9),
  roll: { key: 'home', faces: [6, 5], state: 'loose' },
};
const LITTLE_SHOWCASE: BoxView = {
  count: 6,
  open: tiles(1, 3, 4, 6),
  roll: { key: 'home', faces: [4, 3], state: 'loose' },
};
const NO_DAILY = { game: null, streak: 0 };

function showcase(isLittle: boolean): BoxView {
  return isLittle
    ? { ...LITTLE_SHOWCASE, description: t('home-showcase-little') }
    : { ...SHOWCASE, description: t('home-showcase') };
}

@customElement('home-screen')
export class HomeScreen extends Screen {
  static override styles = [
    base,
    scene,
    slateStyles,
    titleStyles,
    doorStyles,
    recordStyles,
    whoStyles,
    homeStyles,
  ];

  @state() private dialog: TemplateResult | undefined;
  @state() private rivalry: Answer<'rivalry'> | undefined;
  /** The first thing in Your corner, without which it has no door. */
  @state() private keepsake: Keepsake | undefined;
  /** How often the store had changed behind the page when it was last read. */
  #readAt: number | undefined;
  /** Each box has a record of its own. */
  #wasLittle: boolean | undefined;

  constructor() {
    super();
    redrawOn(this, () => [this.services.games, this.services.longWork, this.services.preferences]);
    followDay(this, () => this.services);
    listenWhileConnected(this, 'paste', (event) => void this.#offerChallenge(event));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // At the start of the app it has only just been read.
    if (this.services.navigation.hasMoved) void this.services.games.refresh();
  }

  protected override willUpdate(): void {
    const { finished } = this.services.longWork;
    const { littleBox } = this.services.preferences.settings;
    if (finished === this.#readAt && littleBox === this.#wasLittle) return;
    [this.#readAt, this.#wasLittle] = [finished, littleBox];
    void this.#readRecord();
    afterFirstPaint(() => void this.#readCorner());
  }

  protected override firstUpdated(): void {
    // The title is on the box's lid, which must be there before it can take the focus.
    void this.renderRoot.querySelector('pub-box')?.updateComplete.then(() => this.focus());
  }

  protected override onKey(event: KeyboardEvent): void {
    const direction = ARROW_KEYS[event.key];
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    if (focusTowards(direction)) event.preventDefault();
  }

  async #readRecord(): Promise<void> {
    // No game has this id, so none is left out.
    const { settings } = this.services.preferences;
    const match = { gameId: crypto.randomUUID(), rules: homeRules(settings), mood: settings.mood };
    this.rivalry = await this.services.bridge.rivalry(match);
  }

  async #readCorner(): Promise<void> {
    const { firstKeepsake } = await import('../../services/keepsakes.ts');
    if (this.isConnected) this.keepsake = await firstKeepsake(this.services);
  }

  /** A damaged challenge is offered too, so that its field can say what is wrong. */
  async #offerChallenge({ clipboardData }: ClipboardEvent): Promise<void> {
    const text = clipboardData?.getData('text/plain') ?? '';
    if (this.services.dialogs.any || text.length > LONGEST_MESSAGE) return;
    const message = readMessage(text);
    if (!message) return;
    if (message.ok && 'replies' in message.value) {
      const { settleReplies } = await import('../../services/play/replies.ts');
      return settleReplies(this.services, message.value.replies);
    }
    await import('../../components/starting/code-dialog.ts');
    this.dialog = html`<code-dialog .text=${text} .dismiss=${this.#dismiss}></code-dialog>`;
  }

  async #askWhoIsPlaying(): Promise<void> {
    await import('../../components/people/people-dialog.ts');
    this.dialog = html`<people-dialog .dismiss=${this.#dismiss}></people-dialog>`;
  }

  async #askForFriends(): Promise<void> {
    await import('../../components/starting/friends-dialog.ts');
    this.dialog = html`<friends-dialog .dismiss=${this.#dismiss}></friends-dialog>`;
  }

  readonly #dismiss = (): void => void (this.dialog = undefined);

  #go(route: Route): void {
    void this.services.navigation.go(route);
  }

  #start(mode: Mode): void {
    void this.services.launcher.quickStart(mode);
  }

  #resume(game: Game): TemplateResult {
    const { header, hands } = game;
    const sitDown = (): void => this.#go({ screen: 'table', gameId: header.id });
    if (!hasBegun(game)) {
      const what = isDailyBox(header) ? gameName(header) : rulesName(header.rules);
      return door([t('home-challenge'), what], sitDown, 'primary');
    }
    const { handsShown } = this.services.preferences.settings;
    const { round } = itemAt(hands, handToResume(game, handsShown));
    const detail = t('home-resume-detail', { round, game: gameName(header) });
    if (header.tie) return door([t('cup-resume-from-home'), detail], sitDown, 'primary');
    // Alone it is just the game to resume. Beside a Solo game it needs a name of its own.
    const isSecond = isDailyBox(header) && this.services.games.unfinished('solo') !== undefined;
    return door(
      [t(`home-resume-${isSecond ? 'daily' : modeOf(header)}`), detail],
      sitDown,
      'primary',
    );
  }

  /** A day that is spent has no game to show, so its door leads to the calendar. */
  #daily(): TemplateResult {
    const { games, launcher } = this.services;
    const daily = games.overview?.daily ?? NO_DAILY;
    return door([t('home-daily'), dailyDetail(daily)], () =>
      isSpent(daily) ? this.#go({ screen: 'daily' }) : launcher.openDaily(),
    );
  }

  /** It waits for a first game, which teaches the box. */
  #puzzle(): unknown {
    if (!gamesPlayed(this.services.games.overview)) return nothing;
    return door([t('home-puzzle'), t('home-puzzle-detail')], () =>
      this.#go({ screen: 'daily-puzzle' }),
    );
  }

  #cup(): unknown {
    const { overview } = this.services.games;
    if (!overview?.gamesPlayed) return nothing;
    return door([t('cup-name'), cupDetail(overview.cup.next)], () => this.#go({ screen: 'cup' }));
  }

  /** With a game to resume, starting afresh is the quieter choice. */
  #menu(unfinished: readonly Game[]): TemplateResult {
    const style = unfinished.length > 0 ? '' : 'primary';
    const isEasy = !isUsualMood(this.services.preferences.settings.mood);
    return html`<div class="menu">
      ${unfinished.length > 0 ? html`<div class="row resumes">${unfinished.map((game) => this.#resume(game))}</div>` : nothing}
      <div class="row leads">
        ${door([t('home-marge'), t(isEasy ? 'home-marge-easy-detail' : 'home-marge-detail')], () => this.#start('match'), style)}
        ${door([t('home-solo'), t('home-solo-detail')], () => this.#start('solo'), style)}
      </div>
      <div class="row">
        ${door([t('home-friends'), t('home-friends-detail')], () => this.#askForFriends())}
        ${this.#daily()} ${this.#puzzle()} ${this.#cup()}
        ${door([t('home-more-ways')], () => this.#go({ screen: 'setup' }))}
      </div>
    </div>`;
  }

  #corner(): unknown {
    if (!this.keepsake) return nothing;
    const news = this.keepsake.isNews ? t('home-corner-news') : undefined;
    return html`<button
      class="quiet corner"
      aria-description=${news ?? nothing}
      @click=${() => this.#go({ screen: 'corner' })}
    >
      ${icon('star')}${t('corner-title')}
      ${news ? html`<span class="news" aria-hidden="true">${news}</span>` : nothing}
    </button>`;
  }

  #elsewhere(): TemplateResult {
    const link = (picture: Icon, label: string, press: () => void): TemplateResult =>
      html`<button class="quiet" @click=${press}>${icon(picture)}${label}</button>`;
    const { games, household } = this.services;
    const isShared = household.people.length > 1;
    // A newcomer's Statistics is empty, and gives up its place to Who is playing.
    const hasStatistics = !isShared || gamesPlayed(games.overview) !== 0;
    return html`<nav aria-label=${t('home-elsewhere')}>
      ${isShared ? whoButton(household.playing, () => this.#askWhoIsPlaying(), 'quiet') : nothing}
      ${this.#corner()}<span class="gap"></span>
      ${hasStatistics ? link('chart', t('home-statistics'), () => this.#go({ screen: 'statistics' })) : nothing}
      ${link('book', t('home-help'), () => this.#go({ screen: 'help' }))}
      ${link('settings', t('control-settings'), () => this.services.navigation.showSettings(true))}
    </nav>`;
  }

  protected override render(): TemplateResult {
    const { games, preferences } = this.services;
    const unfinished = games.everyUnfinished;
    return html`<div class="scene" .style=${`--extra-rows: ${Math.min(1, unfinished.length)}`}>
        <pub-room>${shelvedCup(games.overview)}</pub-room>
        <pub-box picture lid .view=${showcase(preferences.settings.littleBox)}>
          <h1 slot="inside" class="lettering" tabindex="-1">${title}</h1>
        </pub-box>
        ${this.#menu(unfinished)} ${this.#elsewhere()}
        <div class="wing"><div>${recordSlate(this.rivalry, this.services)}</div></div>
        <div class="host">
          <marge-figure
            .expression=${'pleased'}
            .gaze=${'player'}
            .isStill=${preferences.durations.throw === 0}
          ></marge-figure>
        </div>
      </div>
      ${this.dialog}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'home-screen': HomeScreen;
  }
}

import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Command } from '../../shared/commands.ts';
import { dialogStyles } from '../components/controls/dialog.ts';
import { redrawOn } from '../components/element/lifetime.ts';
import '../components/live-log.ts';
import { optionButtonStyles } from '../components/people/option-buttons.ts';
import type { Screen } from '../components/element/screen.ts';
import { ElementWithServices } from '../components/element/element-with-services.ts';
import { base } from '../styles/base.ts';
import { commandsOffered, SCREEN_COMMANDS, SETTING_COMMANDS } from './commands.ts';
import { questionDialog } from './question-dialog.ts';
import { screenFor, settingsDialog } from './routes.ts';
import { bannerStyles, troubleBanner } from './storage-banner.ts';

/** Holds the current screen, and whatever may appear over any of them. */
@customElement('app-shell')
export class AppShell extends ElementWithServices {
  static override styles = [
    base,
    dialogStyles,
    optionButtonStyles,
    bannerStyles,
    css`
      :host {
        position: relative;
        display: flex;
        flex-direction: column;
        height: 100%;
      }
      main {
        position: relative;
        flex: 1;
        min-height: 0;
        overflow: auto;
        container: page / size;
        scrollbar-color: var(--edge) transparent;
        scrollbar-width: thin;
      }
      main:has(statistics-screen) {
        scrollbar-gutter: stable;
      }
    `,
  ];

  /** Commands are carried out in turn, each on the screen that the last one left. */
  #obeying: Promise<unknown> = Promise.resolve();
  #offered: string | undefined;

  constructor() {
    super();
    redrawOn(this, () => {
      const { navigation, games, household, questions, storage } = this.services;
      return [navigation, games, household, questions, storage];
    });
    this.addEventListener('give-command', ({ detail }) => void this.#obey(detail));
  }

  /** Until then commands wait in the preload. */
  protected override firstUpdated(): void {
    this.services.bridge.onCommand((command) => {
      this.#obeying = this.#obeying
        .then(() => this.updateComplete)
        .then(() => this.#obey(command))
        .catch(reportError);
    });
  }

  protected override updated(): void {
    const commands = commandsOffered(this.services);
    if (commands.join() !== this.#offered) void this.services.bridge.offerCommands(commands);
    this.#offered = commands.join();
  }

  /** The screen on show, once it has been drawn. */
  async #screen(): Promise<Screen | undefined> {
    const screen = this.renderRoot.querySelector<Screen>('main > *');
    if (!screen) return undefined;
    // Its code may still be loading.
    await customElements.whenDefined(screen.localName);
    await screen.updateComplete;
    return screen.isConnected ? screen : undefined;
  }

  async #obey(command: Command): Promise<void> {
    SETTING_COMMANDS[command]?.(this.services);
    // The settings' code may still be loading.
    if (this.services.dialogs.any || this.services.navigation.areSettingsOpen) return;
    SCREEN_COMMANDS[command]?.(this.services);
    (await this.#screen())?.obey?.(command);
  }

  protected override render(): TemplateResult {
    const { household, navigation, questions } = this.services;
    const { route, areSettingsOpen } = navigation;
    // Keyed, so that each route gets a new screen, and nothing of an old game can reach a new one.
    return html`${keyed(household.playing.id, html`<live-log></live-log>`)}
    ${troubleBanner(this.services)}
    ${keyed(route, html`<main>${screenFor(route, this.services)}</main>`)}
    ${areSettingsOpen ? settingsDialog() : nothing} ${questionDialog(questions)}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'app-shell': AppShell;
  }
}

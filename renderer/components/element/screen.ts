import { html, nothing, type TemplateResult } from 'lit';
import type { Command } from '../../../shared/commands.ts';
import { t } from '../../../shared/language/translate.ts';
import { icon } from '../icons.ts';
import { listenWhileConnected } from './lifetime.ts';
import '../people/name-tag.ts';
import '../room/room.ts';
import { ElementWithServices } from './element-with-services.ts';

/** A whole screen. When it arrives it takes the focus: to `[data-first]`, or else to its title. */
export class Screen extends ElementWithServices {
  constructor() {
    super();
    listenWhileConnected(this, 'keydown', (event) => {
      if (!this.services.dialogs.any) this.onKey?.(event);
    });
  }

  /** A command from the menu or a key, while no dialog is open. */
  obey?(command: Command): void;

  /** A key pressed anywhere in the page, while no dialog is open. */
  protected onKey?(event: KeyboardEvent): void;

  override focus(): void {
    const first =
      this.renderRoot.querySelector<HTMLElement>('[data-first]') ??
      this.renderRoot.querySelector('h1');
    first?.focus({ preventScroll: true });
  }

  protected override firstUpdated(): void {
    this.focus();
  }

  /** Asks the shell to carry out a command, as the menu would. */
  protected giveCommand(detail: Command): void {
    this.dispatchEvent(new CustomEvent('give-command', { detail, bubbles: true, composed: true }));
  }

  protected homeButton(): TemplateResult {
    const goHome = (): Promise<void> => this.services.navigation.go({ screen: 'home' });
    return html`<button class="quiet" @click=${goHome}>
      ${icon('home')}${t('control-home')}
    </button>`;
  }

  /** For the screens that make a sound. They must redraw when the preferences change. */
  protected muteSign(): unknown {
    if (!this.services.preferences.settings.muted) return nothing;
    const unmute = (): void => {
      this.giveCommand('mute');
      // The button goes, and would take the focus with it.
      this.focus();
    };
    return html`<button
      class="quiet"
      aria-label=${t('sound-unmute')}
      title=${t('sound-unmute')}
      @click=${unmute}
    >
      ${icon('muted')}
    </button>`;
  }

  /** Home has its own button, so this shows only when the way back leads elsewhere. */
  #backButton(): unknown {
    const { navigation } = this.services;
    if (!navigation.innerBack && (navigation.previous?.screen ?? 'home') === 'home') return nothing;
    return html`<button class="quiet" @click=${() => navigation.back()}>
      ${icon('back')}${t('control-back')}
    </button>`;
  }

  protected header(title: string, extras: unknown = nothing): TemplateResult {
    return html`<pub-room></pub-room>
      <header>
        ${this.homeButton()}
        <h1 tabindex="-1">${title}</h1>
        ${this.services.household.people.length > 1 ? html`<name-tag></name-tag>` : nothing}
        ${extras}${this.#backButton()}
      </header>`;
  }
}

declare global {
  interface HTMLElementEventMap {
    'give-command': CustomEvent<Command>;
  }
}

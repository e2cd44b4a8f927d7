import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { LANGUAGE_CHOICES, LANGUAGES } from '../../../shared/language/languages.ts';
import { t } from '../../../shared/language/translate.ts';
import { PACES, TALKS, THEMES, ZOOM_STEPS, type Settings } from '../../../shared/settings.ts';
import { dialogStyles, modal } from '../../components/dialog.ts';
import { dropdown, segments, toggle, valueOf } from '../../components/fields.ts';
import { redrawOn } from '../../components/lifetime.ts';
import { ElementWithServices } from '../../components/element-with-services.ts';
import { whoStyles } from '../../components/people/who-button.ts';
import { base } from '../../styles/base.ts';
import { forms } from '../../styles/forms.ts';
import { percent } from '../../words/format.ts';
import { PACE_NAMES, SETTINGS, SWITCHES, TALK_WORDS, THEME_NAMES } from '../../words/settings.ts';
import { childSwitch, peopleButtons } from './people-settings.ts';

/** Every change applies at once, so there is nothing to confirm. */
@customElement('settings-dialog')
export class SettingsDialog extends ElementWithServices {
  static override styles = [
    base,
    forms,
    dialogStyles,
    whoStyles,
    css`
      dialog {
        --width: 46rem;
      }
      dialog > .title h2 {
        flex: none;
      }
      .people {
        justify-content: end;
        min-width: 0;
        margin-left: auto;
      }
      .people button {
        max-width: 100%;
      }
      .columns {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
        gap: 0.7rem 2rem;
      }
      .line {
        display: flex;
        gap: 1rem;
        align-items: center;
        justify-content: space-between;
      }
      .columns > .stack {
        gap: 0.1rem;
      }
      /* So that the smallest window shows every setting without scrolling. */
      @media (height < 37em) {
        .columns > .stack {
          gap: 0;
        }
      }
      .detail {
        margin-top: 0.25rem;
      }
      .line .label {
        margin: 0;
      }
    `,
  ];

  @state() private hasAskedForTips = false;
  /** The dialog that stands in this one's place for now. */
  @state() private instead: TemplateResult | undefined;

  constructor() {
    super();
    redrawOn(this, () => [
      this.services.catalogue,
      this.services.preferences,
      this.services.household,
    ]);
  }

  #switch(name: keyof typeof SWITCHES): TemplateResult {
    const { label, detail } = SWITCHES[name];
    return toggle(label, detail, this.services.preferences.settings[name], (isOn) =>
      this.services.preferences.set({ [name]: isOn }),
    );
  }

  #showTips(): void {
    this.services.preferences.set({ lessonsLearnt: [] });
    this.hasAskedForTips = true;
  }

  #setVolume(event: Event): void {
    this.services.preferences.set({ volume: Number(valueOf(event)) });
    this.services.sounds.play([{ kind: 'clack', tile: 5, at: 0 }]);
  }

  protected override render(): TemplateResult {
    if (this.instead) return this.instead;
    const { settings, trouble } = this.services.preferences;
    const body = html`<div class="columns">
        <div class="stack">
          ${this.#switch('bigAndPlain')}
          <div class="line">
            <span class="label" aria-hidden="true">${SETTINGS.zoom}</span>
            ${dropdown({ label: SETTINGS.zoom, values: ZOOM_STEPS, value: settings.zoom, nameOf: (zoom) => percent(zoom), choose: (zoom) => this.services.preferences.set({ zoom }) })}
          </div>
          <div class="line">
            <span class="label" aria-hidden="true">${t('language-setting')}</span>
            ${dropdown({ label: t('language-setting'), values: LANGUAGE_CHOICES, value: settings.language, nameOf: (choice) => (choice === 'system' ? t('language-of-system') : LANGUAGES[choice].name), choose: (language) => this.services.preferences.set({ language }) })}
          </div>
          ${segments<Settings['theme']>({ label: SETTINGS.theme, values: THEMES, value: settings.theme, nameOf: (theme) => THEME_NAMES[theme], choose: (theme) => this.services.preferences.set({ theme }) })}
          ${segments<Settings['pace']>({ label: SETTINGS.pace, values: PACES, value: settings.pace, nameOf: (pace) => PACE_NAMES[pace], choose: (pace) => this.services.preferences.set({ pace }) })}
          <div>
            ${segments<Settings['talk']>({ label: SETTINGS.talk, values: TALKS, value: settings.talk, nameOf: (talk) => TALK_WORDS[talk].name, choose: (talk) => this.services.preferences.set({ talk }) })}
            <p class="soft small detail" aria-live="polite">${TALK_WORDS[settings.talk].detail}</p>
          </div>
          <label class="line"
            ><span class="label">${SETTINGS.volume}</span
            ><input
              type="range"
              min="0"
              max="100"
              step="5"
              .value=${String(settings.volume)}
              @change=${this.#setVolume}
          /></label>
          ${this.#switch('muted')}
        </div>
        <div class="stack">
          ${childSwitch(this.services)} ${this.#switch('littleBox')} ${this.#switch('ownSums')}
          ${this.#switch('markOutOfPlay')} ${this.#switch('liftOnlyMove')}
          ${this.#switch('shutWhenExact')} ${this.#switch('odds')} ${this.#switch('tutor')}
          ${settings.odds || settings.tutor ? html`<p class="soft small">${SETTINGS.helpCounts}</p>` : nothing}
          <button @click=${this.#showTips}>${SETTINGS.showTips}</button>
          <p class="soft small" role="status">
            ${this.hasAskedForTips ? SETTINGS.tipsComing : nothing}
          </p>
        </div>
      </div>
      ${trouble ? html`<p class="bad small" role="alert">${SETTINGS.unsaved(trouble)}</p>` : nothing} `;
    return modal({
      heading: t('control-settings'),
      asides: peopleButtons(this.services, (dialog) => (this.instead = dialog)),
      body,
      dismiss: () => this.services.navigation.showSettings(false),
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'settings-dialog': SettingsDialog;
  }
}

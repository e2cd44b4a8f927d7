import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { LANGUAGE_CHOICES, LANGUAGES } from '../../../shared/language/languages.ts';
import { t } from '../../../shared/language/translate.ts';
import { PACES, TALKS, THEMES, ZOOM_STEPS, type Settings } from '../../../shared/settings.ts';
import { dialogStyles, modal } from '../../components/controls/dialog.ts';
import {
  dropdown,
  segments,
  toggle,
  valueOf,
  type Picker,
} from '../../components/controls/fields.ts';
import { icon } from '../../components/icons.ts';
import { redrawOn } from '../../components/element/lifetime.ts';
import { ElementWithServices } from '../../components/element/element-with-services.ts';
import { whoStyles } from '../../components/people/who-button.ts';
import { base } from '../../styles/base.ts';
import { forms } from '../../styles/forms.ts';
import { percent } from '../../words/formatting/format.ts';
import { refusalText } from '../../words/refusals.ts';
import { childSwitch, peopleButtons } from './people-settings.ts';
import { settingsStyles } from './settings.styles.ts';

type Switch = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

function group(name: 'screen' | 'sound' | 'game' | 'help', fields: unknown): TemplateResult {
  return html`<div class="stack" role="group" aria-labelledby=${name}>
    <h3 id=${name}>${t(`settings-group-${name}`)}</h3>
    ${fields}
  </div>`;
}

/** Every change applies at once, so there is nothing to confirm. */
@customElement('settings-dialog')
export class SettingsDialog extends ElementWithServices {
  static override styles = [base, forms, dialogStyles, whoStyles, settingsStyles];

  @state() private hasAskedForTips = false;
  /** The dialog that stands in this one's place for now. */
  @state() private instead: TemplateResult | undefined;
  #hasChildsPlay = false;

  constructor() {
    super();
    redrawOn(this, () => [this.services.preferences, this.services.household]);
  }

  get #settings(): Settings {
    return this.services.preferences.settings;
  }

  #switch(name: Switch, label: string, detail?: string): TemplateResult {
    return toggle(label, detail, this.#settings[name], (isOn) =>
      this.services.preferences.set({ [name]: isOn }),
    );
  }

  #picker<Name extends keyof Settings>(
    name: Name,
    label: string,
    values: readonly Settings[Name][],
    nameOf: (value: Settings[Name]) => string,
  ): Picker<Settings[Name]> {
    const choose = (value: Settings[Name]): void =>
      this.services.preferences.set({ [name]: value });
    return { label, values, value: this.#settings[name], nameOf, choose };
  }

  #showTips(): void {
    this.services.preferences.set({ lessonsLearnt: [] });
    this.hasAskedForTips = true;
  }

  #setVolume(event: Event): void {
    this.services.preferences.set({ volume: Number(valueOf(event)) });
    this.services.sounds.play([{ kind: 'clack', tile: 5, at: 0 }]);
  }

  /** It comes first and has the only picture, for someone who cannot read the rest. */
  #language(): TemplateResult {
    const picker = this.#picker('language', t('language-setting'), LANGUAGE_CHOICES, (choice) =>
      choice === 'system' ? t('language-of-system') : LANGUAGES[choice].name,
    );
    return html`<div class="line">
      <span class="label" aria-hidden="true">${icon('globe')}${picker.label}</span>
      ${dropdown({ ...picker, languageOf: (choice) => (choice === 'system' ? undefined : LANGUAGES[choice].tag) })}
    </div>`;
  }

  #screen(): unknown {
    const zoom = this.#picker('zoom', t('settings-zoom'), ZOOM_STEPS, (step) => percent(step));
    return [
      this.#language(),
      html`<div class="line">
        <span class="label" aria-hidden="true">${zoom.label}</span>${dropdown(zoom)}
      </div>`,
      this.#switch('bigAndPlain', t('settings-big-and-plain'), t('settings-big-and-plain-detail')),
      segments(
        this.#picker('theme', t('settings-theme'), THEMES, (theme) => t(`settings-theme-${theme}`)),
      ),
    ];
  }

  #paceAndSound(): unknown {
    const { talk, volume } = this.#settings;
    return [
      segments(
        this.#picker('pace', t('settings-pace'), PACES, (pace) => t(`settings-pace-${pace}`)),
      ),
      html`<div>
        ${segments(this.#picker('talk', t('settings-talk'), TALKS, (each) => t(`settings-talk-${each}`)))}
        <p class="soft small detail" aria-live="polite">${t(`settings-talk-${talk}-detail`)}</p>
      </div>`,
      html`<label class="line">
        <span class="label">${t('settings-volume')}</span>
        <input
          type="range"
          min="0"
          max="100"
          step="5"
          .value=${String(volume)}
          @change=${this.#setVolume}
        />
      </label>`,
      this.#switch('muted', t('settings-mute')),
    ];
  }

  /** Someone who plays alone is spared them. Once shown they stay, or one would vanish as it was switched off. */
  #offersChildsPlay(): boolean {
    const { people, playing } = this.services.household;
    const { littleBox, ownSums } = this.#settings;
    return (this.#hasChildsPlay ||= people.length > 1 || playing.isChild || littleBox || ownSums);
  }

  #game(): unknown {
    const forChildren = [
      this.#switch('littleBox', t('settings-little-box'), t('settings-little-box-detail')),
      this.#switch('ownSums', t('settings-own-sums'), t('settings-own-sums-detail')),
    ];
    return [
      childSwitch(this.services),
      this.#offersChildsPlay() ? forChildren : nothing,
      this.#switch('liftOnlyMove', t('settings-lift-only-move')),
      this.#switch('shutWhenExact', t('settings-shut-when-exact')),
    ];
  }

  #help(): unknown {
    const { odds, tutor } = this.#settings;
    return [
      this.#switch('markOutOfPlay', t('settings-dim-tiles')),
      this.#switch('odds', t('settings-odds'), t('settings-odds-detail')),
      this.#switch('tutor', t('settings-tutor'), t('settings-tutor-detail')),
      odds || tutor ? html`<p class="soft small">${t('settings-help-counts')}</p>` : nothing,
      html`<button @click=${this.#showTips}>${t('settings-show-tips')}</button>
        <p class="soft small" role="status">
          ${this.hasAskedForTips ? t('settings-tips-coming') : nothing}
        </p>`,
    ];
  }

  #trouble(): unknown {
    const { trouble } = this.services.preferences;
    if (!trouble) return nothing;
    return html`<p class="bad small stuck" role="alert">
      ${t('settings-unsaved')} ${refusalText(trouble)}
    </p>`;
  }

  protected override render(): TemplateResult {
    if (this.instead) return this.instead;
    return modal({
      heading: t('control-settings'),
      asides: peopleButtons(this.services, (dialog) => (this.instead = dialog)),
      body: html`<div class="groups">
          ${group('screen', this.#screen())} ${group('sound', this.#paceAndSound())}
          ${group('game', this.#game())} ${group('help', this.#help())}
        </div>
        ${this.#trouble()}`,
      dismiss: () => this.services.navigation.showSettings(false),
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'settings-dialog': SettingsDialog;
  }
}

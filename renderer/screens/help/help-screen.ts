import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { t } from '../../../shared/language/translate.ts';
import { CLASSIC, type Rules } from '../../../shared/rules/rules.ts';
import { homeRules } from '../../../shared/settings.ts';
import { tipFacts } from '../../../shared/strategy/tips.ts';
import '../../components/marge/portrait.ts';
import { rulesFieldsStyles } from '../../components/controls/rules-fields.ts';
import { Screen } from '../../components/element/screen.ts';
import { base } from '../../styles/base.ts';
import { forms } from '../../styles/forms.ts';
import { page, panels } from '../../styles/page.ts';
import { formatsSection } from './formats-section.ts';
import { helpStyles } from './help.styles.ts';
import { keysSection } from './keys-section.ts';
import { rulesSection } from './rules-section.ts';
import { tipsSection } from './tips-section.ts';

@customElement('help-screen')
export class HelpScreen extends Screen {
  static override styles = [base, forms, page, panels, rulesFieldsStyles, helpStyles];

  @state() private rules: Rules = CLASSIC;

  readonly #tips = new Task(this, {
    args: () => [this.rules] as const,
    task: async ([rules]) => ({
      rules,
      facts: await this.services.clock.gradually(tipFacts(rules)),
    }),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    const { navigation, preferences } = this.services;
    this.rules = navigation.gameInQuestion?.rules ?? homeRules(preferences.settings);
  }

  protected override render(): TemplateResult {
    const [{ rules }, tips] = [this, this.#tips.value];
    const takeCourse = (): void => void this.services.navigation.go({ screen: 'course' });
    return html`${this.header(t('help-title'))}
      ${rulesSection(rules, (each) => (this.rules = each))}
      ${formatsSection(rules, this.services.navigation.gameInQuestion)}
      ${tips && tipsSection(tips.rules, tips.facts, takeCourse)} ${keysSection(rules)}
      <section class="panel story" aria-labelledby="story">
        <div class="stack">
          <h2 id="story">${t('help-story')}</h2>
          <p>${t('help-story-of-box')}</p>
          <p>${t('help-story-of-marge')}</p>
        </div>
        <marge-portrait .expression=${'pleased'}></marge-portrait>
      </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'help-screen': HelpScreen;
  }
}

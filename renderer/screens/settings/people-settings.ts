// Settings' part in the household.
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import { toggle } from '../../components/controls/fields.ts';
import '../../components/people/people-dialog.ts';
import { whoButton } from '../../components/people/who-button.ts';
import type { Services } from '../../services/index.ts';
import { savePerson } from '../../services/people/changes.ts';

/** Shows a dialog in the place of Settings, or with nothing, Settings again. */
type ShowInstead = (dialog: TemplateResult | undefined) => void;

/** Someone alone has only Add a person, unless they have a name left from a household. */
export function peopleButtons({ household }: Services, show: ShowInstead): TemplateResult {
  const { people, playing, joined } = household;
  const back = (): void => show(undefined);
  const choose = (): void => show(html`<people-dialog .dismiss=${back}></people-dialog>`);
  const add = (): void => show(html`<add-person-dialog .dismiss=${back}></add-person-dialog>`);
  const edit = (): void => show(html`<edit-person-dialog .dismiss=${back}></edit-person-dialog>`);
  const rename =
    playing.name !== null || joined.length > 0
      ? html`<button @click=${edit}>${t('people-edit-alone')}</button>`
      : nothing;
  return html`<div class="row people">
    ${people.length > 1 ? whoButton(playing, choose) : rename}
    <button @click=${add}>${t('people-add')}</button>
  </div>`;
}

export function childSwitch(services: Services): unknown {
  const { people, playing } = services.household;
  if (people.length === 1 && playing.name === null) return nothing;
  const set = (isChild: boolean): void => void savePerson(services, { ...playing, isChild });
  return toggle(t('people-child'), undefined, playing.isChild, set);
}

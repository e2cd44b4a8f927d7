import { html, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';

/** Her words away from her seat. A screen reader is told whose they are. */
export function quote(remark: string): TemplateResult {
  return html`<span class="unseen">${t('marge-speaks')} </span
    ><i>${t('marge-quoted', { remark })}</i>`;
}

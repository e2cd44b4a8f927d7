import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../shared/language/translate.ts';
import { itemAt } from '../../shared/lists.ts';
import { diceFor, textToHash, sealOf } from '../../shared/rules/box-code.ts';
import type { Game } from '../../shared/rules/game.ts';
import { hashCommand, systemOf } from '../services/system.ts';
import type { News } from '../words/question.ts';
import { rich } from '../words/formatting/rich.ts';
import './controls/copy-button.ts';

/** A random code stays hidden until its game has ended. */
function visibleCode({ header: { dice }, status }: Game): string | undefined {
  return dice.kind === 'own' || (dice.kind === 'random' && status === 'open')
    ? undefined
    : dice.code;
}

export function howToCheck(code: string): TemplateResult {
  const system = systemOf(navigator.userAgent);
  const place = { round: 1, seat: 1, roll: 1 };
  const dice = diceFor(code, place, 2);
  const [first, second] = [itemAt(dice, 0), itemAt(dice, 1)];
  const recipe = html`<code>${t('seal-recipe')}</code>`;
  const skipped = { from: html`<code>fc</code>`, to: html`<code>ff</code>` };
  return html`<details>
    <summary>${t('seal-check')}</summary>
    <div class="stack">
      <p>${t(`seal-print-${system}`)}<br /><code>${hashCommand(system, code)}</code></p>
      <p>
        ${rich('seal-print-roll', { recipe })}<br /><code
          >${hashCommand(system, textToHash(code, place))}</code
        >
      </p>
      <p>${rich('seal-read-hash', { ...skipped, first, second })}</p>
    </div>
  </details>`;
}

export function sealAndCode(game: Game): TemplateResult {
  const { dice } = game.header;
  if (dice.kind === 'own') return html`<p>${t('seal-real-dice')}</p>`;
  const code = visibleCode(game);
  return html`<p><strong>${t('seal-name')}</strong><br /><code>${sealOf(dice.code)}</code></p>
    ${
      code === undefined
        ? html`<p>${t('seal-hidden-code')}</p>`
        : html`<div class="row">
            <p><strong>${t('seal-code')}</strong><br /><code>${code}</code></p>
            <copy-button label=${t('seal-copy-code')} .text=${code}></copy-button>
          </div>`
    }`;
}

/** What the command `seal` shows. */
export function sealNews(game: Game): News {
  const code = visibleCode(game);
  return {
    heading: game.header.dice.kind === 'own' ? t('seal-real-dice-heading') : t('seal-heading'),
    body: html`<div class="stack small">
      ${sealAndCode(game)}${code === undefined ? nothing : howToCheck(code)}
    </div>`,
  };
}

import { html, nothing, type TemplateResult } from 'lit';
import { diceFor, textToHash, sealOf } from '../../shared/rules/box-code.ts';
import type { Game } from '../../shared/rules/game.ts';
import { hashCommand, systemOf } from '../services/system.ts';
import { PROOF } from '../words/dice-proof.ts';
import type { News } from '../words/question.ts';
import './copy-button.ts';

/** A random code stays hidden until its game has ended. */
function visibleCode({ header: { dice }, status }: Game): string | undefined {
  return dice.kind === 'own' || (dice.kind === 'random' && status === 'open')
    ? undefined
    : dice.code;
}

export function howToCheck(code: string): TemplateResult {
  const system = systemOf(navigator.userAgent);
  const first = { round: 1, seat: 1, roll: 1 };
  return html`<details>
    <summary>${PROOF.checkYourself}</summary>
    <div class="stack">
      <p>${PROOF.printSeal[system]}<br /><code>${hashCommand(system, code)}</code></p>
      <p>${PROOF.printRoll}<br /><code>${hashCommand(system, textToHash(code, first))}</code></p>
      <p>${PROOF.readHash(diceFor(code, first, 2))}</p>
    </div>
  </details>`;
}

export function sealAndCode(game: Game): TemplateResult {
  const { dice } = game.header;
  if (dice.kind === 'own') return html`<p>${PROOF.realDice}</p>`;
  const code = visibleCode(game);
  return html`<p><strong>${PROOF.seal}</strong><br /><code>${sealOf(dice.code)}</code></p>
    ${
      code === undefined
        ? html`<p>${PROOF.hiddenCode}</p>`
        : html`<div class="row">
            <p><strong>${PROOF.code}</strong><br /><code>${code}</code></p>
            <copy-button label=${PROOF.copyCode} .text=${code}></copy-button>
          </div>`
    }`;
}

/** What the command `seal` shows. */
export function sealNews(game: Game): News {
  const code = visibleCode(game);
  return {
    heading: game.header.dice.kind === 'own' ? PROOF.realDiceHeading : PROOF.heading,
    body: html`<div class="stack small">
      ${sealAndCode(game)}${code === undefined ? nothing : howToCheck(code)}
    </div>`,
  };
}

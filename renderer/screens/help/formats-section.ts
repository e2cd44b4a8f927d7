import { html, nothing, type TemplateResult } from 'lit';
import { takesRules, type Format } from '../../../shared/formats/index.ts';
import { t } from '../../../shared/language/translate.ts';
import { FEWEST_FRIENDS } from '../../../shared/rules/record.ts';
import type { Rules } from '../../../shared/rules/rules.ts';
import { USUAL_FORMATS, type Terms } from '../../../shared/setup.ts';
import { allOf } from '../../words/formatting/format.ts';
import { formatName, seatName } from '../../words/names.ts';
import { formatSentence } from '../../words/starting/ways-to-win.ts';

function explanation(format: Format, rules: Rules, seats: number): string[] {
  const lines = [
    formatSentence(format, { ...rules, scoring: 'sum' }),
    t(`help-format-${format.kind}`),
  ];
  if (!takesRules(format, rules)) return [...lines, t('help-not-in-digits')];
  if (format.kind !== 'rounds') return lines;
  return [
    ...lines,
    format.outright ? t('help-outright') : t('help-may-be-outright'),
    ...(seats > FEWEST_FRIENDS ? [t('help-many-seats', { seats })] : []),
  ];
}

function inForce(game: Terms): string {
  return t('help-game-in-force', {
    format: formatName(game),
    players: allOf(game.seats.map(seatName)),
  });
}

/** `game` is given only for the format that it has. */
function card(format: Format, rules: Rules, game?: Terms): TemplateResult {
  const [first, ...rest] = explanation(format, rules, game?.seats.length ?? FEWEST_FRIENDS);
  return html`<div class="stack ${game ? 'in-force' : ''}">
    <h3>
      ${t(`format-kind-${format.kind}`)}
      ${game ? html`<span class="small">${t('help-your-game')}</span>` : nothing}
    </h3>
    ${game ? html`<p><strong>${inForce(game)}</strong></p>` : nothing}
    <p>${first}</p>
    <p class="soft small">${rest.join(' ')}</p>
  </div>`;
}

/** Every format, led by that of the game in question. */
export function formatsSection(rules: Rules, game: Terms | undefined): TemplateResult {
  const others = USUAL_FORMATS.filter(({ kind }) => kind !== game?.format.kind);
  return html`<section class="panel" aria-labelledby="formats">
    <h2 id="formats">${t('help-winning')}</h2>
    <div class="formats">
      ${game ? card(game.format, rules, game) : nothing}
      ${others.map((format) => card(format, rules))}
    </div>
    <p>${t('help-friends')}</p>
  </section>`;
}

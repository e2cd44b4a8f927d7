import { html, nothing, type TemplateResult } from 'lit';
import { formatKey, type Format } from '../../../shared/formats/index.ts';
import { WINS_NEEDED } from '../../../shared/formats/rounds.ts';
import { ROUND_COUNTS } from '../../../shared/formats/totals.ts';
import { t } from '../../../shared/language/translate.ts';
import type { Rules } from '../../../shared/rules/rules.ts';
import { USUAL_FORMATS } from '../../../shared/setup.ts';
import { dropdown, segments, toggle } from '../../components/controls/fields.ts';
import { formatSentence } from '../../words/starting/ways-to-win.ts';
import { formatName } from '../../words/names.ts';

function lengthsOf(format: Format): Format[] {
  if (format.kind === 'totals') return ROUND_COUNTS.map((rounds) => ({ ...format, rounds }));
  return format.kind === 'rounds' ? WINS_NEEDED.map((wins) => ({ ...format, wins })) : [];
}

function withOutright(format: Format, isOn: boolean): Format {
  if (format.kind !== 'rounds') return format;
  return { kind: 'rounds', wins: format.wins, ...(isOn && { outright: true }) };
}

export function formatFields(
  format: Format,
  rules: Rules,
  choose: (format: Format) => void,
): TemplateResult {
  const lengths = lengthsOf(format);
  return html`<div class="format">
      ${segments({
        label: t('setup-format'),
        values: USUAL_FORMATS,
        value: format,
        nameOf: ({ kind }) => t(`format-kind-${kind}`),
        same: (one, other) => one.kind === other.kind,
        choose,
      })}
      ${
        lengths.length > 0
          ? dropdown({
              label: t('setup-length'),
              values: lengths,
              value: format,
              nameOf: (each) => formatName({ format: withOutright(each, false), rules }),
              same: (one, other) => formatKey(one) === formatKey(other),
              choose,
            })
          : nothing
      }
    </div>
    <p class="soft small">${formatSentence(format, rules)}</p>
    ${format.kind === 'rounds' ? toggle(t('setup-outright'), undefined, format.outright === true, (isOn) => choose(withOutright(format, isOn))) : nothing}`;
}

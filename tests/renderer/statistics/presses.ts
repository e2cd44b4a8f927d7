// Presses everything in a tab as it is drawn, without a DOM, and notes what leads to games.
import { isTemplateResult } from 'lit/directive-helpers.js';
import { drawContents } from '../../../renderer/screens/statistics/contents.ts';
import { t } from '../../../shared/language/translate.ts';

/** The values that a template binds to this attribute. */
const bound = ({ strings, values }, name) =>
  values.filter((_, index) => strings[index].endsWith(`${name}=`));

/** What a template shows, one entry for each piece of text. */
function textsOf(part) {
  if (Array.isArray(part)) return part.flatMap(textsOf);
  if (!isTemplateResult(part)) return ['string', 'number'].includes(typeof part) ? [`${part}`] : [];
  const { strings, values } = part;
  const isShown = (_, index) => /(\.textContent=|[^=])$/.test(strings[index]);
  return values.filter(isShown).flatMap(textsOf);
}

function* templatesIn(part, parent?) {
  if (Array.isArray(part)) for (const each of part) yield* templatesIn(each, parent);
  else if (isTemplateResult(part)) {
    yield { template: part, parent };
    yield* templatesIn(part.values, part);
  }
}

const inert = new Proxy(() => {}, { get: () => inert });

/**
 * Each press has its accessible `name`, the `texts` of the card, cell or row that it stands for,
 * and where it leads: `drill` or `game`.
 */
export function pressesIn(report, { clock, household }) {
  let led;
  const known = {
    ...report,
    services: new Proxy({ clock, household }, { get: (some, name) => some[name] ?? inert }),
    change: inert,
    drill: (drill) => (led = { drill }),
    open: (game) => (led = { game }),
  };
  const page = new Proxy(known, { get: (some, name) => some[name] ?? inert });
  const presses = [];
  const press = (name, texts, act) => {
    led = undefined;
    act();
    if (led) presses.push({ name, texts, ...led });
  };

  for (const { template, parent } of templatesIn(drawContents(page, report.contents.value))) {
    const [chart] = bound(template, '.chart');
    for (const { cells, drill } of chart?.rows() ?? []) {
      const [pick] = bound(template, '@chart-pick');
      if (drill) press(chart.label, cells, () => pick({ detail: drill }));
    }
    const isLink = bound(template, '.textContent').length > 0;
    const label = bound(template, 'aria-label').find((each) => typeof each === 'string');
    const texts = textsOf(isLink ? parent : template);
    if (texts.includes(t('year-save')) && !isLink) continue;
    for (const click of bound(template, '@click')) {
      const own = template.values[template.values.indexOf(click) + 1];
      press(label ?? (isLink ? textsOf(template)[0] : own), texts, () => click(inert));
    }
  }
  return presses;
}

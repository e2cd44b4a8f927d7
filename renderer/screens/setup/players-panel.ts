// Who is playing, among the options of More ways to play.
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import { MARGES_MOODS, type MargesMood } from '../../../shared/opponents/marge.ts';
import type { Person } from '../../../shared/household/people.ts';
import { MODES } from '../../../shared/rules/record.ts';
import { fullBox, type Rules } from '../../../shared/rules/rules.ts';
import '../../components/box/box.ts';
import { segments } from '../../components/controls/fields.ts';
import '../../components/marge/portrait.ts';
import { number } from '../../words/formatting/format.ts';
import type { Expression } from '../../words/marge/expression.ts';
import { rich } from '../../words/formatting/rich.ts';
import { choose, chooseFormat, chooseLineUp, chooseMode, type Draft } from './draft.ts';
import { formatFields } from './format-fields.ts';
import { seatFields } from '../../components/starting/seat-fields.ts';

const EXPRESSIONS: Readonly<Record<MargesMood, Expression>> = {
  sharp: 'wry',
  chatty: 'laughing',
  sleepy: 'calm',
};

interface Players {
  readonly draft: Draft;
  /** The draft's, unless a challenge brings its own. */
  readonly rules: Rules;
  /** Of the rounds against Marge, a perfect player's. Undefined while it is worked out. */
  readonly share: number | undefined;
  readonly people: readonly Person[];
  readonly knownFriends: readonly string[];
  readonly hasTried: boolean;
  readonly change: (draft: Draft, focus?: string) => void;
}

function moodField({ draft, change }: Players): TemplateResult {
  return segments({
    label: t('setup-mood'),
    values: MARGES_MOODS,
    value: draft.mood,
    nameOf: (each) => t(`setup-mood-${each}`),
    choose: (mood) => change(choose(draft, { mood })),
  });
}

function solo({ rules }: Players): TemplateResult {
  return html`<p class="soft small">${t('setup-solo-explained')}</p>
    <pub-box picture .view=${{ count: rules.tiles, open: fullBox(rules) }}></pub-box>`;
}

function match(players: Players): TemplateResult {
  const { draft, share } = players;
  return html`<p class="soft small">${t('setup-match-explained')}</p>
    ${moodField(players)}
    <div class="mood">
      <marge-portrait .expression=${EXPRESSIONS[draft.mood]}></marge-portrait>
      <div>
        <p>${t(`setup-mood-${draft.mood}-detail`)}</p>
        <p class="soft small">${t('setup-mood-fair-dice')}</p>
      </div>
    </div>
    <p aria-live="polite">
      ${share === undefined ? nothing : rich('setup-mood-share', { rounds: html`<strong>${number(share * 100)}</strong>` })}
    </p>`;
}

function friends(players: Players): TemplateResult {
  const { draft, rules, people, knownFriends, hasTried, change } = players;
  return html`${seatFields({
    lineUp: draft.lineUp,
    people,
    knownFriends,
    hasTried,
    options: html`${moodField(players)}
      <p class="soft small">${t(`setup-mood-${draft.mood}-detail`)}</p>`,
    change: (lineUp, focus) => change(chooseLineUp(draft, lineUp), focus),
  })}
  ${formatFields(draft.format, rules, (format) => change(chooseFormat(draft, format)))}`;
}

export function playersPanel(players: Players): TemplateResult {
  const { draft, change } = players;
  return html`<div class="panel players">
    ${segments({
      label: t('setup-mode'),
      values: MODES,
      value: draft.mode,
      nameOf: (mode) => t(`mode-${mode}`),
      choose: (mode) => change(chooseMode(draft, mode)),
    })}
    ${{ solo, match, friends }[draft.mode](players)}
  </div>`;
}

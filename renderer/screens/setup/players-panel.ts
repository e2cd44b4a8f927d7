// Who is playing, among the options of More ways to play.
import { html, nothing, type TemplateResult } from 'lit';
import { MARGES_MOODS, type MargesMood } from '../../../shared/opponents/marge.ts';
import type { Person } from '../../../shared/people.ts';
import { MODES } from '../../../shared/rules/record.ts';
import { fullBox, type Rules } from '../../../shared/rules/rules.ts';
import '../../components/box/box.ts';
import { segments } from '../../components/fields.ts';
import '../../components/marge/portrait.ts';
import type { Expression } from '../../words/marge/expression.ts';
import { MODE_NAMES } from '../../words/names.ts';
import { MOODS, SETUP } from '../../words/setup.ts';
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
    label: MOODS.label,
    values: MARGES_MOODS,
    value: draft.mood,
    nameOf: (each) => MOODS.names[each],
    choose: (mood) => change(choose(draft, { mood })),
  });
}

function solo({ rules }: Players): TemplateResult {
  return html`<p class="soft small">${SETUP.solo}</p>
    <pub-box picture .view=${{ count: rules.tiles, open: fullBox(rules) }}></pub-box>`;
}

function match(players: Players): TemplateResult {
  const { draft, share } = players;
  return html`<p class="soft small">${SETUP.match}</p>
    ${moodField(players)}
    <div class="mood">
      <marge-portrait .expression=${EXPRESSIONS[draft.mood]}></marge-portrait>
      <div>
        <p>${MOODS.habits[draft.mood]}</p>
        <p class="soft small">${MOODS.fairDice}</p>
      </div>
    </div>
    <p aria-live="polite">${share === undefined ? nothing : MOODS.share(share)}</p>`;
}

function friends(players: Players): TemplateResult {
  const { draft, rules, people, knownFriends, hasTried, change } = players;
  return html`${seatFields({
    lineUp: draft.lineUp,
    people,
    knownFriends,
    hasTried,
    options: html`${moodField(players)}
      <p class="soft small">${MOODS.habits[draft.mood]}</p>`,
    change: (lineUp, focus) => change(chooseLineUp(draft, lineUp), focus),
  })}
  ${formatFields(draft.format, rules, (format) => change(chooseFormat(draft, format)))}`;
}

export function playersPanel(players: Players): TemplateResult {
  const { draft, change } = players;
  return html`<div class="panel players">
    ${segments({
      label: SETUP.game,
      values: MODES,
      value: draft.mode,
      nameOf: (mode) => MODE_NAMES[mode],
      choose: (mode) => change(chooseMode(draft, mode)),
    })}
    ${{ solo, match, friends }[draft.mode](players)}
  </div>`;
}

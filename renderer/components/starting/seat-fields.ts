// The seats of a Friends game: a row each, and the buttons that bring more.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { t } from '../../../shared/language/translate.ts';
import { itemAt } from '../../../shared/lists.ts';
import { opponentSeat } from '../../../shared/opponents/index.ts';
import type { Person } from '../../../shared/household/people.ts';
import type { Seat } from '../../../shared/rules/record.ts';
import { clothOf } from '../box/cloths.ts';
import { valueOf } from '../controls/fields.ts';
import { icon } from '../icons.ts';
import { shownName } from '../../words/household/people.ts';
import { nameRefusalText } from '../../words/refusals.ts';
import {
  addMarge,
  addPlayer,
  canAddMarge,
  canRemove,
  freeLetter,
  hasRoom,
  isAloneWithMarge,
  MARGE,
  move,
  readLineUp,
  remove,
  type LineUp,
  type ParsedSeat,
} from './line-up.ts';
import { peopleSeats } from './people-seats.ts';
import { suggestNames } from './suggestions.ts';

interface SeatFields {
  readonly lineUp: LineUp;
  readonly people: readonly Person[];
  readonly knownFriends: readonly string[];
  /** Missing names are pointed out only once the player has tried to start. */
  readonly hasTried: boolean;
  /** Marge's mood, for under her name. With it come the buttons that change the order of play. */
  readonly options?: TemplateResult;
  /** `focus` selects what should then have the focus, since rows come and go. */
  readonly change: (lineUp: LineUp, focus?: string) => void;
}

const fieldOf = (index: number): string => `#seat-${index + 1} :is([type='text'], :checked)`;

/** Neither a name nor a mood has any bearing on it. */
function clothAt(lineUp: LineUp, seat: number): string {
  const seats = lineUp.map((name): Seat =>
    name === MARGE ? opponentSeat('sharp') : { kind: 'friend', name },
  );
  return clothOf({ seats }, seat);
}

function seatButtons({ lineUp, options, change }: SeatFields, index: number): TemplateResult {
  const label = (action: 'up' | 'down' | 'remove'): string =>
    lineUp[index] === MARGE
      ? t(`line-up-marge-${action}`)
      : t(`line-up-player-${action}`, { seat: index + 1 });
  const shift = (way: 'up' | 'down', to: number): TemplateResult => {
    const isAtEnd = lineUp[to] === undefined;
    return html`<button
      type="button"
      class="quiet ${way}"
      aria-label=${label(way)}
      title=${label(way)}
      aria-disabled=${isAtEnd}
      @click=${() => isAtEnd || change(move(lineUp, index, to), `#seat-${to + 1} .${way}`)}
    >
      ${icon(way)}
    </button>`;
  };
  const rest = remove(lineUp, index);
  const removal = html`<button
    type="button"
    class="quiet"
    aria-label=${label('remove')}
    title=${label('remove')}
    @click=${() => change(rest, fieldOf(Math.min(index, rest.length - 1)))}
  >
    ${icon('close')}
  </button>`;
  return html`${options ? [shift('up', index - 1), shift('down', index + 1)] : nothing}
  ${canRemove(lineUp, index) ? removal : nothing}`;
}

/** Chromium hides an option unless its value or its label has the very letters that were typed. */
function suggestionList(id: string, known: readonly string[], typed: string): TemplateResult {
  const option = (name: string): TemplateResult => {
    const isSpeltAlike = name.toLowerCase().includes(typed.toLowerCase());
    return html`<option value=${name} label=${isSpeltAlike ? nothing : typed}></option>`;
  };
  return html`<datalist id=${id}>${suggestNames(known, typed).map(option)}</datalist>`;
}

function seatRow(
  fields: SeatFields,
  parsed: ParsedSeat,
  index: number,
  standIn: string | undefined,
): TemplateResult {
  const { lineUp, knownFriends, hasTried, options, change } = fields;
  const [text, seat] = [itemAt(lineUp, index), index + 1];
  const refusal =
    parsed.ok || (parsed.refusal === 'empty-name' && !hasTried) ? undefined : parsed.refusal;
  const occupant =
    typeof text === 'symbol'
      ? html`<div class="marge"><strong>${t('line-up-marge')}</strong></div>`
      : html`<input
            type="text"
            dir="auto"
            list="known-${seat}"
            autocomplete="off"
            aria-label=${t('line-up-player', { seat })}
            placeholder=${isAloneWithMarge(lineUp) ? t('line-up-optional-name') : t('line-up-player', { seat })}
            data-stand-in=${standIn}
            aria-invalid=${refusal !== undefined}
            aria-describedby="problem-${seat}"
            .value=${live(shownName(text))}
            @input=${(event: Event) => change(lineUp.with(index, valueOf(event)))}
          />${suggestionList(`known-${seat}`, knownFriends, text)}`;
  return html`<li id="seat-${seat}">
    <div class="seat">
      <span class="cloth" .style=${`--cloth: ${clothAt(lineUp, seat)}`} aria-hidden="true"
        >${seat}</span
      >
      ${occupant}${seatButtons(fields, index)}
    </div>
    ${text === MARGE ? options : nothing}
    <p id="problem-${seat}" class="bad small" aria-live="polite">
      ${refusal ? nameRefusalText(refusal) : nothing}
    </p>
  </li>`;
}

export function seatFields(fields: SeatFields): TemplateResult {
  const { lineUp, people, change } = fields;
  const withMarge = addMarge(lineUp);
  const standIn = freeLetter(lineUp, people);
  const adder = (label: string, longer: LineUp, index: number): TemplateResult =>
    html`<button type="button" @click=${() => change(longer, fieldOf(index))}>${label}</button>`;
  return html`${peopleSeats(people, lineUp, change)}
    <ol class="seats" aria-label=${t('line-up-label')}>
      ${readLineUp(lineUp).map((parsed, index) => seatRow(fields, parsed, index, standIn))}
    </ol>
    <div class="row adders">
      ${hasRoom(lineUp) ? adder(t('line-up-add-player'), addPlayer(lineUp), lineUp.length) : html`<p class="soft small">${t('line-up-full')}</p>`}
      ${canAddMarge(lineUp) ? adder(t('line-up-add-marge'), withMarge, withMarge.indexOf(MARGE)) : nothing}
    </div>`;
}

// Seeded histories with everything in them that makes counting awkward.
import { DAY_MS } from '../../../../shared/calendar.ts';
import { EVERY_FORMAT, takesRules } from '../../../../shared/formats/index.ts';
import { range } from '../../../../shared/lists.ts';
import { unwrap } from '../../../../shared/result.ts';
import { dailyCode } from '../../../../shared/rules/box-code.ts';
import { hasBegun, replay } from '../../../../shared/rules/game.ts';
import { MODES } from '../../../../shared/rules/record.ts';
import { CLASSIC, EVERY_RULE_SET } from '../../../../shared/rules/rules.ts';
import { seededRandom } from '../../../../shared/seeded-random.ts';
import { MODE_FILTERS } from '../../../../shared/statistics/figures.ts';
import { bestChoice } from '../../../../shared/strategy/options.ts';
import { perfectGame, SOLO } from '../../../shared/known-games.ts';
import { randomGame } from '../../../shared/random-games.ts';

const DIGITS = { tiles: 9, oneDie: 'total', scoring: 'digits' };
export const RULE_SETS = [CLASSIC, DIGITS, { tiles: 10, oneDie: 'tiles-forced', scoring: 'sum' }];
export const FIRST_DAY = 20_100;
export const DAYS = 12;

export const FILTERS = MODE_FILTERS.flatMap((mode) =>
  RULE_SETS.flatMap((rules) =>
    [
      { since: null },
      { since: FIRST_DAY + 4 },
      { since: FIRST_DAY + DAYS - 1 },
      { since: FIRST_DAY + 99 },
      { since: FIRST_DAY + 2, until: FIRST_DAY + 6 },
    ].map((dates) => ({ mode, rules, until: null, ...dates })),
  ),
);

const OFFSETS = [-720, -210, 0, 60, 345, 840];
const SPELLINGS = [
  ['Ann Lee', 'ann lee', 'ANNLEE'],
  ['Björn', 'BJÖRN'],
  ['千代'],
  ['Даша', 'даша'],
  ['Marge', 'MARGE'],
  ['You'],
  ['ليلى'],
  ['=1+1'],
];
const HOUR_MS = DAY_MS / 24;

/** Over `days` days from the first, with daily boxes on the first dozen. */
export function randomHistory(seed, count, days = DAYS) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];

  /** Games fall on days in no order. Half run over midnight, and clocks and zones change in play. */
  function scheduled({ header, actions }, day = FIRST_DAY + Math.floor(random() * days)) {
    let offset = pick(OFFSETS);
    const time = random() < 0.5 ? DAY_MS - random() * 60_000 : random() * DAY_MS;
    let at = Math.floor(day * DAY_MS + time) - offset * 60_000;
    const timed = actions.map((action) => {
      if (random() < 0.01) at -= 5 * HOUR_MS;
      if (random() < 0.01) offset = pick(OFFSETS);
      return { ...action, at: (at += 1 + Math.floor(random() * 3000)), offset };
    });
    const seats = header.seats.map((seat, index) =>
      seat.kind === 'friend' ? { ...seat, name: pick(SPELLINGS[index]) } : seat,
    );
    return unwrap(replay({ header: { ...header, seats }, actions: timed }));
  }

  const ended = range(1, count).map((number) => {
    const rules = pick([CLASSIC, ...RULE_SETS]);
    return randomGame(`${seed} game ${number}`, {
      rules,
      mode: pick(['match', ...MODES].filter((mode) => rules.scoring === 'sum' || mode !== 'solo')),
      dice: pick(['random', 'random', 'random', 'given', 'own']),
      policy: pick([undefined, bestChoice]),
      help: pick([0, 0, 0.1]),
      abandon: pick([0, 0, 0.03]),
    });
  });
  const unfinished = MODES.map((mode) => {
    const { header, actions } = randomGame(`${seed} ${mode}`, { mode, rules: CLASSIC });
    return { header, actions: actions.slice(0, Math.ceil(actions.length * random() * 0.9)) };
  });
  const dailies = range(0, DAYS - 1).flatMap((number) =>
    pick([['daily'], ['daily'], ['daily'], ['daily', 'given'], ['daily', 'daily'], []]).map(
      (kind, copy) => {
        const day = FIRST_DAY + number;
        const id = `${SOLO.id.slice(0, -5)}${copy}${String(number).padStart(4, '0')}`;
        const { header, actions } = perfectGame({
          ...SOLO,
          id,
          dice: { kind, code: dailyCode(day) },
        });
        const givenUp = [...actions.slice(0, 9), { kind: 'abandon' }];
        return scheduled({ header, actions: random() < 0.15 ? givenUp : actions }, day);
      },
    ),
  );
  return [...dailies, ...[...ended, ...unfinished].filter(hasBegun).map((game) => scheduled(game))];
}

/** Every format at every size of table, and a match and a Solo game, spread over every rule set. */
export function everyKindOfGame(seed) {
  const tables = EVERY_FORMAT.flatMap((format) => range(2, 8).map((seats) => ({ format, seats })));
  const kinds = [
    ...tables.map((table, index) => {
      const suited = EVERY_RULE_SET.filter((rules) => takesRules(table.format, rules));
      return { ...table, mode: 'friends', rules: suited[index % suited.length] };
    }),
    ...EVERY_RULE_SET.flatMap((rules) =>
      (rules.scoring === 'digits' ? ['match'] : ['match', 'solo']).map((mode) => ({
        mode,
        rules,
        dice: 'random',
      })),
    ),
  ];
  return kinds.map((kind, index) =>
    randomGame(`${seed} ${index}`, {
      ...kind,
      help: 0,
      start: (FIRST_DAY + index / 8) * DAY_MS,
    }),
  );
}

/** One of their finished daily boxes, as another computer played it a minute sooner. */
export function secondDaily(games) {
  const { header, actions } = games.find(
    (game) => game.header.dice.kind === 'daily' && game.status === 'finished',
  );
  return unwrap(
    replay({
      header: { ...header, id: header.id.replace('0', 'e') },
      actions: actions.map((action) => ({ ...action, at: action.at - 60_000 })),
    }),
  );
}

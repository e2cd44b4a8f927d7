// Several people play in one database. Each is told just what they would be in a database of their own.
import { expect, test } from 'vitest';
import { saveChallenge } from '../../../../main/store/records/challenges.ts';
import { amend, struckGames } from '../../../../main/store/records/corrections.ts';
import { fallenRecord, tallies } from '../../../../main/store/figures/bests.ts';
import { cupRecord } from '../../../../main/store/figures/cup.ts';
import { dailies } from '../../../../main/store/figures/daily/dailies.ts';
import { form } from '../../../../main/store/figures/form.ts';
import { history } from '../../../../main/store/figures/lists/games.ts';
import { rivalry } from '../../../../main/store/figures/standings/matches.ts';
import { mats, wall } from '../../../../main/store/figures/mats.ts';
import { overview } from '../../../../main/store/figures/overview.ts';
import { parRecord } from '../../../../main/store/figures/daily/par-record.ts';
import { played } from '../../../../main/store/figures/played.ts';
import { recollection } from '../../../../main/store/figures/recollection.ts';
import { records } from '../../../../main/store/figures/record-book.ts';
import { roundHistory } from '../../../../main/store/figures/lists/rounds.ts';
import { statistics } from '../../../../main/store/figures/statistics.ts';
import { hasSums, sums } from '../../../../main/store/figures/sum-tallies.ts';
import { readHeard, saveHeard } from '../../../../main/store/records/heard.ts';
import { pastMistakes, saveAnswer } from '../../../../main/store/records/practice.ts';
import { readPuzzleBoxes, savePuzzleBox } from '../../../../main/store/records/puzzle-boxes.ts';
import {
  readSettings,
  saveSettings,
  settingsToStore,
} from '../../../../main/store/records/settings.ts';
import { tiesOf } from '../../../../shared/cup/ties.ts';
import { dailyPuzzle } from '../../../../shared/daily-puzzle/standing.ts';
import { range } from '../../../../shared/lists.ts';
import { MARGES_MOODS } from '../../../../shared/opponents/marge.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';
import { unwrap } from '../../../../shared/result.ts';
import { friendSeat, hasOwner, modeOf, moodOf } from '../../../../shared/rules/record.ts';
import { CLASSIC } from '../../../../shared/rules/rules.ts';
import { seededRandom } from '../../../../shared/seeded-random.ts';
import { ROUND_SETS, TRAITS } from '../../../../shared/statistics/history.ts';
import { positionKey } from '../../../../shared/strategy/position-keys.ts';
import { tieEnding } from '../../../shared/cup/played-ties.ts';
import { NEW_YEAR } from '../../../shared/daily-puzzle/checks.ts';
import { finished, hinted, wrongly } from '../../../shared/daily-puzzle/players.ts';
import { withOwnSums } from '../../../shared/own-sums.ts';
import { randomGame } from '../../../shared/random-games.ts';
import { addPeople, by, PEOPLE } from '../known-people.ts';
import { expectSound, firstActions, save, storeOf } from '../scratch.ts';
import { DAYS, FILTERS, FIRST_DAY, randomHistory } from './histories.ts';

const GAMES_EACH = 16;
const TODAY = FIRST_DAY + DAYS - 1;
const PUZZLE = dailyPuzzle(NEW_YEAR);
const HEARD = [
  'remark:abc123',
  'remark:def456',
  'tale:len',
  'mat:first-game',
  'offer:sleepy',
  'idea:big-tiles',
];
const SETTINGS = [{ pace: 'instant' }, { zoom: 1.5 }, { mood: 'chatty' }, { tutor: true }];

/**
 * What a household does, as threads of steps that each keep their order. `whose` ends up with what
 * a thread does, and is null for a Friends game. A step is told each person's id in that database.
 */
function threadsOf(seed) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];

  function friendsGame(game) {
    const guests = game.header.seats.filter(({ kind }) => kind === 'friend');
    const first = pick(range(0, PEOPLE.length - 1));
    const company = PEOPLE.slice(first, first + pick([1, 2]));
    const seatFor = (idOf) => (seat) => {
      const person = company[guests.indexOf(seat)];
      return person ? friendSeat(`${person.name} then`, idOf(person)) : seat;
    };
    const play = (database, idOf) => {
      const seats = game.header.seats.map(seatFor(idOf));
      unwrap(save(database, { actions: game.actions, header: { ...game.header, seats } }));
    };
    return { whose: null, steps: [play] };
  }

  function ownGame(game, sitter) {
    const gameId = game.header.id;
    const whose = random() < 0.25 ? pick(PEOPLE) : sitter;
    // Alone, a game that is given to them was theirs from the start.
    const upTo = (count) => (database, idOf, isAlone) =>
      unwrap(save(database, firstActions(by({ id: idOf(isAlone ? whose : sitter) }, game), count)));
    const give = (database, _, isAlone) =>
      isAlone || unwrap(amend(database, { kind: 'give', gameId, person: whose.id }));
    const challenge = (database) =>
      saveChallenge(database, { gameId, total: 70, scores: null, name: 'Sue' });
    const strike = (database) =>
      unwrap(amend(database, { kind: 'strike', gameId, isStruck: true }));
    const { length } = game.actions;
    const steps = [upTo(Math.ceil(length / 2)), upTo(length)];
    if (whose !== sitter) steps.splice(pick([1, 2]), 0, give);
    if (modeOf(game.header) === 'solo' && !game.header.tie && random() < 0.3)
      steps.unshift(challenge);
    if (random() < 0.08) steps.push(strike);
    return { whose, game, steps };
  }

  function smallThings(whose) {
    const steps = range(1, 5).flatMap(() => {
      const [item, changes] = [pick(HEARD), pick(SETTINGS)];
      const box = pick([finished, hinted, wrongly])(PUZZLE, pick([1, 2]));
      return [
        (database, idOf) => savePuzzleBox(database, idOf(whose), box),
        (database, idOf) => saveHeard(database, idOf(whose), [item]),
        (database, idOf) => saveSettings(database, settingsToStore(idOf(whose), changes)),
      ];
    });
    return { whose, steps };
  }

  /** Each has got a different way in the Cup, and has a game on their own sums. */
  function tiesAndSums({ id }, place) {
    const ties = tiesOf(1)
      .slice(0, place + 1)
      .map((tie) => tieEnding(tie, undefined, { seed: id }));
    const plain = randomGame(`sums ${id}`, { mode: 'solo', rules: CLASSIC, dice: 'random' });
    return [...ties, withOwnSums(plain, id).game];
  }

  return PEOPLE.flatMap((person, place) => [
    smallThings(person),
    ...tiesAndSums(person, place).map((game) => ownGame(game, person)),
    ...randomHistory(`${seed} ${person.id}`, GAMES_EACH).map((played) => {
      const game = {
        ...played,
        header: { ...played.header, id: place + played.header.id.slice(1) },
      };
      return hasOwner(game.header) ? ownGame(game, person) : friendsGame(game);
    }),
  ]);
}

function interleaved(seed, threads) {
  const random = seededRandom(seed);
  const timed = threads.flatMap(({ whose, steps }) => {
    const times = steps.map(random).sort((one, other) => one - other);
    return steps.map((step, index) => ({ whose, step, time: times[index] }));
  });
  return timed.sort((one, other) => one.time - other.time);
}

/** Everything that main answers for whoever is playing. */
function toldTo(database, person, games) {
  const filters = FILTERS.filter(
    ({ mode, since }) => mode !== 'friends' && (since === null || since === FIRST_DAY + 2),
  );
  const own = filters.filter(({ mode }) => mode === 'own');
  const list = (read, sort, narrowings) =>
    own.flatMap((filter) =>
      narrowings.map((only) =>
        read(database, person, { filter, only, sort, descending: true, start: { row: 0 } }),
      ),
    );
  const answers = {
    statistics: filters.map((filter) => statistics(database, person, filter)),
    records: filters.map((filter) => records(database, person, filter)),
    history: list(history, 'date', [{}, { result: 'won' }, ...TRAITS.map((trait) => ({ trait }))]),
    rounds: list(roundHistory, 'score', [{}, ...ROUND_SETS.map((among) => ({ among }))]),
    played: played(database, person, { since: FIRST_DAY + 4, until: null }),
    struck: struckGames(database, person),
    mats: mats(database, person),
    wall: wall(database, person),
    cup: cupRecord(database, person).passed,
    puzzles: readPuzzleBoxes(database, person),
    sums: [hasSums(database, person), sums(database, person, { since: null, until: null })],
    form: form(database, person),
    overview: range(FIRST_DAY, TODAY + 1).map((day) => overview(database, person, day)),
    dailies: dailies(database, person, { first: FIRST_DAY, last: TODAY }),
    par: parRecord(database, person, TODAY),
    atTable: games.map(({ header }) => {
      const sitting = { gameId: header.id, rules: header.rules };
      return {
        rivalry: MARGES_MOODS.map((mood) => rivalry(database, person, { ...sitting, mood })),
        recollection: recollection(database, person, { ...sitting, mood: moodOf(header) ?? null }),
        tallies: tallies(database, person, header.id),
        fallen: fallenRecord(database, header.id),
      };
    }),
    mistakes: pastMistakes(database, person, TODAY),
    heard: readHeard(database, person),
    settings: readSettings(database, person),
  };
  // A record says who sat down to it, by an id that differs between the databases.
  return JSON.parse(
    JSON.stringify(answers, (key, value) => (key === 'person' ? undefined : value)),
  );
}

/** Everybody practises some of everybody's mistakes, so that one's answer could rest another's. */
function practiceIn(database, seed) {
  const random = seededRandom(seed);
  const mistakes = PEOPLE.flatMap(({ id }) => pastMistakes(database, id, TODAY));
  return PEOPLE.flatMap((whose) =>
    mistakes
      .filter(() => random() < 0.4)
      .map(({ position }) => ({
        whose,
        step: (into, idOf) => saveAnswer(into, idOf(whose), positionKey(position), TODAY, true),
      })),
  );
}

function take(database, steps, idOf = ({ id }) => id, isAlone = false) {
  database.transaction(() => steps.forEach(({ step }) => step(database, idOf, isAlone)))();
}

test('each person of a household is told what they would be alone', () => {
  const threads = threadsOf('play');
  const play = interleaved('order', threads);
  const together = storeOf().database;
  addPeople(together);
  take(together, play);
  const practice = practiceIn(together, 'practice');
  take(together, practice);
  expectSound(together);
  const someone = (has) => PEOPLE.filter(({ id }) => has(id)).length;
  expect(someone((id) => cupRecord(together, id).passed.length > 0)).toBeGreaterThan(1);
  expect(someone((id) => hasSums(together, id))).toBeGreaterThan(1);

  for (const person of PEOPLE) {
    const alone = storeOf().database;
    addPeople(alone, [{ ...person, id: FIRST_PERSON }]);
    // They change places with the first person, so that the others' seats at Friends stay others'.
    const idOf = ({ id }) => ({ [FIRST_PERSON]: person.id, [person.id]: FIRST_PERSON })[id] ?? id;
    const own = [...play, ...practice].filter(({ whose }) => whose === person || whose === null);
    take(alone, own, idOf, true);

    const games = threads.flatMap(({ whose, game }) => (whose === person && game) || []);
    const told = toldTo(together, person.id, games);
    expect(told).toEqual(toldTo(alone, FIRST_PERSON, games));
    expect(told.dailies.games.length).toBeGreaterThan(3);
    expect(told.puzzles.length).toBeGreaterThan(0);
    expect(told.mistakes.length).toBeGreaterThan(0);
    expect(told.mats.filter(({ earned }) => earned).length).toBeGreaterThan(2);
  }
});

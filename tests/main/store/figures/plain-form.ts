// Form, counted the slow way: forwards through the whole history, from the figures in docs/reference/coach.md.
// Only the solver's ranking of options, and the name of a habit, are taken on trust.
import { goalOf } from '../../../../shared/rules/game.ts';
import { habitOf } from '../../../../shared/strategy/grades.ts';
import { rankOptions } from '../../../../shared/strategy/options.ts';

const LADDER = [
  ['glass-collector', 0, 20],
  ['passing-trade', 30, 20],
  ['regular', 60, 60],
  ['dark-horse', 80, 100],
  ['old-hand', 95, 160],
  ['pub-champion', 98.5, 230],
  ['marges-equal', 99.8, 300],
] as const;

const add = (items, amount) => items.reduce((total, item) => total + amount(item), 0);
const counted = new WeakMap();

function choiceMade(position, choice, [help]) {
  if (help && help.kind !== 'tutor') return [];
  const own = help ? help.first : choice;
  const options = rankOptions(position);
  if (options.every(({ cost }) => cost === 0)) return [];
  const points = position.goal.kind === 'score' ? 1 : 25;
  const { cost } = options.find(
    (option) => option.choice['count'] === own.count && option.choice['tiles'] === own.tiles,
  );
  return {
    cost: points * cost,
    guess: (points * add(options, (option) => option.cost)) / options.length,
    habit: cost > 0 ? habitOf(position, own) : undefined,
  };
}

function choicesIn(game) {
  const { rules, seats } = game.header;
  if (rules.tiles === 6) return [];
  const own = game.hands.filter(
    ({ phase, seat }) => phase === 'over' && seats[seat - 1].kind === 'owner',
  );
  return own.flatMap((hand) =>
    hand.turns.flatMap(({ open, dice, shut, rollHelp, shutHelp }) => {
      const at = (roll) => ({ rules, goal: goalOf(game, hand), open, roll });
      const total = add(dice, (face) => face);
      return [
        choiceMade(at(null), { kind: 'dice', count: dice.length }, rollHelp),
        shut ? choiceMade(at(total), { kind: 'tiles', tiles: shut }, shutHelp) : [],
      ].flat();
    }),
  );
}

function ratingOf(choices, without?) {
  const lost = add(choices, ({ cost, habit }) => (habit === without ? 0 : cost));
  return Math.max(0, 100 - (100 * lost) / add(choices, ({ guess }) => guess));
}

export function plainForm(history) {
  const games = history
    .filter(
      ({ status, header }) => status !== 'open' && !['given', 'own'].includes(header.dice.kind),
    )
    .sort(
      (one, other) =>
        one.actions.at(-1).at - other.actions.at(-1).at ||
        (one.header.id < other.header.id ? -1 : 1),
    )
    .map((game) => counted.get(game) ?? counted.set(game, choicesIn(game)).get(game))
    .filter((choices) => choices.length > 0);

  const lastEarned = new Map();
  const recent = [];
  let [made, choices] = [0, []];
  for (const game of games) {
    made += game.length;
    recent.push(game);
    while (add(recent.slice(1), ({ length }) => length) >= 300) recent.shift();
    choices = [].concat(...recent);
    const rating = ratingOf(choices);
    for (const [title, threshold, least] of LADDER)
      if (rating >= threshold && choices.length >= least) lastEarned.set(title, made);
  }
  const [title = null] = LADDER.findLast(([each]) => made - lastEarned.get(each) < 600) ?? [];
  const since = made - lastEarned.get(title);
  const [name] = [...Map.groupBy(choices, ({ habit }) => habit)]
    .filter(([habit]) => habit)
    .map(([habit, own]) => [habit, add(own, ({ cost }) => cost)])
    .sort((one, other) => other[1] - one[1])
    .flat();
  return {
    title,
    isProvisional: made < 300,
    rating: ratingOf(choices),
    games: recent.length,
    choices: choices.length,
    lapsesIn: since > 0 ? 600 - since : null,
    habit: name && { name, ratingWithout: ratingOf(choices, name) },
  };
}

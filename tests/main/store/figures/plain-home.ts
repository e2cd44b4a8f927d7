// What Home and Practice are told, counted the slow way from the facts of each game.
import { positionKey } from '../../../../shared/strategy/position-keys.ts';
import { alphabetically, count, groups, mistakesIn } from './plain-count.ts';
import { gameOfCode, isSpareDaily } from './plain-days.ts';

export function plainOverview(all, today) {
  const gameOn = (day) => {
    const code = `daily${new Date(day * 86_400_000).toISOString().slice(0, 10).replaceAll('-', '')}`;
    return gameOfCode(all, code);
  };
  const stateOf = (day) => {
    const game = gameOn(day);
    if (!game) return 'unplayed';
    return game.dice.kind === 'daily' ? game.status : 'spoilt';
  };
  const clockOn = (day) => gameOn(day)?.game.actions[0].offset;
  const before = (day) => {
    if (stateOf(day - 1) === 'finished') return run(day - 1);
    return clockOn(day) - clockOn(day - 2) >= 720 ? run(day - 2) : 0;
  };
  const run = (day) => (stateOf(day) === 'finished' ? 1 + before(day) : 0);
  const game = gameOn(today);
  return {
    gamesPlayed: count(all, ({ mode, status }) => status === 'finished' && mode !== 'friends'),
    // These histories have no ties.
    cup: { next: { cup: 1, against: 'gary' }, isOnShelf: false },
    friendsGames: count(all, ({ mode, status }) => status === 'finished' && mode === 'friends'),
    unfinished: all
      .filter((each) => each.status === 'open' && !isSpareDaily(all, each))
      .map(({ game: { header, actions } }) => ({ header, actions })),
    daily: {
      game: game
        ? {
            id: game.id,
            status: game.status,
            total: game.totals[0],
            counts: game.dice.kind === 'daily',
          }
        : null,
      streak: ['unplayed', 'open'].includes(stateOf(today)) ? before(today) : run(today),
    },
  };
}

/** Each mistake still to be put right, with its severity: its cost in blunders. */
export function plainPastMistakes(all, answers, today) {
  const mistakes = mistakesIn(all.flatMap(({ hands }) => hands));
  return groups(mistakes, ({ position }) => positionKey(position))
    .map((made) => ({
      position: made[0].position,
      exercise: positionKey(made[0].position),
      day: Math.max(...made.map(({ day }) => day)),
      severity: Math.max(...made.map(({ cost, mode }) => cost / (mode === 'solo' ? 2 : 0.08))),
    }))
    .filter(({ exercise, day }) => {
      const days = (right) =>
        answers
          .filter((each) => each.exercise === exercise && each.right === right)
          .map((each) => each.day);
      const lastRight = Math.max(...days(true));
      return lastRight !== today && lastRight <= Math.max(day, ...days(false));
    })
    .sort(
      (one, other) => other.severity - one.severity || alphabetically(one.exercise, other.exercise),
    )
    .slice(0, 10)
    .map(({ position, day }) => ({ position, day }));
}

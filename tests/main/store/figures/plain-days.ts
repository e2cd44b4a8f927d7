// Which game has a day, and how days join up, worked out the slow way.

/** Of the games on one day's code, the one that counts. */
export function gameOfCode(all, code) {
  const games = all
    .filter(({ dice }) => dice.code === code)
    .sort((one, other) => one.game.actions[0].at - other.game.actions[0].at);
  const boxes = ['daily', 'late'].map((kind) => games.filter(({ dice }) => dice.kind === kind));
  const those = (status) => boxes.map((some) => some.filter((game) => game.status === status));
  const finished = those('finished').map((some) =>
    some.sort((one, other) => one.end.at - other.end.at),
  );
  return [finished, those('open'), those('abandoned'), games].flat(2)[0];
}

export const isSpareDaily = (all, game) =>
  game.category === 'daily' && gameOfCode(all, game.dice.code) !== game;

/** Only a clock put on by half a day or more excuses a day's gap. */
export function runsOf(roundsByDay) {
  const days = roundsByDay.toSorted((one, other) => one[0].day - other[0].day);
  const runs = [];
  for (const hands of days) {
    const [{ day }] = hands;
    const offsets = hands.map(({ end }) => end.offset);
    const last = runs.at(-1)?.last;
    const flew = last?.day === day - 2 && Math.max(...offsets) - last.offset >= 720;
    const run = last?.day === day - 1 || flew ? runs.pop() : { days: 0, since: day };
    runs.push({ ...run, days: run.days + 1, last: { day, offset: Math.min(...offsets) } });
  }
  return runs;
}

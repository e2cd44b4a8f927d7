// Prints the figures in docs/reference/coach.md: who earns what, and how steady a title is.
import type { Evidence } from '../../shared/form/evidence.ts';
import { formOf } from '../../shared/form/form.ts';
import { TITLES } from '../../shared/form/titles.ts';
import { sumOf } from '../../shared/lists.ts';
import { MARGES_MOODS } from '../../shared/opponents/marge.ts';
import { EVERY_RULE_SET, rulesKey } from '../../shared/rules/rules.ts';
import { career, changesIn, guessing, likeMarge, played } from '../shared/form/players.ts';

const POOL = 1000;
const CAREER = 10_000;
/** Games that are passed over, while the title is still climbing. */
const SETTLING = 100;

/** The rating of all the games together, as if they were one. */
function ratingOf(games: readonly Evidence[]) {
  const costs = { ...games[0].costs };
  for (const habit of Object.keys(costs)) costs[habit] = sumOf(games, (game) => game.costs[habit]);
  return formOf([{ choices: 1, stake: sumOf(games, ({ stake }) => stake), costs }]).rating;
}

function steadiness(pool: readonly Evidence[]) {
  const forms = career(pool, SETTLING + CAREER).slice(SETTLING);
  const titles = forms.map(({ title }) => title);
  const unheld = forms.map(({ rating }) => TITLES.findLast(({ threshold }) => rating >= threshold));
  const [[usual, { length }]] = [...Map.groupBy(titles, (title) => title)].sort(
    (one, other) => other[1].length - one[1].length,
  );
  return {
    rating: ratingOf(pool),
    'choices a game': sumOf(pool, ({ choices }) => choices) / pool.length,
    usual,
    '% of the time': (100 * length) / CAREER,
    'changes in 100 games': (100 * changesIn(titles)) / CAREER,
    'if not held': (100 * changesIn(unheld)) / CAREER,
  };
}

const guessed = [1, 2, 3, 5, 8, 10, 15, 20, 23, 26, 30, 40, 45, 50, 60, 70, 80];
console.table(
  Object.fromEntries([
    ...MARGES_MOODS.map((mood) => [mood, steadiness(played(likeMarge(mood), POOL))]),
    ...guessed.map((share) => [
      `guesses ${share}%`,
      steadiness(played(guessing(share / 100), POOL)),
    ]),
  ]),
);

console.table(
  EVERY_RULE_SET.map((rules) => ({
    rules: rulesKey(rules),
    'guesses 20%, Solo':
      rules.scoring === 'digits'
        ? null
        : ratingOf(played(guessing(0.2), POOL, { rules, mode: 'solo' })),
    'in matches': ratingOf(played(guessing(0.2), POOL, { rules, mode: 'match' })),
    chatty: ratingOf(played(likeMarge('chatty'), POOL, { rules })),
  })),
);

// A made-up history for trying the app at scale: an imperfect player who slowly improves.
import { DAY_MS, dayOf, type Day, type Moment } from '../shared/calendar.ts';
import { FIRST_TO_THREE, FIVE_ROUNDS, KNOCKOUT } from '../shared/formats/index.ts';
import { itemAt } from '../shared/lists.ts';
import { opponentChooses, opponentSeat } from '../shared/opponents/index.ts';
import { MARGES_MOODS } from '../shared/opponents/marge.ts';
import { unwrap } from '../shared/result.ts';
import { codeFromBytes, dailyCode, RANDOM_CODE_BYTES } from '../shared/rules/box-code.ts';
import { currentHand, newGame, play, seatOf, type Game } from '../shared/rules/game.ts';
import { isOver } from '../shared/rules/hand.ts';
import type { Choice, GameHeader, Seat } from '../shared/rules/record.ts';
import { CLASSIC } from '../shared/rules/rules.ts';
import { seededRandom } from '../shared/seeded-random.ts';
import { bestChoice, choicesAt, type Position } from '../shared/strategy/options.ts';
import { playBy } from '../shared/strategy/play-out.ts';
import { FIRST_PERSON } from '../shared/household/people.ts';

type Random = () => number;

/** The first is at every Friends game, as the owner of the box would be. */
const FRIENDS = ['Sam', 'Ann', 'Björn', 'Priya', 'Old Tom', 'Mei', 'Dev'];
const MARGE = opponentSeat('chatty');

/** What the friends play when they want a change from five classic rounds. */
const PUB_GAMES: readonly Pick<GameHeader, 'format' | 'rules'>[] = [
  { format: { kind: 'rounds', wins: 1, outright: true }, rules: CLASSIC },
  { format: KNOCKOUT, rules: CLASSIC },
  { format: FIRST_TO_THREE, rules: { ...CLASSIC, scoring: 'digits' } },
  { format: { kind: 'totals', rounds: 3 }, rules: { ...CLASSIC, oneDie: 'tiles-forced' } },
];

/** Ten years for a long history, and less for a short one, so that it still looks lived in. */
function spanInDays(rounds: number): number {
  return Math.min(3650, Math.ceil(rounds / 2));
}

function randomHex(random: Random): string {
  return codeFromBytes(Uint8Array.from({ length: RANDOM_CODE_BYTES }, () => random() * 256));
}

function friendsHeader(random: Random): GameHeader {
  const turnout = random() < 0.1 ? 1 : 0.25;
  const friends = FRIENDS.filter((_, index) => index === 0 || random() < turnout).map(
    (name): Seat => ({ kind: 'friend', name }),
  );
  const seats = friends.length === 1 || random() < turnout ? [...friends, MARGE] : friends;
  const change = random() < 0.5 ? itemAt(PUB_GAMES, Math.floor(random() * PUB_GAMES.length)) : {};
  return { ...soloHeader(random), ...change, seats };
}

function dailyHeader(random: Random, day: Day): GameHeader {
  return { ...soloHeader(random), dice: { kind: 'daily', code: dailyCode(day) } };
}

function soloHeader(random: Random): GameHeader {
  const id = randomHex(random).replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
  const dice = { kind: 'random', code: randomHex(random) } as const;
  return {
    id,
    rules: CLASSIC,
    format: FIVE_ROUNDS,
    seats: [{ kind: 'owner', person: FIRST_PERSON }],
    dice,
  };
}

function sampleHeader(random: Random): GameHeader {
  if (random() < 0.02) return friendsHeader(random);
  if (random() < 0.55) return soloHeader(random);
  const mood = random() < 0.8 ? 'sharp' : itemAt(MARGES_MOODS, 1 + Math.floor(random() * 2));
  return {
    ...soloHeader(random),
    format: FIRST_TO_THREE,
    seats: [{ kind: 'owner', person: FIRST_PERSON }, opponentSeat(mood)],
  };
}

function humanChoice(position: Position, experience: number, random: Random): Choice {
  if (random() < 0.45 + 0.4 * experience) return bestChoice(position);
  const choices = choicesAt(position);
  return itemAt(choices, random() < 0.5 ? 0 : Math.floor(random() * choices.length));
}

function ownHands({ header, hands }: Game): number {
  return hands.filter((hand) => seatOf(header, hand).kind === 'owner' && isOver(hand)).length;
}

/** Games holding exactly `rounds` of the owner's rounds, the last of them shortly before `until`. */
export function* sampleGames(rounds: number, until: number, seed: string): Generator<Game> {
  const random = seededRandom(seed);
  const days = spanInDays(rounds);
  let clock = 0;
  let lastDay: Day | undefined;
  const tick = (): Moment => ({ at: (clock += 500 + Math.floor(random() * 1500)), offset: 0 });

  for (let played = 0; played < rounds;) {
    const experience = played / rounds;
    const day = Math.floor(until / DAY_MS) - 1 - days + Math.floor(experience * days);
    // Some days are passed over, and their games fall on the next.
    const evening = (day + Number(seededRandom(`${seed}${day}`)() < 0.25) + 0.6) * DAY_MS;
    clock = Math.max(clock, Math.round(evening));

    const wanted = Math.min(
      rounds - played,
      random() < 0.03 ? 1 + Math.floor(random() * 3) : Infinity,
    );
    const today = dayOf({ at: clock, offset: 0 });
    const isDaily = today !== lastDay && random() < 0.5;
    lastDay = today;
    let game = newGame(isDaily ? dailyHeader(random, today) : sampleHeader(random));
    while (game.status === 'open' && ownHands(game) < wanted) {
      const seat = seatOf(game.header, currentHand(game));
      const choose = (position: Position): Choice =>
        seat.kind === 'opponent'
          ? opponentChooses(seat.mood, position)
          : humanChoice(position, experience, random);
      game = playBy(choose, game, tick());
    }
    if (game.status === 'open') game = unwrap(play(game, { kind: 'abandon', ...tick() }));
    played += ownHands(game);
    yield game;
  }
}

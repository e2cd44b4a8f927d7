import type { Day } from '../../../shared/calendar.ts';
import { companyAgain, withCompany } from '../../../shared/household/company.ts';
import { rulesOfTie, type Tie } from '../../../shared/cup/ties.ts';
import { canBeOpened, dayOfDaily } from '../../../shared/duels/daily.ts';
import type { Scorecard } from '../../../shared/duels/duel.ts';
import { FIVE_ROUNDS } from '../../../shared/formats/index.ts';
import {
  codeFromBytes,
  dailyCode,
  dayOfCode,
  RANDOM_CODE_BYTES,
} from '../../../shared/rules/box-code.ts';
import { challengeIn, type Entry } from '../../../shared/rules/entry.ts';
import { hasBegun, type Game } from '../../../shared/rules/game.ts';
import {
  playedBy,
  type DiceSource,
  type GameHeader,
  type Mode,
} from '../../../shared/rules/record.ts';
import { CLASSIC, sameRules } from '../../../shared/rules/rules.ts';
import { homeRules, type Settings } from '../../../shared/settings.ts';
import { termsOf, type Setup } from '../../../shared/setup.ts';
import { kindOf } from '../../../shared/statistics/figures.ts';
import { dropTheChallenge, spendTheDay, withoutTheTotal } from '../../words/starting/challenge.ts';
import { abandonQuestion, spentDaily } from '../../words/starting/games.ts';
import type { Services } from '../index.ts';
import { withPeopleSeated } from './seating.ts';
import { asLastFriends, asUsual } from './usual.ts';

type Plan = Omit<GameHeader, 'id'>;

/** A game that the player has agreed to, and the total that it is played against. */
interface Agreed {
  readonly gameId: string;
  readonly toBeat?: Scorecard | undefined;
}

export function classicSetup(mode: Mode): Setup {
  return { mode, rules: CLASSIC, format: FIVE_ROUNDS, mood: 'sharp', friends: [], ownDice: false };
}

/** Solo or Play Marge, as this person has them. */
export function homeSetup(mode: Mode, settings: Settings): Setup {
  return { ...classicSetup(mode), rules: homeRules(settings), mood: settings.mood };
}

function planOf(setup: Setup, dice: DiceSource): Plan {
  return { ...termsOf(setup), dice };
}

function freshDice(ownDice: boolean): DiceSource {
  if (ownDice) return { kind: 'own' };
  return {
    kind: 'random',
    code: codeFromBytes(crypto.getRandomValues(new Uint8Array(RANDOM_CODE_BYTES))),
  };
}

type Needs = Pick<
  Services,
  'challenges' | 'clock' | 'games' | 'household' | 'navigation' | 'preferences' | 'questions'
>;

/** Every way of getting a new game onto the table. */
export class Launcher {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async start(setup: Setup, entry?: Entry): Promise<void> {
    await this.#sitDown(await this.#agree(setup, entry));
  }

  /** Solo or Play Marge at one press. A box code is shared with others, so its box is the classic one. */
  async quickStart(mode: Mode, entry?: Entry): Promise<void> {
    const setup = homeSetup(mode, this.#needs.preferences.settings);
    await this.start(entry ? { ...setup, rules: CLASSIC } : setup, entry);
  }

  /** Also makes it Your usual, unless the player backs out at a question. */
  async startAsUsual(chosen: Setup, entry?: Entry): Promise<void> {
    const { household, preferences } = this.#needs;
    const setup = withPeopleSeated(chosen, household.people);
    const agreed = await this.#agree(setup, entry);
    if (agreed) preferences.set(asUsual(preferences.settings, setup));
    await this.#sitDown(agreed);
  }

  /** It remembers the company, and leaves Your usual as it is. */
  async startWithFriends(chosen: Setup): Promise<void> {
    const { household, preferences } = this.#needs;
    const setup = withPeopleSeated(chosen, household.people);
    const agreed = await this.#agree(setup, undefined);
    if (agreed) preferences.set(asLastFriends(preferences.settings, setup));
    await this.#sitDown(agreed);
  }

  /** Starts a day's box, goes on with it, or shows its result. A day gone by is played late. */
  async openDaily(day: Day = this.#needs.clock.today()): Promise<void> {
    const { clock, games, questions } = this.#needs;
    const game = await games.dailyGame(day);
    if (game && !canBeOpened(game))
      return questions.tell(() => spentDaily(game, day === clock.today()));
    await this.#sitDown({ gameId: game?.id ?? this.#beginDaily(day) });
  }

  /** On new dice. Ties have a place of their own, so only another tie is abandoned for it. */
  async startTie(tie: Tie): Promise<void> {
    const setup = { ...classicSetup('solo'), rules: rulesOfTie(tie) };
    await this.#sitDown(await this.#launch({ ...planOf(setup, freshDice(false)), tie }));
  }

  async playAgain(header: GameHeader): Promise<void> {
    const dice = freshDice(header.dice.kind === 'own');
    const { naming } = this.#needs.preferences;
    const seats = withCompany(header.seats, (friends) => companyAgain(friends, naming));
    await this.#sitDown(await this.#launch({ ...header, seats, dice }));
  }

  /** If the app was closed at the table, it reopens there, unless the result had been shown. */
  async reopen(): Promise<void> {
    const { games, navigation, preferences } = this.#needs;
    const { atTable: gameId, resultShown } = preferences.settings;
    const game = gameId === null ? undefined : await games.read(gameId);
    const isOwed = game?.ok && game.value.status !== 'abandoned' && gameId !== resultShown;
    await navigation.go(isOwed && gameId ? { screen: 'table', gameId } : { screen: 'home' });
  }

  /** Asks whatever must be asked, and begins the game. Nothing, if the player backs out. */
  async #agree(setup: Setup, entry: Entry | undefined): Promise<Agreed | undefined> {
    if (!entry) return this.#launch(planOf(setup, freshDice(setup.ownDice)));
    const { questions } = this.#needs;
    const { code } = entry;
    const challenge = challengeIn(entry);
    const rules = challenge?.rules ?? setup.rules;
    const plan = planOf({ ...setup, rules }, { kind: 'given', code });
    if (!challenge || plan.seats.length === 1)
      return this.#takeUp(plan, dayOfCode(code), challenge);
    const isAgreed = await questions.ask(() => withoutTheTotal(challenge));
    return isAgreed ? this.#takeUp(plan, dayOfCode(code)) : undefined;
  }

  /** A challenge on a day's code is played as that day's box. Nothing spends a day unasked. */
  async #takeUp(plan: Plan, day: Day | null, toBeat?: Scorecard): Promise<Agreed | undefined> {
    if (day === null) return this.#launch(plan, toBeat);
    const { clock, games, questions } = this.#needs;
    const game = await games.dailyGame(day);
    const isComing = day > clock.today();
    if (toBeat && sameRules(plan.rules, CLASSIC) && !isComing && (!game || canBeOpened(game)))
      return { gameId: game?.id ?? this.#beginDaily(day), toBeat };
    const isAgreed = game || (await questions.ask(() => spendTheDay(day, clock.today())));
    const agreed = isAgreed ? await this.#launch(plan, toBeat) : undefined;
    const spent = agreed && this.#unrolledDaily(day);
    if (spent) games.abandon(spent.header.id);
    return agreed;
  }

  /** A day's box that has a challenge, and no roll yet. */
  #unrolledDaily(day: Day): Game | undefined {
    return this.#needs.challenges.unrolled.find(({ header }) => dayOfDaily(header) === day);
  }

  /** Each day's box has a place of its own, so it abandons nothing. */
  #beginDaily(day: Day): string {
    const unrolled = this.#unrolledDaily(day);
    if (unrolled) return unrolled.header.id;
    const kind = day < this.#needs.clock.today() ? 'late' : 'daily';
    return this.#begin(planOf(classicSetup('solo'), { kind, code: dailyCode(day) }));
  }

  async #launch(plan: Plan, toBeat?: Scorecard): Promise<Agreed | undefined> {
    const { games, questions } = this.#needs;
    const old = games.unfinished(kindOf(plan));
    if (old) {
      const question = hasBegun(old) ? () => abandonQuestion(old.header) : dropTheChallenge;
      if (old.status === 'open' && !(await questions.ask(question))) return undefined;
      games.abandon(old.header.id);
    }
    return { gameId: this.#begin(plan), toBeat };
  }

  #begin(plan: Plan): string {
    const id = crypto.randomUUID();
    const { games, household } = this.#needs;
    games.begin(playedBy({ ...plan, id }, household.playing.id));
    return id;
  }

  async #sitDown(agreed: Agreed | undefined): Promise<void> {
    if (!agreed) return;
    const { gameId, toBeat } = agreed;
    const { challenges, games, navigation } = this.#needs;
    if (toBeat) {
      const game = await games.read(gameId);
      if (game.ok) challenges.takeUp(game.value, toBeat);
    }
    await navigation.go({ screen: 'table', gameId });
  }
}

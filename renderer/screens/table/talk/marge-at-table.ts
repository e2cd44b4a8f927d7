import type { Moment } from '../../../../shared/calendar.ts';
import { withHeard, type Hearings } from '../../../../shared/heard.ts';
import type { Language } from '../../../../shared/language/languages.ts';
import { languageInUse, t, type Wording } from '../../../../shared/language/translate.ts';
import { isMarge } from '../../../../shared/opponents/marge.ts';
import type { Recollection } from '../../../../shared/recollection.ts';
import { takeBacksIn } from '../../../../shared/rules/game.ts';
import { NO_TILES } from '../../../../shared/rules/tiles.ts';
import type { Settings } from '../../../../shared/settings.ts';
import type { Gesture } from '../../../components/marge/motion/gestures.ts';
import type { Gaze } from '../../../components/marge/motion/postures.ts';
import type { Demeanour } from '../../../components/marge/seat.ts';
import { audienceOf } from '../../../services/audience.ts';
import type { Services } from '../../../services/index.ts';
import { endingOf, NO_GAME_NEWS } from '../../../services/marge/endings.ts';
import { arrivalAt } from '../../../services/marge/greetings.ts';
import {
  isStillTimely,
  stillStands,
  type TableAt,
} from '../../../services/marge/remark-lifetime.ts';
import { recall, gameNewsOf } from '../../../services/marge/recall.ts';
import { withRival } from '../../../services/marge/rival.ts';
import { isAlone, movesOf } from '../../../services/marge/scenes.ts';
import { moveIn, takeBackIn } from '../../../services/marge/topics.ts';
import { faceFor, reactionTo, type Occasion, type Remark } from '../../../services/marge/voice.ts';
import { Watched } from '../../../services/watched.ts';
import type { Audience } from '../../../words/audience.ts';
import type { Expression } from '../../../words/marge/expression.ts';
import type { TableController, TableEvent } from '../play/table-controller.ts';

interface Said extends TableAt {
  readonly remark: Remark;
  /** Each has lines of its own, so a remark cannot be put into another. */
  readonly language: Language;
  /** When, if it was a greeting. */
  readonly greeted: Moment | undefined;
}

/** How she looks on at a hand that she has nothing to say about. */
function onlookersFace({ shown, hand }: TableController): Expression {
  if (shown.hasResult) return 'pleased';
  if (hand.open === NO_TILES) return 'surprised';
  return hand.phase === 'over' ? 'wry' : 'calm';
}

/** Marge's face, hands and words. She reacts to what is shown, so she never gives a roll away. */
export class MargeAtTable extends Watched {
  readonly #services: Services;
  readonly #table: TableController;
  #isAtTable = false;
  /** She holds her tongue until the store has had its chance to say what has been heard. */
  #hasSettledIn = false;
  #memory: Recollection | undefined;
  /** What she has said on this visit, for when the store cannot be read. */
  #heardHere: Hearings = {};
  #said: Said | undefined;
  /** At a result, it takes the place of her last word. */
  #proposal: Wording | undefined;
  #expression: Expression = 'calm';
  #gaze: Gaze = 'player';
  #gesture: Demeanour['gesture'];

  constructor(services: Services, table: TableController) {
    super();
    this.#services = services;
    this.#table = table;
  }

  get talk(): Settings['talk'] {
    return this.#services.preferences.settings.talk;
  }

  get remark(): Remark | undefined {
    const said = this.#said;
    const { clock } = this.#services;
    if (said?.language !== languageInUse()) return undefined;
    if (this.talk === 'silent' || !this.#stands(said)) return undefined;
    if (this.#table.sums.hidesScore && !said.greeted) return undefined;
    return !said.greeted || isStillTimely(said.greeted, clock.now()) ? said.remark : undefined;
  }

  get demeanour(): Demeanour {
    const { game, index, flying, hasResult } = this.#table.shown;
    const isKeepingMum = this.#table.sums.hidesScore && !this.remark;
    return {
      expression: this.#isCompany && !isKeepingMum ? this.#expression : onlookersFace(this.#table),
      gaze: this.#gaze,
      gesture: this.#gesture,
      remark: this.talk === 'silent' ? undefined : (this.#proposal?.() ?? this.remark?.text),
      moment: [index, movesOf(game).length, takeBacksIn(game), !flying, hasResult].join(),
    };
  }

  /** Gives the function that stops her. */
  start(): () => void {
    if (!this.#isCompany) return () => {};
    this.#isAtTable = true;
    void this.#greet();
    const { longWork } = this.#services;
    let { finished } = longWork;
    const stopWatching = longWork.watch(() => {
      if (longWork.finished !== finished) void this.#thinkAgain();
      ({ finished } = longWork);
    });
    return () => {
      this.#isAtTable = false;
      stopWatching();
    };
  }

  follow(event: TableEvent): void {
    const { seat, hand, shown } = this.#table;
    const isHers = isMarge(seat);
    if (event === 'throw') this.#move('dice', isHers ? 'throw' : undefined);
    else if (event === 'land')
      this.#move('tiles', hand.turns.length % 2 === 1 ? 'blink' : undefined);
    else if (event === 'lift') this.#move('tiles', 'reach');
    else if (event === 'chalk') this.#move('player', shown.index % 3 === 1 ? 'sip' : 'blink');
    else if (event === 'result') this.#move('player', 'nod');
    else if (event === 'take-back') this.#overlook();
    else if (event === 'remark' && this.#isCompany) {
      if (shown.game.status === 'open') this.#react(moveIn(shown.game, this.#memory), shown);
      else void this.#haveLastWord();
    }
  }

  propose(words: Wording): void {
    this.#proposal = words;
    if (this.talk !== 'silent') this.#services.announcer.say(t('marge-says', { remark: words() }));
    this.changed();
  }

  /** She talks to whoever plays her, or plays alone. Any others have each other to talk to. */
  get #isCompany(): boolean {
    const { game } = this.#table.shown;
    // A tie has talk of its own.
    if (game.header.tie) return false;
    return isAlone(game) || game.header.seats.some(isMarge);
  }

  get #audience(): Audience {
    return audienceOf(this.#services, this.#table.shown.game.header);
  }

  #overlook(): void {
    const { shown } = this.#table;
    this.#move('player', 'nod');
    if (this.#isCompany) this.#react(takeBackIn(shown.game), shown);
  }

  async #greet(): Promise<void> {
    const { clock, heard } = this.#services;
    const arrival = this.#table.shown;
    const { game } = arrival;
    // Nothing is said twice, but a table that is come back to finds her face as it was left.
    if (game.status === 'finished') this.#wear(endingOf(game, NO_GAME_NEWS, clock.now()));
    [this.#memory] = await Promise.all([recall(this.#services, game.header), heard.ready()]);
    this.#hasSettledIn = true;
    if (game.status === 'open')
      this.#reactLate(arrivalAt(game, this.#memory, clock.now(), this.#audience), arrival);
  }

  /** An import or an erase has changed the history that she may have spoken of. */
  async #thinkAgain(): Promise<void> {
    this.#memory = this.#said = undefined;
    this.changed();
    this.#memory = await recall(this.#services, this.#table.shown.game.header);
  }

  async #haveLastWord(): Promise<void> {
    const { clock } = this.#services;
    const end = this.#table.shown;
    this.#wear(endingOf(end.game, NO_GAME_NEWS, clock.now()));
    const gameNews = await gameNewsOf(this.#services, end.game.header);
    this.#reactLate(endingOf(end.game, gameNews, clock.now()), end);
  }

  /** By the time that the store has answered, the moment may have gone. */
  #reactLate(occasion: Occasion, then: TableAt): void {
    if (!this.#isAtTable || this.#proposal || !this.#stands(then)) return;
    this.#react(withRival(occasion, then.game, this.#table.duel?.challenges[0]), then);
    this.changed();
  }

  #react(occasion: Occasion, { game, index }: TableAt): void {
    // Her words on a turn would name its roll or its score, and her face would say whether it fits.
    if (occasion.kind === 'turn' && this.#table.sums.hidesScore) return;
    const { announcer, clock, heard } = this.#services;
    const { remark, noted } = reactionTo(occasion, {
      audience: this.#audience,
      hearings: heard.known ?? this.#heardHere,
      talk: this.#hasSettledIn ? this.talk : 'silent',
      hasJustHeard: !!this.#said && movesOf(this.#said.game).length === movesOf(game).length - 1,
      isAlone: isAlone(game),
    });
    heard.add(...noted);
    this.#heardHere = withHeard(this.#heardHere, noted);
    if (!remark) return this.remark ? undefined : this.#wear(occasion);
    const isGreeting = occasion.kind === 'greeting' || occasion.kind === 'return';
    const greeted = isGreeting ? clock.now() : undefined;
    this.#said = { remark, language: languageInUse(), game, index, greeted };
    this.#expression = faceFor(remark);
    this.#gaze = 'player';
    announcer.say(t('marge-says', { remark: remark.text }));
  }

  #wear({ subjects: [first] }: Occasion): void {
    const { seat, hand } = this.#table;
    const isChoosing = isMarge(seat) && hand.phase === 'to-shut';
    if (first) this.#expression = faceFor(first);
    else this.#expression = isChoosing ? 'thinking' : onlookersFace(this.#table);
  }

  #move(gaze: Gaze, name: Gesture | undefined): void {
    // With no motion to follow, her eyes would only flicker.
    if (this.#services.preferences.durations.throw === 0) return;
    this.#gaze = gaze;
    if (name) this.#gesture = { name };
  }

  #stands(then: TableAt): boolean {
    const { shown } = this.#table;
    return stillStands(then, shown, shown.flying !== undefined);
  }
}

import { allowsHelp } from '../../../../shared/cup/ties.ts';
import { duelOf, type Duel } from '../../../../shared/duels/duel.ts';
import { itemAt } from '../../../../shared/lists.ts';
import type { DiceCount } from '../../../../shared/rules/dice.ts';
import { seatOf, type Game } from '../../../../shared/rules/game.ts';
import { isOver, type Hand } from '../../../../shared/rules/hand.ts';
import type { Choice, Deed, Seat } from '../../../../shared/rules/record.ts';
import { has, NO_TILES, without } from '../../../../shared/rules/tiles.ts';
import { positionOf, type Position } from '../../../../shared/strategy/options.ts';
import { deedFor } from '../../../../shared/strategy/play-out.ts';
import { handToResume, selectionToResume, withBookmark } from '../../../services/play/bookmarks.ts';
import type { Services } from '../../../services/index.ts';
import { BRISKLY, READING_TIME, RESULT_GUARD_MS } from '../../../services/play/pace.ts';
import { TileSelection } from '../../../services/play/tile-selection.ts';
import { selectionNews } from '../../../words/box.ts';
import type { Objection } from '../../../words/table/prompts.ts';
import { SUMS } from '../../../words/table/own-sums.ts';
import { HelpTaken } from '../coaching/help-taken.ts';
import { OwnSums, type SumEvent } from '../sums/own-sums.ts';
import { gameAsKnown } from '../sums/game-as-known.ts';
import { isThrough } from '../tie/terms.ts';
import { beatsOfMove, handoverBeat, takeBackBeat, type Beat } from './beats.ts';
import { diceAllowedFor, isForegone, ownChoice, tutorWouldQuery } from './deciders.ts';
import { DiceEntry } from './dice-entry.ts';
import { PressGuard } from './press-guard.ts';
import { atRest, handOf, stageOf, type Shown, type Stage } from './shown.ts';
import { moveToLift, watchSparing } from './spared-presses.ts';
import { Timeline } from './timeline.ts';

export type TableEvent =
  | Beat['kind']
  | SumEvent
  | 'arrive'
  | 'enter'
  | 'hint'
  | 'objection'
  | 'describe'
  /** Something needs drawing, and nothing needs saying. */
  | 'redraw';

const NOTHING_TO_ROLL: Partial<Record<Stage, Objection>> = {
  'to-enter': 'enter-faces',
  'to-shut': 'shut-owed',
  'to-score': 'score-owed',
  opponent: 'opponents-turn',
};

/** Turns presses and an opponent's choices into moves, and hands each move to the timeline to show. */
export class TableController {
  readonly selection: TileSelection;
  readonly entry: DiceEntry;
  readonly sums: OwnSums;
  /** It has all the rivals' scores. Only those of the rounds on the slate may be shown. */
  readonly duel: Duel | undefined;
  objection: Objection | undefined;
  /** A costly choice that the tutor is holding. */
  held: Choice | undefined;
  readonly #services: Services;
  readonly #gameId: string;
  readonly #timeline: Timeline;
  readonly #listener: (event: TableEvent) => void;
  readonly #guard: PressGuard;
  readonly #help: HelpTaken;

  constructor(
    services: Services,
    gameId: string,
    listener: (event: TableEvent) => void,
    isMargeSpeaking: () => boolean,
  ) {
    this.#services = services;
    this.#gameId = gameId;
    this.#listener = listener;
    this.selection = new TileSelection(services, (tiles, roll) =>
      this.sums.hidesRoll ? SUMS.picked(tiles) : selectionNews(tiles, roll),
    );
    this.entry = new DiceEntry(services, {
      game: () => this.#game,
      diceAllowed: () => this.diceAllowed,
      isOwnSums: () => this.sums.applies,
      roll: (dice) => this.#move({ kind: 'roll', dice }),
      takeBackRoll: () => this.#takeBackRoll(),
      object: (reason) => this.#object(reason),
      onFaces: () => this.#tell('enter'),
    });
    this.#guard = new PressGuard(services.clock, () => listener('redraw'));
    const game = this.#game;
    this.duel = duelOf(game.header, services.challenges.shownOn(gameId));
    const { handsShown } = services.preferences.settings;
    const index = handToResume(game, handsShown);
    const shown = atRest(gameAsKnown(game, index), index);
    this.selection.tiles = selectionToResume(shown.game, handsShown);
    this.#timeline = new Timeline(services, shown, {
      onBeat: (beat) => this.#onBeat(beat),
      onRest: () => this.#carryOn(),
      tempo: () => {
        if (this.stage === 'handover' && isMargeSpeaking()) return READING_TIME;
        return this.stage === 'opponent' && isForegone(this.position) ? BRISKLY : 1;
      },
    });
    this.sums = new OwnSums(services, {
      game: () => this.#game,
      timeline: this.#timeline,
      unselect: () => this.#unselect(),
      tell: (event) => this.#tell(event),
    });
    this.#help = new HelpTaken(services, {
      game: () => this.#game,
      isDeciding: () => this.isDeciding,
      timeline: this.#timeline,
      sums: this.sums,
    });
  }

  /** Gives the function that stops it, after which nothing of this game can reach the next. */
  start(): () => void {
    const { preferences } = this.#services;
    const stopWatching = preferences.watch(() => {
      this.sums.followSetting();
      this.#help.noteOdds();
    });
    const stopSparing = watchSparing(preferences, () => this.#sparePresses());
    this.#tell('arrive');
    this.#help.noteOdds();
    this.#carryOn();
    return () => {
      stopWatching();
      stopSparing();
      this.#timeline.stop();
      this.#guard.drop();
      this.entry.stop();
    };
  }

  get shown(): Shown {
    return this.#timeline.shown;
  }

  get beatLength(): number {
    return this.#timeline.beatLength;
  }

  get hand(): Hand {
    return handOf(this.shown);
  }

  get seat(): Seat {
    return seatOf(this.shown.game.header, this.hand);
  }

  get stage(): Stage {
    return stageOf(this.shown);
  }

  get position(): Position {
    return positionOf(this.shown.game, this.hand);
  }

  get diceAllowed(): readonly DiceCount[] {
    return diceAllowedFor(this.seat, this.position);
  }

  /** Whether a person, not an opponent, has the next decision. */
  get isDeciding(): boolean {
    return this.stage !== 'result' && !isOver(this.hand) && this.seat.kind !== 'opponent';
  }

  get showsOdds(): boolean {
    return this.#help.showsOdds;
  }

  /** Whether the main button would do nothing now. */
  get isGuarded(): boolean {
    return this.#guard.isUp || (isOver(this.hand) && this.#timeline.isBehind);
  }

  /** Whether a click that was hurrying the last throw along may still be on its way. */
  get isResultNew(): boolean {
    const canHurry = this.#services.preferences.settings.pace !== 'instant';
    return canHurry && this.stage === 'result' && this.#guard.isUp;
  }

  get canShut(): boolean {
    if (this.sums.hidesRoll) return this.stage === 'to-shut' && this.selection.tiles !== NO_TILES;
    return this.stage === 'to-shut' && this.selection.choiceAt(this.position) !== undefined;
  }

  /** The most that may be rolled, which is what the main key rolls. */
  get usualDice(): DiceCount {
    return itemAt(this.diceAllowed, -1);
  }

  /** The main key: the obvious next thing. */
  next(): void {
    const { stage } = this;
    if (stage === 'opponent') return this.#timeline.hurry();
    if (this.#onlyCatchesUp()) return;
    if (stage === 'to-roll') this.roll(this.usualDice);
    else if (stage === 'to-shut') this.#shut();
    else if (stage === 'to-score') this.sums.reopen();
    else if (stage === 'to-enter') void this.entry.confirm();
    else if (isThrough(this.shown, this.duel)) void this.#services.navigation.go({ screen: 'cup' });
    else if (stage === 'result') void this.#services.launcher.playAgain(this.shown.game.header);
    else this.#handOver();
  }

  /** The baize is the main key, but it throws the dice that lie on it: after one die, one again. */
  pressBaize(): void {
    const hasOneDie = this.stage === 'to-roll' && this.hand.turns.at(-1)?.dice.length === 1;
    if (hasOneDie) this.roll(1);
    else this.next();
  }

  roll(count: DiceCount): void {
    if (this.stage === 'opponent') return this.#object('opponents-turn');
    if (this.#onlyCatchesUp()) return;
    if (this.stage !== 'to-roll') this.#object(NOTHING_TO_ROLL[this.stage] ?? 'box-finished');
    else if (this.diceAllowed.includes(count)) this.#choose({ kind: 'dice', count });
    else this.#object(count === 1 ? 'two-dice-only' : 'one-die-only');
  }

  toggle(tile: number): void {
    const before = this.selection.tiles;
    if (this.stage !== 'opponent') this.#timeline.catchUp();
    if (this.stage === 'to-roll') return this.#object('roll-first');
    // Landing the dice may have lifted this very tile, which the press must not put back.
    if (this.stage !== 'to-shut' || has(without(this.selection.tiles, before), tile)) return;
    this.selection.toggle(this.position, tile);
    this.#tell('redraw');
    if (this.#shutsByItself) this.#shut();
    else this.#bookmark();
  }

  clear(): void {
    if (this.stage !== 'to-shut') return this.entry.clear();
    this.selection.clear(this.position);
    this.#bookmark();
    this.#tell('redraw');
  }

  sayStuck(): void {
    if (this.sums.applies && !this.#onlyCatchesUp()) this.sums.sayStuck();
  }

  hint(): void {
    if (this.stage !== 'opponent') this.#timeline.catchUp();
    if (!this.isDeciding) return;
    if (this.sums.isAsking) return this.sums.countOut();
    if (this.sums.isStuck) return this.sums.reopen();
    if (!allowsHelp(this.#game.header.tie)) return this.#object('no-help');
    if (this.position.roll === null && this.diceAllowed.length === 1)
      return this.#object('nothing-to-hint');
    if (this.#help.takeHint(() => this.hint())) this.#tell('hint');
  }

  describe(): void {
    this.#tell('describe');
  }

  answerTutor(answer: 'think' | 'show' | 'play'): void {
    const { held } = this;
    this.held = undefined;
    if (held && answer === 'play') return this.#carryOut(held);
    this.#unselect();
    if (answer === 'show') this.hint();
    else this.#tell('redraw');
  }

  /** As the engine has it, which may be ahead of what is shown. */
  get #game(): Game {
    return this.#services.games.game(this.#gameId);
  }

  get #shutsByItself(): boolean {
    return this.#services.preferences.settings.shutWhenExact && !this.sums.applies && this.canShut;
  }

  /** A press must not act on a roll or a score that the player has not seen yet. */
  #onlyCatchesUp(): boolean {
    const isTooSoon = this.stage === 'throwing' || this.isGuarded;
    this.#timeline.catchUp();
    return isTooSoon;
  }

  #shut(): void {
    const choice = this.selection.choiceAt(this.position);
    if (choice) this.#choose(choice);
    else if (this.sums.isAsking && this.canShut) this.sums.offerWrongTiles(this.selection.tiles);
    else this.#object('shut-owed');
  }

  #choose(choice: Choice): void {
    if (!this.#help.hasTutor || !tutorWouldQuery(this.hand, this.position, choice))
      return this.#carryOut(choice);
    this.#help.take({ kind: 'tutor', first: choice });
    this.held = choice;
    this.#tell('redraw');
  }

  #carryOut(choice: Choice | undefined): void {
    const deed = choice && deedFor(this.shown.game, choice);
    if (deed) this.#move(deed);
  }

  #move(deed: Deed): void {
    // A game that has just been abandoned stays on the table until the next one is ready.
    if (this.#game.status !== 'open') return;
    const after = this.#services.games.play(this.#gameId, deed, ...this.sums.notesOn(deed));
    this.selection.reset();
    this.#timeline.play(beatsOfMove(this.shown, gameAsKnown(after, this.shown.index)));
  }

  #takeBackRoll(): void {
    const before = this.#game;
    const after = this.#services.games.play(this.#gameId, { kind: 'take-back' });
    this.selection.reset();
    this.#guard.drop();
    this.#timeline.rewind(takeBackBeat(before, after));
    this.#bookmark();
  }

  #handOver(): void {
    this.#timeline.play([handoverBeat(this.shown)]);
    this.#bookmark();
  }

  #unselect(): void {
    this.selection.reset();
    this.#bookmark();
  }

  #bookmark(): void {
    const { preferences } = this.#services;
    const { handsShown } = preferences.settings;
    const { game, index } = this.shown;
    preferences.set({ handsShown: withBookmark(handsShown, game, index, this.selection.tiles) });
  }

  /** Whatever happens next by itself, if anything does. */
  #carryOn(): void {
    if (this.sums.followSetting()) return;
    if (this.stage === 'handover') {
      this.#timeline.pause('handover', () => {
        this.#raiseGuard();
        this.#handOver();
      });
    } else if (this.stage === 'opponent') {
      this.#timeline.pause(this.position.roll === null ? 'beforeRoll' : 'beforeShut', () =>
        this.#carryOut(ownChoice(this.seat, this.position)),
      );
    } else if (moveToLift(this.#services.preferences, this.position)) this.#sparePresses();
  }

  #sparePresses(): void {
    if (this.stage !== 'to-shut' || this.sums.applies) return;
    const move = moveToLift(this.#services.preferences, this.position);
    if (move) this.selection.select(this.position, move);
    this.#tell('redraw');
    if (!this.#shutsByItself) return;
    this.#timeline.pause('lift', () => {
      if (!this.#shutsByItself) return;
      this.#raiseGuard();
      this.#shut();
    });
  }

  #onBeat({ kind }: Beat): void {
    if (kind === 'chalk' || kind === 'result') this.#raiseGuard();
    this.#help.noteOdds();
    this.#tell(kind);
  }

  #raiseGuard(): void {
    const { guard } = this.#services.preferences.durations;
    this.#guard.raise(this.stage === 'result' ? RESULT_GUARD_MS : guard);
  }

  #object(reason: Objection): void {
    this.objection = reason === 'shut-owed' && this.sums.hidesRoll ? 'answer-owed' : reason;
    this.#tell('objection');
  }

  #tell(event: TableEvent): void {
    if (event !== 'objection') this.objection = undefined;
    this.#listener(event);
  }
}

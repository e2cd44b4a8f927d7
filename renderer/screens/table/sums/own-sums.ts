import type { SumDeed } from '../../../../shared/rules/answers.ts';
import { total } from '../../../../shared/rules/dice.ts';
import { seatOf, type Game } from '../../../../shared/rules/game.ts';
import { isOver, type Hand } from '../../../../shared/rules/hand.ts';
import { questionOf, type SumQuestion } from '../../../../shared/rules/own-sums.ts';
import { hasOwner, type Deed } from '../../../../shared/rules/record.ts';
import { scoreFor } from '../../../../shared/rules/rules.ts';
import { fits, type Tiles } from '../../../../shared/rules/tiles.ts';
import { parseScore } from '../../../../shared/rules/typed-score.ts';
import type { Services } from '../../../services/index.ts';
import { endingBeats } from '../play/beats.ts';
import { handOf } from '../play/shown.ts';
import type { Timeline } from '../play/timeline.ts';
import { gameAsKnown } from './game-as-known.ts';

/** `stuck` is said rightly, and `second-go` follows a wrong answer. */
export type SumEvent = 'second-go' | 'count-out' | 'stuck' | 'not-a-score' | 'redraw';

interface Table {
  /** As the engine has it. */
  game(): Game;
  readonly timeline: Timeline;
  /** Puts the lifted tiles back. */
  unselect(): void;
  tell(event: SumEvent): void;
}

/** Do your own sums: puts each roll as a question, and takes the answers. The record holds all of it. */
export class OwnSums {
  /** Whether what was last offered as the score was no number. That is not a go. */
  wasNoScore = false;
  readonly #services: Services;
  readonly #table: Table;
  /** Whether the player has closed the dialog that the question now calls for. */
  #isPutAside = false;

  constructor(services: Services, table: Table) {
    this.#services = services;
    this.#table = table;
  }

  /** Whether the hand on the table is one that its player adds up. Other seats are told their sums. */
  get applies(): boolean {
    const { household, preferences } = this.#services;
    const seat = seatOf(this.#table.timeline.shown.game.header, this.#hand);
    const isTheirs =
      seat.kind === 'owner' || (seat.kind === 'friend' && seat.person === household.playing.id);
    return preferences.settings.ownSums && isTheirs;
  }

  /** They would say whether a roll fits. In the owner's game, they do not come and go with each turn. */
  get hidesOdds(): boolean {
    const { ownSums } = this.#services.preferences.settings;
    return this.applies || (ownSums && hasOwner(this.#table.timeline.shown.game.header));
  }

  /** Whether what the open tiles add up to is still the player's to find. */
  get hidesScore(): boolean {
    return this.applies && !isOver(this.#hand);
  }

  /** The same for the roll on the baize, until its pips have been counted out. */
  get hidesRoll(): boolean {
    const { phase, turns } = this.#hand;
    const sums = phase === 'to-shut' ? turns.at(-1)?.sums : undefined;
    return this.hidesScore && !sums?.roll.isCountedOut && !sums?.isWithdrawn;
  }

  get question(): SumQuestion | undefined {
    return this.hidesScore ? questionOf(this.#hand) : undefined;
  }

  /** Whether an answer would be a first or a second go. */
  get isAsking(): boolean {
    return this.question?.isCountedOut === false;
  }

  get dialog(): 'score' | 'count-out' | undefined {
    const { question } = this;
    if (!question || this.#isPutAside) return undefined;
    if (question.isCountedOut) return 'count-out';
    return question.about === 'score' ? 'score' : undefined;
  }

  /** Only for after the pips have been counted out. */
  get isStuck(): boolean {
    const hand = this.#hand;
    return hand.phase === 'to-shut' && !fits(hand.open, total(hand.dice));
  }

  /** What goes into the record with a move, in the same save. */
  notesOn({ kind }: Deed): SumDeed[] {
    this.#isPutAside = this.wasNoScore = false;
    return kind === 'roll' && this.applies ? [{ kind: 'own-sums' }] : [];
  }

  /**
   * Puts or withdraws the question of the roll on the table, if the setting has changed since.
   * @returns whether that has ended the hand
   */
  followSetting(): boolean {
    const { timeline } = this.#table;
    const game = this.#table.game();
    const hand = this.#hand;
    const isAtRest = !timeline.isBehind && game.actions === timeline.shown.game.actions;
    if (!isAtRest || hand.phase !== 'to-shut') return false;
    if (!this.applies && questionOf(hand)) this.#record({ kind: 'sums-shown' });
    else if (this.applies && !hand.turns.at(-1)?.sums) this.#record({ kind: 'own-sums' });
    return isOver(this.#hand);
  }

  offerWrongTiles(tiles: Tiles): void {
    this.#record({ kind: 'wrong-shut', tiles });
  }

  sayStuck(): void {
    const { question } = this;
    if (question?.about === 'roll' && (this.isAsking || this.isStuck))
      this.#record({ kind: 'stuck' });
    else if (question) this.reopen();
  }

  giveScore(typed: string): void {
    if (this.question?.about !== 'score' || !this.isAsking) return;
    const score = parseScore(typed);
    this.wasNoScore = score === undefined;
    if (score === undefined) this.#table.tell('not-a-score');
    else this.#record({ kind: 'score', score });
  }

  countOut(): void {
    if (this.isAsking) this.#record({ kind: 'count-pips' });
  }

  /** Closes the dialog. A count that has shown the answer gives it too. */
  goOn(): void {
    const { question } = this;
    const { rules } = this.#table.game().header;
    if (question?.isCountedOut && question.about === 'score')
      return this.#record({ kind: 'score', score: scoreFor(rules, this.#hand.open) });
    if (question?.isCountedOut && this.isStuck) return this.#record({ kind: 'stuck' });
    this.#isPutAside = true;
    this.#table.tell('redraw');
  }

  reopen(): void {
    this.#isPutAside = false;
    this.#table.tell('redraw');
  }

  get #hand(): Hand {
    return handOf(this.#table.timeline.shown);
  }

  #record(deed: SumDeed): void {
    const { timeline } = this.#table;
    const { header, status } = this.#table.game();
    if (status === 'abandoned') return;
    const { index } = timeline.shown;
    const game = gameAsKnown(this.#services.games.play(header.id, deed), index);
    this.#isPutAside = this.wasNoScore = false;
    timeline.amend({ game });
    const isSetting = deed.kind === 'own-sums' || deed.kind === 'sums-shown';
    if (!isSetting || isOver(this.#hand)) this.#table.unselect();
    if (isOver(this.#hand)) timeline.play(endingBeats(index, game));
    else this.#table.tell(isSetting ? 'redraw' : this.#outcome());
  }

  #outcome(): SumEvent {
    const { question } = this;
    if (question?.isCountedOut) return 'count-out';
    return question?.wrong.length ? 'second-go' : 'stuck';
  }
}

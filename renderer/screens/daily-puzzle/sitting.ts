// One person at one puzzle: what is on the box, and what each press does to it.
import type { Refusal } from '../../../shared/bridge.ts';
import { puzzleMats } from '../../../shared/daily-puzzle/feats.ts';
import { hintFor, type RowHint } from '../../../shared/daily-puzzle/hints.ts';
import { PUZZLE_BOXES, type PuzzleBox, type PuzzleId } from '../../../shared/daily-puzzle/ids.ts';
import {
  afterHelp,
  afterMove,
  joinedByBox,
  medalOf,
  progressIn,
  type BoxProgress,
  type Medal,
} from '../../../shared/daily-puzzle/progress.ts';
import { rowOf } from '../../../shared/daily-puzzle/recipe.ts';
import {
  isOnCourse,
  legalMoves,
  openAfter,
  type RollRow,
} from '../../../shared/daily-puzzle/row.ts';
import { t, type Wording } from '../../../shared/language/translate.ts';
import type { MatId } from '../../../shared/mats/mats.ts';
import { SCORE } from '../../../shared/rules/goal.ts';
import { fits, NO_TILES, type Tiles } from '../../../shared/rules/tiles.ts';
import type { Position } from '../../../shared/strategy/options.ts';
import type { Services } from '../../services/index.ts';
import { TileSelection } from '../../services/play/tile-selection.ts';
import { clacksOf } from '../../services/sound/clacks.ts';
import { Watched } from '../../services/watched.ts';
import { listed, selectionNews, selectionText } from '../../words/box.ts';
import { hintText } from '../../words/daily-puzzle.ts';
import { sentences } from '../../words/formatting/format.ts';
import { matNews } from '../../words/mats/mat-names.ts';
import { SUMS } from '../../words/table/own-sums.ts';
import { storyOf } from './marges-story.ts';

type Needs = Pick<
  Services,
  'announcer' | 'bridge' | 'clock' | 'household' | 'preferences' | 'sounds'
>;

function earnedMats(known: readonly BoxProgress[]): MatId[] {
  return puzzleMats(known).flatMap(({ id, earned }) => (earned ? id : []));
}

export class PuzzleSitting extends Watched {
  readonly puzzle: PuzzleId;
  readonly selection: TileSelection;
  /** Every box that this person has begun, of any puzzle. Undefined until the store has answered. */
  known: readonly BoxProgress[] | undefined;
  trouble: Refusal | undefined;
  box: PuzzleBox = 1;
  hint: RowHint | undefined;
  /** Whether the box shows Marge's try, in place of the player's finished one. */
  showsMarge = false;
  /** Of the mats that the box on show has just earned. */
  matNews: Wording | undefined;
  readonly #needs: Needs;
  readonly #rows = new Map<PuzzleBox, RollRow>();
  /** Counts reads and steps, so that an answer which either has overtaken is dropped. */
  #changes = 0;
  /** The tiles last offered for this roll that did not make it. */
  #refused: Tiles | undefined;

  constructor(needs: Needs, puzzle: PuzzleId) {
    super();
    this.#needs = needs;
    this.puzzle = puzzle;
    this.selection = new TileSelection(needs, (tiles, roll) =>
      this.leavesSums ? SUMS.picked(tiles) : selectionNews(tiles, roll),
    );
  }

  get row(): RollRow {
    const row = this.#rows.get(this.box) ?? rowOf(this.puzzle, this.box);
    this.#rows.set(this.box, row);
    return row;
  }

  get progress(): BoxProgress {
    const progress = this.#stored(this.box);
    const moves = progress.doneOn === null ? this.#unfinished(progress) : progress.moves;
    return { ...progress, moves };
  }

  get medal(): Medal | undefined {
    return medalOf(this.#stored(this.box));
  }

  /** A wrong move that still stands is not given away. One from another computer's try is. */
  get isForSilver(): boolean {
    const { isHelped, hasErred, moves } = this.progress;
    return isHelped || (hasErred && isOnCourse(this.row, moves));
  }

  /** Its roll is null once the box is done. */
  get position(): Position {
    const { row, medal } = this;
    const { moves } = this.progress;
    const roll = medal ? null : (row.rolls[moves.length] ?? null);
    return { rules: row.rules, goal: SCORE, open: openAfter(row, moves), roll };
  }

  get isStuck(): boolean {
    const { open, roll } = this.position;
    return roll !== null && !fits(open, roll);
  }

  get canShut(): boolean {
    return this.selection.choiceAt(this.position) !== undefined;
  }

  /** Do your own sums. The rolls are still given as totals, since they are the puzzle. */
  get leavesSums(): boolean {
    return this.#needs.preferences.settings.ownSums;
  }

  /** How the picked tiles stand against the roll. */
  get prompt(): string {
    const { roll } = this.position;
    const { tiles } = this.selection;
    if (roll === null) return '';
    if (this.isStuck) return t('puzzle-stuck', { roll });
    if (!this.leavesSums) return selectionText(tiles, roll);
    const isRefused = tiles !== NO_TILES && tiles === this.#refused;
    return isRefused ? SUMS.whatWasWrong({ kind: 'wrong-shut', tiles }) : SUMS.picked(tiles);
  }

  get canTakeBack(): boolean {
    return !this.medal && this.progress.moves.length > 0;
  }

  /** The next that is not done, going round from the one on show. */
  get nextBox(): PuzzleBox | undefined {
    const others = PUZZLE_BOXES.filter((box) => box !== this.box && !medalOf(this.#stored(box)));
    return others.find((box) => box > this.box) ?? others[0];
  }

  /** Also for when the store has changed behind the page. */
  async load(): Promise<void> {
    const change = ++this.#changes;
    const answer = await this.#needs.bridge.readPuzzleBoxes();
    if (change !== this.#changes) return;
    const isFirst = !this.known;
    this.known = answer.ok ? answer.value : undefined;
    this.trouble = answer.ok ? undefined : answer.refusal;
    if (isFirst && answer.ok) return this.open(this.#boxToResume());
    this.#settle();
  }

  open(box: PuzzleBox): void {
    this.box = box;
    this.showsMarge = false;
    this.matNews = undefined;
    this.#settle();
    const teaching = !this.medal && this.progress.steps === 0 && t('puzzle-teaching');
    const name = t('puzzle-box-said', { box: t(`puzzle-box-${box}`) });
    const rolls = t('puzzle-rolls-said', { rolls: this.row.rolls.join(', ') });
    this.#needs.announcer.say(sentences(name, teaching, rolls, this.#news()));
  }

  toggle(tile: number): void {
    if (!this.isStuck) this.selection.toggle(this.position, tile);
    const { shutWhenExact } = this.#needs.preferences.settings;
    if (this.canShut && shutWhenExact && !this.leavesSums) this.shut();
    this.changed();
  }

  clear(): void {
    this.selection.clear(this.position);
    this.changed();
  }

  shut(): void {
    const { announcer, clock, household, preferences, sounds } = this.#needs;
    const move = this.selection.tiles;
    if (!this.canShut) {
      this.#refused = move;
      announcer.say(this.prompt);
      return this.changed();
    }

    const before = this.known ?? [];
    this.#step(afterMove(this.progress, this.row, move, clock.now()));
    if (this.medal) {
      const old = earnedMats(before);
      const mats = earnedMats(this.known ?? []).filter((id) => !old.includes(id));
      if (mats.length > 0) this.matNews = () => matNews(mats, household.playing.isChild);
    }
    const { fall } = preferences.durations;
    const ending = this.medal ? 'win' : this.isStuck && 'stuck';
    sounds.play([
      ...clacksOf(move, fall),
      ...(ending ? [{ kind: ending, at: 2 * fall } as const] : []),
    ]);
    announcer.say(sentences(this.#news(), this.matNews?.()));
  }

  takeBack(): void {
    this.#goBack(this.progress.moves.length - 1, t('puzzle-took-back'));
  }

  startAgain(): void {
    this.#goBack(0, t('puzzle-started-again'));
  }

  askHint(): void {
    if (this.medal) return;
    const { progress, row } = this;
    if (!this.hint) this.#step(afterHelp(progress, progress.moves.length, this.#needs.clock.now()));
    this.hint = hintFor(row, progress.moves);
    this.#needs.announcer.say(hintText(this.hint));
  }

  showMarge(isShown: boolean): void {
    this.showsMarge = isShown;
    if (isShown) this.#needs.announcer.say(storyOf(this.row).text);
    this.changed();
  }

  describe(): void {
    const { open, roll } = this.position;
    if (roll === null) return this.#needs.announcer.say(this.#news());
    const toCome = this.row.rolls.slice(this.progress.moves.length + 1);
    this.#needs.announcer.say(
      sentences(
        t('puzzle-position', { ...listed(open), roll }),
        toCome.length > 0
          ? t('puzzle-to-come', { rolls: toCome.join(', ') })
          : t('puzzle-last-roll'),
      ),
    );
  }

  #stored(box: PuzzleBox): BoxProgress {
    return progressIn(this.known ?? [], this.puzzle, box);
  }

  #unfinished({ moves }: BoxProgress): BoxProgress['moves'] {
    return legalMoves(this.row, moves).slice(0, this.row.rolls.length - 1);
  }

  #boxToResume(): PuzzleBox {
    const owed = PUZZLE_BOXES.filter((box) => !medalOf(this.#stored(box)));
    return owed.find((box) => this.#stored(box).steps > 0) ?? owed[0] ?? 3;
  }

  #news(): string {
    const { medal, position } = this;
    if (medal) return t(`puzzle-won-${medal}`);
    const roll = position.roll ?? 0;
    if (this.isStuck) return sentences(t('puzzle-stuck', { roll }), t('puzzle-way-out'));
    return t('puzzle-next-roll', { roll });
  }

  #goBack(kept: number, news: string): void {
    if (!this.canTakeBack) return;
    const wasSentBack = this.hint?.step === 'take-back';
    this.#step(afterHelp(this.progress, kept, this.#needs.clock.now()));
    // A hint to go back stays, and counts down, until it has been followed.
    const { moves } = this.progress;
    if (wasSentBack && !isOnCourse(this.row, moves)) this.hint = hintFor(this.row, moves);
    this.#needs.sounds.play([{ kind: 'sweep', at: 0 }]);
    this.#needs.announcer.say(sentences(news, this.#news()));
  }

  /** Main holds it from here, and tells of any trouble in saving it. */
  #step(progress: BoxProgress): void {
    this.#changes++;
    this.known = joinedByBox([...(this.known ?? []), progress]);
    void this.#needs.bridge.savePuzzleBox(progress);
    this.#settle();
  }

  #settle(): void {
    this.selection.reset();
    this.hint = this.#refused = undefined;
    this.changed();
  }
}

// The one contract between the processes. The preload's methods, main's handlers and the page's
// types all derive from these tables.
import * as v from 'valibot';
import { AmendmentSchema, type StruckGame } from './amendments.ts';
import type { Call, Notice } from './bridge-names.ts';
import { TABLE_COMMANDS, type Command } from './commands.ts';
import type { Naming } from './household/company.ts';
import type { CupRecord } from './cup/progress.ts';
import type { Form } from './form/form.ts';
import type { Dailies, DailyTotal, ParRecord } from './duels/daily.ts';
import { BoxProgressSchema } from './daily-puzzle/progress-schema.ts';
import type { BoxProgress } from './daily-puzzle/progress.ts';
import { DaysSchema, TakenChallengeSchema } from './duels/duel-schemas.ts';
import type { TakenChallenge } from './duels/duel.ts';
import { isNewHeardItem, MOST_HEARD_AT_ONCE, type HeardItem, type Hearings } from './heard.ts';
import { EVERY_MOOD } from './opponents/index.ts';
import type {
  Copy,
  ImportReport,
  Recovery,
  Task,
  Work,
  WorkRefusal,
  WorkResults,
} from './storage.ts';
import { PAGE_PARTS, type Words } from './language/languages.ts';
import type { MatStanding } from './mats/mats.ts';
import { ErasureSchema, JoinSchema, PersonSchema } from './household/people-schemas.ts';
import type { Household } from './household/people.ts';
import type { Region } from './language/region.ts';
import { RecollectionQuerySchema, type Recollection } from './recollection.ts';
import type { FriendNames } from './household/renames.ts';
import type { SoloGame } from './duels/replies.ts';
import type { Result } from './result.ts';
import { LONGEST_CODE } from './rules/box-code.ts';
import type { GameRefusal } from './rules/game.ts';
import { LONGEST_LINE } from './rules/line-fields.ts';
import { GameIdSchema, PersonIdSchema, RecordSchema, RulesSchema } from './rules/record-schema.ts';
import type { GameRecord } from './rules/record.ts';
import { SettingsSchema } from './settings-schema.ts';
import type { Settings } from './settings.ts';
import type {
  FallenRecord,
  Overview,
  PastMistake,
  Played,
  Rivalry,
  Statistics,
  Tallies,
} from './statistics/figures.ts';
import type { HistoryPage, RoundsPage } from './statistics/history.ts';
import type { HouseholdFigures } from './statistics/household.ts';
import {
  DatesSchema,
  DaySchema,
  FilterSchema,
  HistoryQuerySchema,
  RoundsQuerySchema,
  YearPictureSchema,
} from './statistics/query-schemas.ts';
import type { Records } from './statistics/record-book.ts';
import type { Sums } from './statistics/sums.ts';

const Nothing = v.undefined();
const text = (longest: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(longest));

/** What each call may carry. */
export const PAYLOADS = {
  readRegion: Nothing,
  readWords: v.picklist(PAGE_PARTS),
  household: Nothing,
  choosePerson: PersonIdSchema,
  savePerson: PersonSchema,
  joinPeople: JoinSchema,
  readSettings: Nothing,
  saveSettings: v.partial(SettingsSchema),
  overview: DaySchema,
  dailies: DaysSchema,
  parRecord: DaySchema,
  saveGame: RecordSchema,
  readGame: GameIdSchema,
  saveChallenge: TakenChallengeSchema,
  readChallenges: GameIdSchema,
  soloGames: v.strictObject({ rules: RulesSchema, code: text(2 * LONGEST_CODE) }),
  amend: AmendmentSchema,
  struckGames: Nothing,
  naming: Nothing,
  friendNames: Nothing,
  householdFigures: FilterSchema,
  othersDailies: DaysSchema,
  rivalry: v.strictObject({
    gameId: GameIdSchema,
    rules: RulesSchema,
    mood: v.picklist(EVERY_MOOD),
  }),
  recollection: RecollectionQuerySchema,
  fallenRecord: GameIdSchema,
  tallies: GameIdSchema,
  form: Nothing,
  statistics: FilterSchema,
  history: HistoryQuerySchema,
  roundHistory: RoundsQuerySchema,
  records: FilterSchema,
  played: DatesSchema,
  hasSums: Nothing,
  sums: DatesSchema,
  saveYearPicture: YearPictureSchema,
  pastMistakes: DaySchema,
  savePractice: v.strictObject({ exercise: text(60), day: DaySchema, right: v.boolean() }),
  exportRounds: Nothing,
  exportWorkbook: Nothing,
  backUp: Nothing,
  importBackup: Nothing,
  erase: ErasureSchema,
  cancelWork: Nothing,
  dataFolder: Nothing,
  showDataFolder: Nothing,
  offerCommands: v.pipe(
    v.array(v.picklist(TABLE_COMMANDS)),
    v.maxLength(TABLE_COMMANDS.length),
    v.readonly(),
  ),
  copyText: text(LONGEST_LINE),
  logError: text(8000),
  restoreBackup: text(200),
  storageStatus: Nothing,
  retrySaving: Nothing,
  dismissOutcome: Nothing,
  dismissRecovery: Nothing,
  mats: Nothing,
  readPuzzleBoxes: Nothing,
  savePuzzleBox: BoxProgressSchema,
  cup: Nothing,
  readHeard: Nothing,
  saveHeard: v.pipe(v.array(v.custom<HeardItem>(isNewHeardItem)), v.maxLength(MOST_HEARD_AT_ONCE)),
} as const satisfies Record<Call, v.GenericSchema>;

/** What each call gives back. Where that depends on a person, it is the one who is playing. */
interface Answers {
  readRegion: Region;
  readWords: Words;
  household: Household;
  choosePerson: null;
  savePerson: null;
  joinPeople: null;
  readSettings: Settings;
  saveSettings: null;
  overview: Overview;
  dailies: Dailies;
  parRecord: ParRecord;
  saveGame: null;
  readGame: GameRecord;
  saveChallenge: null;
  readChallenges: readonly TakenChallenge[];
  soloGames: readonly SoloGame[];
  amend: null;
  struckGames: readonly StruckGame[];
  naming: Naming;
  friendNames: FriendNames;
  householdFigures: HouseholdFigures;
  othersDailies: readonly DailyTotal[];
  rivalry: Rivalry;
  recollection: Recollection;
  fallenRecord: FallenRecord | null;
  tallies: Tallies;
  form: Form;
  statistics: Statistics;
  history: HistoryPage;
  roundHistory: RoundsPage;
  records: Records;
  played: readonly Played[];
  hasSums: boolean;
  sums: Sums;
  saveYearPicture: { readonly path: string };
  pastMistakes: readonly PastMistake[];
  savePractice: null;
  exportRounds: WorkResults['export'];
  exportWorkbook: WorkResults['export'];
  backUp: WorkResults['backUp'];
  importBackup: ImportReport;
  erase: null;
  cancelWork: null;
  dataFolder: {
    readonly path: string;
    readonly copies: readonly Copy[];
  };
  showDataFolder: null;
  offerCommands: null;
  copyText: null;
  logError: null;
  restoreBackup: ImportReport;
  storageStatus: StorageStatus;
  retrySaving: null;
  dismissOutcome: null;
  dismissRecovery: null;
  mats: readonly MatStanding[];
  readPuzzleBoxes: readonly BoxProgress[];
  savePuzzleBox: null;
  cup: CupRecord;
  readHeard: Hearings;
  saveHeard: null;
}

type SaveRefusal = GameRefusal | 'not-an-extension';
export type Refusal = 'bad-sender' | 'bad-payload' | 'no-such-game' | SaveRefusal | WorkRefusal;

/** How one of the player's tasks ended. */
export type TaskOutcome = {
  [Name in Task]: { readonly task: Name; readonly result: Result<WorkResults[Name], Refusal> };
}[Task];

/** All that the page shows of storage. Main holds it, so a page that reloads loses none of it. */
export interface StorageStatus {
  /** Why changes cannot be saved. Main keeps them, and keeps trying. */
  readonly trouble: Refusal | null;
  /** Why the automatic backups cannot be made. */
  readonly backupTrouble: Refusal | null;
  readonly unsaved: { readonly games: readonly GameRecord[]; readonly settings: Partial<Settings> };
  readonly work: Work | null;
  /** These two stay until they are dismissed. */
  readonly outcome: TaskOutcome | null;
  readonly recovery: Recovery | null;
}

export type Payload<Name extends Call> = v.InferOutput<(typeof PAYLOADS)[Name]>;
export type Answer<Name extends Call> = Result<Answers[Name], Refusal>;

/** What main tells the page unasked. */
export interface Notices {
  onCommand: Command;
  onStorage: StorageStatus;
  /** The computer has slept, and the page's timers with it. */
  onWake: null;
}

export type Bridge = {
  readonly [Name in Call]: (
    ...payload: Payload<Name> extends undefined ? [] : [Payload<Name>]
  ) => Promise<Answer<Name>>;
} & {
  /** Each returns the function that stops listening. */
  readonly [Name in Notice]: (listener: (notice: Notices[Name]) => void) => () => void;
};

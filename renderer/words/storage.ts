// The player's files: saving, long work, recovery, and the Your data tab.
import { html, nothing, type TemplateResult } from 'lit';
import type { TaskOutcome, Refusal, StorageStatus } from '../../shared/bridge.ts';
import { isWorkbook, ROWS_PER_SHEET } from '../../shared/spreadsheets.ts';
import type {
  Copy,
  ImportReport,
  Progress,
  Task,
  Work,
  WorkResults,
} from '../../shared/storage.ts';
import { number, plural, when } from './format.ts';
import type { News, Question } from './question.ts';
import { refusalText } from './refusals.ts';

export const WORK = {
  progress: 'Progress',
  cancel: 'Cancel',
  safeToQuit: 'It is safe to quit. This will start again next time.',
};

export const WORK_HEADINGS: Readonly<Record<Work['kind'], string>> = {
  export: 'Exporting your rounds',
  backUp: 'Backing up your games',
  import: 'Importing a backup',
  erase: 'Erasing your statistics',
  join: 'Counting their games again',
  upgrade: 'Updating your statistics',
  recover: 'Checking your history',
};

export const STAGES: Readonly<Record<Progress['stage'], string>> = {
  checking: 'Checking the file…',
  'backing-up': 'Making a backup…',
  importing: 'Replaying and merging games…',
  exporting: 'Writing rounds…',
  erasing: 'Erasing…',
  upgrading: 'Bringing games up to date…',
  salvaging: 'Reading what is left of a damaged file…',
  rebuilding: 'Counting every game again…',
};

export const TRY_AGAIN = 'Try again';

function consequenceOf(unsaved: StorageStatus['unsaved'] | 'refused'): string {
  if (unsaved === 'refused') return 'Your latest moves cannot be saved.';
  if (unsaved.games.length > 0) return 'Your latest moves are not saved yet.';
  return 'Games and settings cannot be saved.';
}

export function troubleText(
  cause: Refusal,
  unsaved: StorageStatus['unsaved'] | 'refused',
): TemplateResult {
  return html`<strong>${consequenceOf(unsaved)}</strong> ${refusalText(cause)} You can play on.`;
}

export function backupTroubleText(cause: Refusal): TemplateResult {
  return html`<strong>Your games are saved, but cannot be backed up.</strong>
    ${refusalText(cause)}`;
}

const DOUBTS = {
  damaged: 'The file is damaged. Every sound game in it was taken.',
  'no-log':
    'That file is a plain copy, not a backup. If the app was running when it was copied, its latest games are in the file that ends in -wal: put that beside it, and import it again.',
};

function describeImport(report: ImportReport): TemplateResult {
  const { added, advanced, unchanged, diverged, replaced, unreadable, doubt } = report;
  const line = (count: number, one: string, many: string): unknown =>
    count > 0 ? html`<p>${plural(count, one, many)}</p>` : nothing;
  return html`<p><strong>${plural(added, '# game was new.', '# games were new.')}</strong></p>
    ${line(unchanged, '# game was here already.', '# games were here already.')}
    ${line(advanced, '# game had got further in the backup, and caught up here.', '# games had got further in the backup, and caught up here.')}
    ${line(diverged, '# game went another way in the backup. Your way still counts, and the other is in History, struck out.', '# games went another way in the backup. Your ways still count, and the others are in History, struck out.')}
    ${line(replaced, '# game went another way in the backup, where it got further or was played first. That way now counts, and yours is in History, struck out.', '# games went another way in the backup, where they got further or were played first. Those ways now count, and yours are in History, struck out.')}
    ${doubt ? html`<p>${DOUBTS[doubt]}</p>` : nothing}
    ${line(unreadable, '# game could not be read.', '# games could not be read.')}`;
}

function exportAdvice({ path, rounds }: WorkResults['export']): string | null {
  if (isWorkbook(path)) {
    const sheets = Math.ceil(rounds / ROWS_PER_SHEET);
    return sheets > 1
      ? `One sheet takes ${number(ROWS_PER_SHEET)} rows, so they are on ${number(sheets)} sheets, oldest first.`
      : null;
  }
  return number(0.5, 1).includes('.')
    ? null
    : 'Its decimals have a point, which a spreadsheet in your region may take for text. If it does, save a workbook instead.';
}

function describeExport(exported: WorkResults['export']): TemplateResult {
  const advice = exportAdvice(exported);
  return html`<p>
      ${plural(exported.rounds, '# row, for the one box played, went to this file:', '# rows, one for each box played, went to this file:')}
      <code>${exported.path}</code>
    </p>
    ${advice ? html`<p>${advice}</p>` : nothing}`;
}

const HEADINGS: Readonly<Record<Task, { done: string; failed: string }>> = {
  export: { done: 'Rounds exported', failed: 'Nothing was exported' },
  backUp: { done: 'Backup made', failed: 'No backup was made' },
  import: { done: 'Backup imported', failed: 'Nothing was imported' },
  erase: { done: 'Statistics erased', failed: 'Nothing was erased' },
  join: { done: 'Games counted again', failed: 'Nothing was changed' },
};

function describeOutcome({ task, result }: TaskOutcome): News['body'] {
  if (!result.ok) return refusalText(result.refusal);
  switch (task) {
    case 'export':
      return describeExport(result.value);
    case 'backUp':
      return html`<p>Every game is in <code>${result.value.path}</code>.</p>
        <p>
          ${plural(result.value.games, 'It has been read back, and holds # game.', 'It has been read back, and holds # games.')}
        </p>`;
    case 'import':
      return describeImport(result.value);
    case 'erase':
      return 'To bring them back, restore the backup from before erasing, under Your data.';
    case 'join':
      return 'No game has been changed, so this can be undone.';
  }
}

export function outcomeNews(outcome: TaskOutcome): News {
  const { done, failed } = HEADINGS[outcome.task];
  return { heading: outcome.result.ok ? done : failed, body: describeOutcome(outcome) };
}

const COPY_NAMES: Readonly<Record<Copy['reason'], (time: string) => string>> = {
  current: (time) => `${time}, kept current`,
  daily: (time) => `${time}, daily`,
  'before-upgrade': (time) => `${time}, before an upgrade`,
  'before-import': (time) => `${time}, before an import`,
  'before-erase': (time) => `${time}, before erasing`,
  damaged: (time) => `${time}, set aside in a recovery`,
};

export function copyName(copy: Copy): string {
  return COPY_NAMES[copy.reason](when(copy));
}

export function restoreQuestion(copy: Copy): Question {
  return {
    heading: 'Restore this backup?',
    body: html`<p><strong>${copyName(copy)}</strong></p>
      <p>
        Its games will be added to yours, with any that you have erased since. None is removed.
      </p>`,
    answers: { yes: 'Restore', no: 'Not now' },
  };
}

const ERASING_ALL = {
  alone: {
    heading: 'Erase all statistics?',
    consequence:
      'Every game, finished or not, your puzzles and your practice will be erased. Your beer mats go with them, and Marge’s story starts again. Your settings stay.',
  },
  household: {
    heading: 'Erase everyone’s statistics?',
    consequence:
      'Everyone’s games, puzzles, practice and beer mats will be erased, and Friends games too. Marge’s story starts again. The people and their settings stay.',
  },
};

export function eraseQuestion(remaining: readonly Copy[], people: number): Question {
  const { heading, consequence } = people > 1 ? ERASING_ALL.household : ERASING_ALL.alone;
  return {
    heading,
    body: html`<p>${consequence}</p>
      ${
        remaining.length > 0
          ? html`<p>A backup is made first. It remains in the data folder, along with these:</p>
              <ul class="small">
                ${remaining.map((copy) => html`<li>${copyName(copy)}</li>`)}
              </ul>`
          : html`<p>A backup is made first. It remains in the data folder.</p>`
      }
      <p>Backups that you made yourself are not touched.</p>`,
    answers: { yes: 'Erase everything', no: 'Keep them' },
    isDrastic: true,
  };
}

export const YOUR_DATA = {
  moving: {
    heading: 'Back up and move',
    text: 'A backup is one file with every game in it. Importing merges, so two computers’ histories combine and nothing here is lost.',
    backUp: 'Back up…',
    import: 'Import a backup…',
  },
  spreadsheet: {
    heading: 'Spreadsheet',
    text: 'Every round as a row: in a workbook (.xlsx) for Excel or LibreOffice, or exported as plain CSV.',
    workbook: 'Save a workbook…',
    export: 'Export rounds…',
  },
  folder: {
    heading: 'On this computer',
    text: (path: string | undefined): TemplateResult =>
      html`Nothing leaves it. Your games are in <code>${path}</code>.`,
    show: 'Show the data folder',
    notShown: {
      heading: 'The folder could not be shown',
      body: 'No file manager would open it. Its path is on this page.',
    },
  },
  backups: {
    heading: 'Automatic backups',
    text: 'One takes each game as it ends, and another is made on each day that you play. They share a disk with your games, so keep one of your own elsewhere.',
    columns: { made: 'Made', games: 'Games', action: 'Action' },
    uncounted: 'Unknown',
    restore: 'Restore',
  },
  afresh: {
    heading: 'Start afresh',
    text: 'Erase every game. A backup is made first.',
    erase: 'Erase all statistics…',
  },
};

// The player's files: trouble with saving, long work, and backups.
import { html, nothing, type TemplateResult } from 'lit';
import type { TaskOutcome, Refusal, StorageStatus } from '../../../shared/bridge.ts';
import { t } from '../../../shared/language/translate.ts';
import { isWorkbook, ROWS_PER_SHEET } from '../../../shared/spreadsheets.ts';
import type { Copy, ImportReport, Work, WorkResults } from '../../../shared/storage.ts';
import { number, sentences, when } from '../formatting/format.ts';
import type { News, Question } from '../question.ts';
import { refusalText } from '../refusals.ts';
import { rich } from '../formatting/rich.ts';

function workId<Kind extends Work['kind']>(
  kind: Kind,
): `work-${Exclude<Kind, 'backUp'> | 'back-up'}` {
  return `work-${kind === 'backUp' ? 'back-up' : (kind as Exclude<Kind, 'backUp'>)}`;
}

export function workHeading(kind: Work['kind']): string {
  return t(workId(kind));
}

function consequenceOf(unsaved: StorageStatus['unsaved'] | 'refused'): string {
  if (unsaved === 'refused') return t('storage-refused');
  return t(unsaved.games.length > 0 ? 'storage-unsaved' : 'storage-cannot-save');
}

export function troubleText(
  cause: Refusal,
  unsaved: StorageStatus['unsaved'] | 'refused',
): TemplateResult {
  return html`<strong>${consequenceOf(unsaved)}</strong> ${refusalText(cause)}
    ${t('storage-play-on')}`;
}

export function backupTroubleText(cause: Refusal): TemplateResult {
  return html`<strong>${t('storage-cannot-back-up')}</strong> ${refusalText(cause)}`;
}

function describeImport(report: ImportReport): TemplateResult {
  const line = (fate: Exclude<keyof ImportReport, 'doubt' | 'puzzleBoxes'>): unknown =>
    report[fate] > 0 ? html`<p>${t(`import-${fate}`, { games: report[fate] })}</p>` : nothing;
  const { added, puzzleBoxes: boxes } = report;
  const brought = sentences(
    (added > 0 || boxes === 0) && t('import-added', { games: added }),
    boxes > 0 && t('import-puzzle-boxes', { boxes }),
  );
  return html`<p><strong>${brought}</strong></p>
    ${line('unchanged')} ${line('advanced')} ${line('diverged')} ${line('replaced')}
    ${report.doubt ? html`<p>${t(`import-doubt-${report.doubt}`)}</p>` : nothing}
    ${line('unreadable')}`;
}

function exportAdvice({ path, rounds }: WorkResults['export']): string | null {
  if (isWorkbook(path)) {
    const sheets = Math.ceil(rounds / ROWS_PER_SHEET);
    return sheets > 1 ? t('export-sheets', { rows: ROWS_PER_SHEET, sheets }) : null;
  }
  return number(0.5, 1).includes('.') ? null : t('export-decimals');
}

function describeExport(exported: WorkResults['export']): TemplateResult {
  const [advice, path] = [exportAdvice(exported), html`<code>${exported.path}</code>`];
  return html`<p>${rich('export-rows', { rows: exported.rounds, path })}</p>
    ${advice ? html`<p>${advice}</p>` : nothing}`;
}

function describeBackup({ path, games }: WorkResults['backUp']): TemplateResult {
  return html`<p>${rich('backup-place', { path: html`<code>${path}</code>` })}</p>
    <p>${t('backup-checked', { games })}</p>`;
}

function describeOutcome({ task, result }: TaskOutcome): News['body'] {
  if (!result.ok) return refusalText(result.refusal);
  switch (task) {
    case 'export':
      return describeExport(result.value);
    case 'backUp':
      return describeBackup(result.value);
    case 'import':
      return describeImport(result.value);
    case 'erase':
    case 'join':
      return t(`work-${task}-undo`);
  }
}

export function outcomeNews(outcome: TaskOutcome): News {
  const work = workId(outcome.task);
  const heading = t(outcome.result.ok ? `${work}-done` : `${work}-failed`);
  return { heading, body: describeOutcome(outcome) };
}

export function copyName(copy: Copy): string {
  return t('backup-name', { reason: copy.reason, when: when(copy) });
}

export function restoreQuestion(copy: Copy): Question {
  return {
    heading: t('restore-heading'),
    body: html`<p><strong>${copyName(copy)}</strong></p>
      <p>${t('restore-body')}</p>`,
    answers: { yes: t('restore-yes'), no: t('restore-no') },
  };
}

export function eraseQuestion(remaining: readonly Copy[], people: number): Question {
  const isHousehold = people > 1;
  const copies = html`<ul class="small">
    ${remaining.map((copy) => html`<li>${copyName(copy)}</li>`)}
  </ul>`;
  return {
    heading: t('erase-all-heading', { isHousehold }),
    body: html`<p>${t('erase-all-body', { isHousehold })}</p>
      <p>${t('erase-all-backup', { others: remaining.length })}</p>
      ${remaining.length > 0 ? copies : nothing}
      <p>${t('erase-all-own-backups')}</p>`,
    answers: { yes: t('erase-all-yes'), no: t('erase-all-no') },
    isDrastic: true,
  };
}

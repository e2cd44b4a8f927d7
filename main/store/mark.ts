// Former names, for the files that have yet to import `history-version.ts`.
export {
  nextRevision,
  readHistoryVersion as readMark,
  writeHistoryVersion as writeMark,
} from './history-version.ts';

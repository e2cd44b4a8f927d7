// The bridge's names, apart from their schemas so that the preload stays tiny. A name that bridge.ts
// or main's handlers lack, or have too many of, is a compile error.
export const BRIDGE_NAME = 'shutTheBox';
/** The page's promise of the reason why it cannot go on, which main waits for. */
export const FAILURE_NAME = 'shutTheBoxFailure';

export const CALLS = [
  'readRegion',
  'household',
  'choosePerson',
  'savePerson',
  'joinPeople',
  'readSettings',
  'saveSettings',
  'overview',
  'parRecord',
  'saveGame',
  'readGame',
  'saveChallenge',
  'readChallenges',
  'soloGames',
  'amend',
  'struckGames',
  'renames',
  'friendNames',
  'rivalry',
  'recollection',
  'fallenRecord',
  'tallies',
  'form',
  'statistics',
  'history',
  'roundHistory',
  'records',
  'played',
  'hasSums',
  'sums',
  'saveYearPicture',
  'pastMistakes',
  'savePractice',
  'exportRounds',
  'exportWorkbook',
  'backUp',
  'importBackup',
  'erase',
  'cancelWork',
  'dataFolder',
  'showDataFolder',
  'copyText',
  'logError',
  'restoreBackup',
  'storageStatus',
  'retrySaving',
  'dismissOutcome',
  'dismissRecovery',
  'readHeard',
  'saveHeard',
  'dailies',
  'mats',
] as const;
export type Call = (typeof CALLS)[number];

export const NOTICES = ['onCommand', 'onStorage', 'onWake'] as const;
export type Notice = (typeof NOTICES)[number];

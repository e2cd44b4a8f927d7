// Each named refusal, as a sentence that gives the cause and what to do.
import type { Refusal } from '../../shared/bridge.ts';
import { LARGEST_IMPORT_GIB } from '../../shared/storage.ts';
import { LONGEST_CODE } from '../../shared/rules/box-code.ts';
import type { EntryRefusal } from '../../shared/rules/entry.ts';
import { LONGEST_MESSAGE } from '../../shared/rules/message.ts';
import { LONGEST_NAME, type NameRefusal } from '../../shared/rules/names.ts';

const OUR_FAULT =
  'Something went wrong inside the app. Restarting it may help; the cause is in the data folder’s log.';
const AGAINST_THE_RULES = 'The game holds a move that the rules do not allow.';

export const REFUSALS: Readonly<Record<Refusal, string>> = {
  'disk-full': 'The disk is full. Free some space, then try again.',
  'read-only': 'The folder cannot be written to. Check that it is not read-only.',
  damaged:
    'The statistics file is damaged, and could not be repaired. Restart the app to try again.',
  'newer-database':
    'Your statistics were saved by a newer Shut the Box, and have been left untouched. Update the app to use them.',
  busy: 'Another program is using the file. Close it, then try again.',
  'storage-failed':
    'The disk could not be read or written. Check that it is connected and has room.',

  'empty-file': 'That file is empty.',
  'large-file': `That file is larger than ${LARGEST_IMPORT_GIB} GiB, the most that can be imported.`,
  'unreadable-file':
    'That file could not be read. Check that it still exists, and that you may open it.',
  'zipped-backup':
    'That file is zipped. Extract it first, and then import the file inside that ends in .sqlite.',
  'workbook-file':
    'That is a workbook, which has the scores but not the games. Press Back up on the other computer, and import the file that ends in .sqlite.',
  'csv-file':
    'That is a CSV export, which has the scores but not the games. Press Back up on the other computer, and import the file that ends in .sqlite.',
  'own-database':
    'That is the file that the app is using now, so its games are here already. To bring back older ones, press Restore beside a backup.',
  'missing-log':
    'That is a plain copy of a statistics file, made while the app was running. Its games are in the file that ends in -wal. Put that beside it and try again, or use Back up on the other computer.',
  'not-a-backup':
    'That file is not a Shut the Box backup. Press Back up on the other computer, and import the file that ends in .sqlite.',
  'newer-backup': 'That backup was made by a newer Shut the Box. Update the app to import it.',
  'altered-backup': 'That backup has been altered by another program, so it cannot be trusted.',
  'damaged-backup': 'That backup is damaged or cut short, and no game in it could be read.',
  'impossible-game':
    'No game in that backup could have been played: each has been changed, or breaks the rules.',

  cancelled: 'It was cancelled.',
  'work-under-way': 'Other work on your statistics has not finished yet.',
  'database-in-the-way':
    'The app needs that name for your games or their backups. Choose another name.',
  'open-elsewhere': 'That file is open in another program. Close it there, or choose another name.',
  'no-backup': 'That backup is no longer in the data folder.',
  'no-such-game': 'It is no longer in your statistics.',
  'no-such-person': 'That person is no longer in the household.',
  'last-person': 'Somebody has to stay. Erase their statistics instead.',
  'not-an-extension': 'This game has gone another way in your statistics.',

  'bad-sender': OUR_FAULT,
  'bad-payload': OUR_FAULT,
  failed: OUR_FAULT,
  'roll-first': AGAINST_THE_RULES,
  'shut-first': AGAINST_THE_RULES,
  'two-dice-only': AGAINST_THE_RULES,
  'one-die-only': AGAINST_THE_RULES,
  'sealed-dice': AGAINST_THE_RULES,
  'nothing-to-take-back': AGAINST_THE_RULES,
  'already-shut': AGAINST_THE_RULES,
  'wrong-sum': AGAINST_THE_RULES,
  'no-such-sum': AGAINST_THE_RULES,
  'wrong-dice': AGAINST_THE_RULES,
  'help-repeated': AGAINST_THE_RULES,
  'opponent-needs-no-help': AGAINST_THE_RULES,
  'game-over': AGAINST_THE_RULES,
};

export const ENTRY_REFUSALS: Readonly<Record<EntryRefusal, string>> = {
  'empty-code': 'Spaces, dashes and quotes do not count, and nothing else is here.',
  'long-code': `A box code has at most ${LONGEST_CODE} characters.`,
  'long-entry': `That is more than ${LONGEST_MESSAGE / 1000} thousand characters, the most that fits here. Paste just the message with the challenge in it.`,
  'daily-result':
    'That is a result from the daily box, and not a challenge. For the same dice, press Daily box, or pick its day in Calendar.',
  'puzzle-result':
    'That is a result from the puzzle, and not a challenge. For the same rolls, choose Puzzle on Home or in the View menu.',
  'broken-code': 'That holds a broken character. Try copying it again.',
  'broken-challenge':
    'That challenge is cut short, or a part is missing. Copy its whole line again.',
  'altered-challenge':
    'That challenge fails its check, so it was cut or changed on the way. Ask for it again.',
  'outdated-challenge':
    'That challenge is from an older version. Ask its sender to update, and copy it again from History.',
  'several-challenges': 'That holds more than one challenge. Paste just the one to play.',
  reply: 'That is a reply to a challenge, so it starts no game. Paste it on Home to see who won.',
  'broken-reply':
    'That reply was cut or changed on the way. Copy its whole line, or ask for it again.',
  'reply-and-challenge': 'That holds a reply, and a different challenge too. Paste one at a time.',
  'unfit-name': 'That line carries a name that is too long, or cannot be shown. Ask for it again.',
  'unknown-rules': 'That challenge names rules that this version does not know.',
  'impossible-total': 'That challenge’s total is more than five rounds can score.',
};

export const NAME_REFUSALS: Readonly<Record<NameRefusal | 'same-person', string>> = {
  'empty-name': 'Give this player a name.',
  'long-name': `A name has at most ${LONGEST_NAME} characters.`,
  'broken-name': 'That name holds a character that cannot be shown.',
  'same-person': 'That is the same name as another player’s.',
};

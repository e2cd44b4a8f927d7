### Why something could not be done, and what to do about it. Each is shown as the body of a dialog,
### or after another sentence. Where one names a button or a screen (Back up, Restore, History,
### Daily box, Calendar, Puzzle, Home, View), use the words that it has in your language.

## Saving, importing and exporting. Leave .sqlite and -wal as they are.

refusal-disk-full = The disk is full. Free some space, then try again.
refusal-read-only = The folder cannot be written to. Check that it is not read-only.
refusal-damaged = The statistics file is damaged, and could not be repaired. Restart the app to try again.
refusal-newer-database = Your statistics were saved by a newer Shut the Box, and have been left untouched. Update the app to use them.
refusal-busy = Another program is using the file. Close it, then try again.
refusal-storage-failed = The disk could not be read or written. Check that it is connected and has room.
refusal-empty-file = That file is empty.
# $most is a number of gibibytes.
refusal-large-file = That file is larger than { $most } GiB, the most that can be imported.
refusal-unreadable-file = That file could not be read. Check that it still exists, and that you may open it.
refusal-zipped-backup = That file is zipped. Extract it first, and then import the file inside that ends in .sqlite.
refusal-workbook-file = That is a workbook, which has the scores but not the games. Press Back up on the other computer, and import the file that ends in .sqlite.
refusal-csv-file = That is a CSV export, which has the scores but not the games. Press Back up on the other computer, and import the file that ends in .sqlite.
refusal-own-database = That is the file that the app is using now, so its games are here already. To bring back older ones, press Restore beside a backup.
refusal-missing-log = That is a plain copy of a statistics file, made while the app was running. Its games are in the file that ends in -wal. Put that beside it and try again, or use Back up on the other computer.
refusal-not-a-backup = That file is not a Shut the Box backup. Press Back up on the other computer, and import the file that ends in .sqlite.
refusal-newer-backup = That backup was made by a newer Shut the Box. Update the app to import it.
refusal-altered-backup = That backup has been altered by another program, so it cannot be trusted.
refusal-damaged-backup = That backup is damaged or cut short, and no game in it could be read.
refusal-impossible-game = No game in that backup could have been played: each has been changed, or breaks the rules.
# “It” is an import, an export or the like, which the player stopped.
refusal-cancelled = It was cancelled.
refusal-work-under-way = Other work on your statistics has not finished yet.
refusal-database-in-the-way = The app needs that name for your games or their backups. Choose another name.
refusal-open-elsewhere = That file is open in another program. Close it there, or choose another name.
refusal-no-backup = That backup is no longer in the data folder.
# “It” is a game.
refusal-no-such-game = It is no longer in your statistics.
refusal-no-such-person = That person is no longer in the household.
# On trying to remove the only person of the household.
refusal-last-person = Somebody has to stay. Erase their statistics instead.
# The saved game has different moves from the one being played.
refusal-not-an-extension = This game has gone another way in your statistics.
refusal-our-fault = Something went wrong inside the app. Restarting it may help; the cause is in the data folder’s log.
refusal-against-the-rules = The game holds a move that the rules do not allow.

## Under the field where a box code is typed, or a friend’s challenge or reply is pasted.
## “That” is what was typed or pasted.

entry-refusal-empty-code = Spaces, dashes and quotes do not count, and nothing else is here.
# $most is always more than one.
entry-refusal-long-code = A box code has at most { $most } characters.
# $thousands is how many thousand characters fit, always more than one.
entry-refusal-long-entry = That is more than { $thousands } thousand characters, the most that fits here. Paste just the message with the challenge in it.
entry-refusal-daily-result = That is a result from the daily box, and not a challenge. For the same dice, press Daily box, or pick its day in Calendar.
entry-refusal-puzzle-result = That is a result from the puzzle, and not a challenge. For the same rolls, choose Puzzle on Home or in the View menu.
entry-refusal-broken-code = That holds a broken character. Try copying it again.
entry-refusal-broken-challenge = That challenge is cut short, or a part is missing. Copy its whole line again.
entry-refusal-altered-challenge = That challenge fails its check, so it was cut or changed on the way. Ask for it again.
entry-refusal-outdated-challenge = That challenge is from an older version. Ask its sender to update, and copy it again from History.
entry-refusal-several-challenges = That holds more than one challenge. Paste just the one to play.
entry-refusal-reply = That is a reply to a challenge, so it starts no game. Paste it on Home to see who won.
entry-refusal-broken-reply = That reply was cut or changed on the way. Copy its whole line, or ask for it again.
entry-refusal-reply-and-challenge = That holds a reply, and a different challenge too. Paste one at a time.
entry-refusal-unfit-name = That line carries a name that is too long, or cannot be shown. Ask for it again.
entry-refusal-unknown-rules = That challenge names rules that this version does not know.
entry-refusal-impossible-total = That challenge’s total is more than five rounds can score.

## Under a field for a player’s name.

name-refusal-empty-name = Give this player a name.
# $most is always more than one.
name-refusal-long-name = A name has at most { $most } characters.
name-refusal-broken-name = That name holds a character that cannot be shown.
name-refusal-same-person = That is the same name as another player’s.

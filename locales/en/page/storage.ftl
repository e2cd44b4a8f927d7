### The player’s files: saving, backups, imports and exports. $path is a file or a folder.

## A banner above every screen. One of these is followed by the cause, from refusals.ftl.

storage-refused = Your latest moves cannot be saved.
storage-unsaved = Your latest moves are not saved yet.
storage-cannot-save = Games and settings cannot be saved.
storage-cannot-back-up = Your games are saved, but cannot be backed up.
# After the cause.
storage-play-on = You can play on.
storage-try-again = Try again

## A dialog with a progress bar: its heading, and the stage that the work has reached.

work-export = Exporting your rounds
work-back-up = Backing up your games
work-import = Importing a backup
work-erase = Erasing your statistics
# When two people of the household are joined into one, or parted again.
work-join = Counting their games again
work-upgrade = Updating your statistics
work-recover = Checking your history
work-stage-checking = Checking the file…
work-stage-backing-up = Making a backup…
work-stage-importing = Replaying and merging games…
work-stage-exporting = Writing rounds…
work-stage-erasing = Erasing…
work-stage-upgrading = Bringing games up to date…
work-stage-salvaging = Reading what is left of a damaged file…
work-stage-rebuilding = Counting every game again…
# Only spoken: the bar.
work-progress = Progress
work-cancel = Cancel
work-safe-to-quit = It is safe to quit. This will start again next time.

## The dialog that says how the work ended.

work-export-done = Rounds exported
work-export-failed = Nothing was exported
work-back-up-done = Backup made
work-back-up-failed = No backup was made
work-import-done = Backup imported
work-import-failed = Nothing was imported
work-erase-done = Statistics erased
work-erase-failed = Nothing was erased
work-join-done = Games counted again
work-join-failed = Nothing was changed
# “Them” is the statistics. Your data is a tab of Statistics.
work-erase-undo = To bring them back, restore the backup from before erasing, under Your data.
work-join-undo = No game has been changed, so this can be undone.
export-rows =
    { $rows ->
        [one] { $rows } row, for the one box played, went to this file: { $path }
       *[other] { $rows } rows, one for each box played, went to this file: { $path }
    }
# Both numbers are more than one.
export-sheets = One sheet takes { $rows } rows, so they are on { $sheets } sheets, oldest first.
# Of a CSV file, where the region writes decimals with a comma.
export-decimals = Its decimals have a point, which a spreadsheet in your region may take for text. If it does, save a workbook instead.
backup-place = Every game is in { $path }.
# “It” is the backup.
backup-checked =
    { $games ->
        [one] It has been read back, and holds { $games } game.
       *[other] It has been read back, and holds { $games } games.
    }
import-added =
    { $games ->
        [one] { $games } game was new.
       *[other] { $games } games were new.
    }
# The daily puzzle has three boxes. This stands alone if no game was new.
import-puzzle-boxes =
    { $boxes ->
        [one] { $boxes } box of the puzzle was added or brought up to date.
       *[other] { $boxes } boxes of the puzzle were added or brought up to date.
    }
import-unchanged =
    { $games ->
        [one] { $games } game was here already.
       *[other] { $games } games were here already.
    }
import-advanced =
    { $games ->
        [one] { $games } game had got further in the backup, and caught up here.
       *[other] { $games } games had got further in the backup, and caught up here.
    }
# A “way” is a version of a game that was continued on two computers, with different moves.
import-diverged =
    { $games ->
        [one] { $games } game went another way in the backup. Your way still counts, and the other is in History, struck out.
       *[other] { $games } games went another way in the backup. Your ways still count, and the others are in History, struck out.
    }
import-replaced =
    { $games ->
        [one] { $games } game went another way in the backup, where it got further or was played first. That way now counts, and yours is in History, struck out.
       *[other] { $games } games went another way in the backup, where they got further or were played first. Those ways now count, and yours are in History, struck out.
    }
import-unreadable =
    { $games ->
        [one] { $games } game could not be read.
       *[other] { $games } games could not be read.
    }
import-doubt-damaged = The file is damaged. Every sound game in it was taken.
# Leave -wal as it is.
import-doubt-no-log = That file is a plain copy, not a backup. If the app was running when it was copied, its latest games are in the file that ends in -wal: put that beside it, and import it again.

## Automatic backups.

# $when is a date and a time. The one that is kept current takes each game as it ends.
backup-name =
    { $reason ->
        [current] { $when }, kept current
        [before-upgrade] { $when }, before an upgrade
        [before-import] { $when }, before an import
        [before-erase] { $when }, before erasing
        [damaged] { $when }, set aside in a recovery
       *[daily] { $when }, daily
    }
restore-heading = Restore this backup?
restore-body = Its games will be added to yours, with any that you have erased since. None is removed.
restore-yes = Restore
restore-no = Not now

## The Your data tab of Statistics: five panels, each with a heading, a text and buttons.

# Move is to another computer.
data-moving-heading = Back up and move
data-moving-text = A backup is one file with every game in it. Importing merges, so two computers’ histories combine and nothing here is lost.
data-back-up = Back up…
data-import = Import a backup…
data-spreadsheet-heading = Spreadsheet
data-spreadsheet-text = Every round as a row: in a workbook (.xlsx) for Excel or LibreOffice, or exported as plain CSV.
data-workbook = Save a workbook…
data-export = Export rounds…
data-folder-heading = On this computer
# “It” is this computer.
data-folder-text = Nothing leaves it. Your games are in { $path }.
data-folder-show = Show the data folder
data-folder-not-shown-heading = The folder could not be shown
data-folder-not-shown-body = No file manager would open it. Its path is on this page.
data-afresh-heading = Start afresh
data-afresh-text = Erase every game. A backup is made first.
data-erase = Erase all statistics…
data-backups-heading = Automatic backups
data-backups-text = One takes each game as it ends, and another is made on each day that you play. They share a disk with your games, so keep one of your own elsewhere.
# Heads the column of when each was made.
data-backups-made = Made
data-backups-games = Games
# Only spoken: the column of buttons.
data-backups-action = Action
# In place of a number of games.
data-backups-uncounted = Unknown
data-backups-restore = Restore

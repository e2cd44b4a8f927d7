### The dialog after the app has mended its statistics file. Be plain and calm, and promise no more.

## What happened. “It” and “a new one” are the file.

recovery-missing-file-heading = Your statistics file had gone
recovery-missing-file-body = It had been deleted or moved. It has been made again from every copy that was left.
recovery-damaged-file-heading = Your statistics file was damaged
recovery-damaged-file-body = A new one has been made from all that could be read, in it and in the backups.
recovery-fell-behind-heading = Your statistics file was out of date
recovery-fell-behind-body = It lacked some of what you had done, as when older files are copied back. It has been joined with every backup.
recovery-damaged-games-heading = Part of your history was damaged
recovery-damaged-games-body = What could not be read has been set aside, and looked for in the backups.

## Those of these that apply make one paragraph, in this order.

recovery-games =
    { $games ->
        [one] You have { $games } game.
       *[other] You have { $games } games.
    }
recovery-restored =
    { $games ->
        [one] { $games } came back from a backup.
       *[other] { $games } came back from the backups.
    }
# Restore is a button, and Your data a tab of Statistics.
recovery-erased =
    { $games ->
        [one] { $games } that you had erased stays erased; Restore, under Your data, would bring it back.
       *[other] { $games } that you had erased stay erased; Restore, under Your data, would bring them back.
    }
recovery-lost =
    { $games ->
        [one] { $games } game could not be read anywhere, and is lost.
       *[other] { $games } games could not be read anywhere, and are lost.
    }
# $when is a date and a time.
recovery-latest-move = The latest move found is from { $when }. If you played after that, that play is lost.
recovery-none-found = No game could be found. If you made a backup yourself, import it from Statistics.
recovery-nothing-lost = Nothing is lost.

##

recovery-kept-as = The old file is kept in the data folder as { $file }.

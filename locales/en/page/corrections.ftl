### Putting the history right: striking out a game, and renaming a friend.

corrections-failed = That could not be changed

## A game that is struck out, as with a pen, is kept but no longer counts. It can be put back.

# Two buttons.
struck-strike = Strike out
struck-put-back = Put back
# Only spoken. $when is a date and a time.
struck-put-back-game = Put back the game of { $when }
struck-count =
    { $games ->
        [one] { $games } game struck out
       *[other] { $games } games struck out
    }
# Heads the list of such games.
struck-heading = Struck out
struck-note = These games are in no figure and no export, whatever the filters. Nothing of them is lost.
# One game was continued on two computers, with different moves. This is the version that does not count.
struck-other-way = Another way that it went
struck-about-game = This game is struck out, so it is in no figure and no export.
struck-about-other-way = This game was played on in two places, and the other way counts. Put this one back, and it counts instead.
# This and the next two are only spoken.
struck-done = The game is struck out. You can put it back from History.
struck-undone = The game is put back.
corrections-given = The game now belongs to { $name }.

## Renaming a friend, whose gender is not known: “their” is that one friend’s.

renaming-open = Rename a friend…
renaming-heading = Rename a friend
renaming-friend = Friend
renaming-name = New name
renaming-note = It changes in all their games. To join two spellings, give one the other’s name.
renaming-unchanged = That is their name already.
renaming-empty = Type their new name.
renaming-rename = Rename
renaming-cancel = Cancel
# Only spoken: the list of renamings.
renaming-list = Renamed friends
renaming-made = { $from } is now { $to }.
renaming-undo = Undo
# This and the next are only spoken.
renaming-undo-of = Undo the renaming of { $name }
renaming-undone = { $name } has their own name again.
# Two names are to count as one friend.
renaming-join-heading = Join { $from } with { $to }?
renaming-join-body = All { $from }’s games will count as { $to }’s, except any that they played together. You can undo it at any time.
renaming-join-yes = Join them

### The Records tab of Statistics. $day is a date, and $total a game’s total, where lower is better.

## The sentence that opens it.

records-best-game = Your best Solo game came to { $total }, on { $day }.
records-last-shut = You last shut the box on { $day }.
records-none-yet = Your best is still to come.
# This and the next two are for when filters leave some games out.
records-filtered-best-game = Of these games, your best in Solo came to { $total }, on { $day }.
records-filtered-last-shut = In these games, you last shut the box on { $day }.
records-filtered-none = You shut no box in these games.

## The table.

records-table-heading = Ten best Solo totals
# 1st, 2nd and so on.
records-table-place = Place
records-table-when = When
records-table-total = Total
records-table-note = Only finished games on random dice, with no help, count here.
# Only spoken: the link to a game.
records-table-open = { $day }: total { $total }

## Cards: a name, a large figure and a small note.

records-last-box = Last shut box
# Under a date. $round is the round of that game, and $boxes is how many were ever shut.
records-last-box-note =
    { $boxes ->
        [one] in round { $round }; the only one
       *[other] in round { $round }; { $boxes } in all
    }
records-most-boxes = Most boxes shut in a game
records-comeback = Biggest comeback
# The large figure: how far behind the player was in a match, before winning it.
records-comeback-figure =
    { $rounds ->
        [one] { $rounds } round down
       *[other] { $rounds } rounds down
    }
records-worst-round = Worst round
records-wait = Longest wait for a shut box
records-busiest-day = Busiest day
# The large figure of the longest wait, and of the busiest day.
records-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
# The note on when a record was set, and how many $times it has been reached.
records-when =
    { $times ->
        [1] on { $day }
        [2] twice, last on { $day }
       *[other] { $times } times, last on { $day }
    }

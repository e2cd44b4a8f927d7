### The daily puzzle: three boxes, each with a row of rolls that is seen in advance and must be used up.
### $roll is a roll's total, so "the 8" is a roll. $tiles is a list, "2 and 7", of $count tiles.

puzzle-title-today = Today’s puzzle
puzzle-title-of-day = Puzzle of { $day }
puzzle-title-extra = Extra puzzle { $number }
# The cause follows.
puzzle-unread = Your puzzles could not be read.
puzzle-retry = Try again

## The slate beside the box.

# Only spoken.
puzzle-boxes = The three boxes
puzzle-box-1 = First box
puzzle-box-2 = Second box
puzzle-box-3 = Third box
# Three tabs share a narrow slate; keep each very short. Each stands for a box.
puzzle-tab-1 = First
puzzle-tab-2 = Second
puzzle-tab-3 = Third
# Chalked large.
puzzle-teaching = Shut tiles for each roll in turn, and use every roll.
puzzle-dare = Marge saw the rolls one at a time, and got stuck. You need not.
puzzle-for-gold = Gold is for no hint and no going back.
puzzle-for-silver = This one is for silver now.
# Only spoken.
puzzle-result = Result
puzzle-medal-gold = Gold
puzzle-medal-silver = Silver
puzzle-verdict-gold = Every roll used, with no help.
puzzle-verdict-silver = Every roll used.
puzzle-streak =
    { $days ->
        [one] { $days } day in a row.
       *[other] { $days } days in a row.
    }
puzzle-stuck = Nothing makes { $roll }.
# On the box's brass plate.
puzzle-marges-box = Marge’s box

## Buttons, four to a row; keep them short.

# Undoes a move.
puzzle-take-back = Take back
puzzle-start-again = Start again
puzzle-hint = Hint
puzzle-next-box = Next box
# More puzzles, each with its rows of rolls.
puzzle-more = More rows
puzzle-calendar = Calendar
# Shows how Marge played the same rolls.
puzzle-see-marge = Marge’s try
puzzle-copy = Copy result

## Only spoken. $rolls is a row: "8, 5, 11".

# $box is puzzle-box-1 or one of its fellows.
puzzle-box-said = { $box }.
puzzle-rolls = Rolls: { $rolls }
puzzle-rolls-said = Rolls: { $rolls }.
# Of the rolls.
puzzle-used = { $used } of { $all } used.
#   $count
puzzle-position = Open: { $tiles }. Make { $roll }.
puzzle-to-come = Still to come: { $rolls }.
puzzle-last-roll = This is the last roll.
puzzle-next-roll = Now make { $roll }.
puzzle-way-out = Take back, or start again.
puzzle-took-back = Taken back.
puzzle-started-again = Started again.
puzzle-won-gold = Gold. { puzzle-verdict-gold }
puzzle-won-silver = Silver. { puzzle-verdict-silver }

## A hint: what to shut, and then one reason. $later is a list, "5 and 9", of $count later rolls.

#   $count
puzzle-hint-shut = Shut { $tiles }.
puzzle-hint-only-move = Nothing else makes { $roll }.
puzzle-hint-any-move = Any way of making this { $roll } will do.
puzzle-hint-only-taker = The { $tile } has to go, and only this { $roll } can take it.
#   $count
puzzle-hint-needed-later = No other choice leaves enough for the { $later } still to come.
# $moves is a list of two or more: "1+7 or 8".
#   $count
puzzle-hint-some-moves = Only { $moves } will leave enough for the { $later } still to come.

## A wrong turn, the player's or Marge's: the move, and then what it spoilt.

puzzle-hint-take-back =
    { $moves ->
        [one] Take back one move.
       *[other] Take back { $moves } moves.
    }
#   $count
puzzle-wrong-move = You shut { $tiles } for the { $roll }.
#   $count
puzzle-marges-move = Marge shut { $tiles } for the { $roll }, which is best on average.
# $later is a list of $count later rolls. If there are several, any one could be made, but not all.
puzzle-spoilt =
    { $count ->
        [one] That left nothing for the { $later } to come.
        [2] That left no way to make both the { $later } to come.
       *[other] That left no way to make all of the { $later } to come.
    }
puzzle-marges-score = She was stuck with a score of { $score }.

## Copied for a chat, above a line of medals. Begin with the game's name, untranslated: a
## result that is pasted back into the app is known by it.

# $day is like 2027-01-31.
puzzle-shared-daily = Shut the Box, puzzle { $day }.
puzzle-shared-extra = Shut the Box, extra puzzle { $number }.
puzzle-shared-streak =
    { $days ->
        [one] Streak: { $days } day.
       *[other] Streak: { $days } days.
    }

## The calendar of puzzles.

puzzle-calendar-title = The daily puzzle
# A button, which turns the calendar to the puzzles.
puzzle-calendar-show-puzzles = Puzzles
# The same button, to turn it back.
puzzle-calendar-show-boxes = Daily boxes
# A button.
puzzle-calendar-today = Today’s puzzle
# $figure is $days, drawn large.
puzzle-calendar-streak =
    { $days ->
        [one] { $figure } day in a row
       *[other] { $figure } days in a row
    }
# Only spoken.
puzzle-calendar-standing = Your puzzles
puzzle-calendar-about = Any one box, begun on its day and finished, keeps the streak. Past days can still be played.
# Chalked in a day's small square; keep it very short.
puzzle-calendar-play = Play

## What is spoken of a day's square. $day is its date in full; $gold and $silver count medals.

puzzle-day-medals = Puzzle: { $gold } gold and { $silver } silver.
# puzzle-day-medals follows.
puzzle-day-played = { $day }.
puzzle-day-coming = { $day }. Still to come.
puzzle-day-unplayed = { $day }. No box of its puzzle is done.

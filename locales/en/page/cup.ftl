### The Estuary Cup: six ties against Marge’s guests and, in the final, Marge. A “tie” is one fixture,
### as in football, and never a draw. It is five rounds on the same dice, for the lower total. Once
### the Cup is won, there is a harder one. The guests themselves are in talk/cup/.
###
### $name is the opponent’s, such as Gary or Skipper, and $who is she or he.

# Also a button on Home; keep it short.
cup-name = Estuary Cup
# A button on Home.
cup-resume-from-home = Resume tie
# Under the Cup’s name on Home, before the first tie; keep it short.
cup-to-win = Six ties to win
# The same, once it has been won.
cup-to-win-again = Win it again
# Keep it short.
cup-stage = Tie { $place } of { $ties }
cup-stage-final = The final

## What a tie is called, at the table and in History.

#   $who
cup-tie = Estuary Cup · Against { $name }
#   $who
cup-harder-tie = Harder Estuary Cup · Against { $name }
cup-final = Estuary Cup · The final
cup-harder-final = Harder Estuary Cup · The final

## The heading of a tie’s result.

#   $who
cup-verdict-lost = { $name } wins the tie
# The total was good enough, but the player had help, which the harder Cup forbids.
cup-verdict-helped = Helped, so not through
cup-verdict-final = You win the final
cup-verdict-level = Level, and through
cup-verdict-through = You are through

## The result in a row of History. $total is the player’s, and $theirs the opponent’s.

#   $who
cup-result-lost = Lost, { $total } to { $name }’s { $theirs }
# The total was good enough, but the player had help.
#   $who
cup-result-helped = Not counted, { $total } to { $name }’s { $theirs }
#   $who
cup-result-level = Through, level with { $name } on { $total }
#   $who
cup-result-through = Through, { $total } to { $name }’s { $theirs }

## The Cup’s screen.

# Only spoken: the row of six opponents.
cup-draw = The draw
cup-welcome = Marge has asked back five old opponents, each as she remembers them best.
cup-terms = A tie is five rounds on the same dice, and level is enough to send you through.
cup-harder-terms = In the harder Cup they have all been practising, and you have no hints, odds or tutor.
# A label, before a sentence or two.
cup-house-rule = House rule:
# A button.
cup-resume = Resume the tie
# A button that starts a half-played tie afresh.
cup-restart = Start it again
# Under an opponent who has been passed: the player’s total, then theirs.
cup-totals = { $total }–{ $theirs }
# The same, spoken.
cup-passed = Through, { $total } to { $theirs }
# Under the opponent who is to be played next; keep it short.
cup-next = Next
# Under the opponent of a half-played tie; keep it short.
cup-under-way = Under way
cup-won = You have won the Estuary Cup
cup-won-harder = You have won the harder Cup
# Marge speaks, as she hands it over. Children hear it too.
cup-presentation = It goes on the shelf, and your name goes on the board. In gold, dear. I did it myself.
# The same for the harder Cup.
cup-harder-presentation = And not a word of help from anybody. I’ve put a star by your name.
# A button.
cup-play-harder = Play the harder Cup
# The heading of the honours board.
cup-board = Winners
# On the board, for a player who has given no name.
cup-you = You
# A button on the board.
cup-sign = Add your name
# On the board, under a winner’s name.
cup-harder-cups =
    { $cups ->
        [one] Won the harder Cup once
       *[other] Won the harder Cup { $cups } times
    }

## At the table.

# The main button; keep it short.
tie-next = Next tie
# The main button, when the final is won; keep it short.
tie-collect = Collect the Cup
tie-cup-won = The Estuary Cup is yours.
# The name tag before an opponent’s remark.
tie-speaks = { $name }:
# Only spoken.
#   $who
tie-says = { $name } says: { $remark }
# In a small window, where a remark would be; keep it short.
#   $who
tie-playing = { $name } has the same dice.

## A guest plays perfectly but for one flaw, a habit, which is pointed out once the round is over.
## One of the first three sentences is followed by one of the next three.

#   $who
#   $tiles: a list, such as “1, 2 and 4”
#   $count: how many tiles are in it
lapse-one-die = With { $tiles } left, { $name } rolled one die, not two dice.
#   $who
#   $tiles: a list, such as “1, 2 and 4”
#   $count: how many tiles are in it
lapse-two-dice = With { $tiles } left, { $name } rolled two dice, not one die.
#   $who
#   $made: the tiles that were shut, such as “1 + 2 + 3”
#   $best: the tiles that should have been
lapse-tiles = On a roll of { $roll }, { $name } shut { $made }, not { $best }.
lapse-free = It made no difference this time.
lapse-cost =
    { $points ->
        [one] The habit cost { $points } point.
       *[other] The habit cost { $points } points.
    }
# “It” is the habit.
lapse-saved =
    { $points ->
        [one] By luck, it saved { $points } point.
       *[other] By luck, it saved { $points } points.
    }
# In the Review, before those sentences.
lapse-round = Round { $round }.
# In the Review, after them all. “It” is the habit.
lapse-total =
    { $points ->
        [one] In all, it cost { $points } point.
       *[other] In all, it cost { $points } points.
    }
# In the Review, if the flaw never showed.
#   $who
lapse-none = { $name } played these dice perfectly.

### The table, where a game is played. See names.ftl for $who and $name.
### $tiles and $faces are lists of numbers, such as "1, 4 and 7", and $count is how many there are.

# Only spoken.
table-name = The table

## Buttons in the header, which is crowded: one short word each.

table-hint = Hint
# Shows the player's chances.
table-odds = Odds
table-calendar = Calendar
# Takes back the last roll of real dice.
table-take-back = Take back

## The main button, under the box. Keep it short.

table-next-throwing = Rolling…
# Confirms the faces of real dice.
table-next-to-enter = Confirm
# Makes an opponent play faster.
#   $who
table-next-hurry = Hurry { $name }
table-next-handover = Carry on
table-next-round-over = Next round
table-next-result = Play again

## Only spoken.

# A button that enters one face of a real die.
table-face = Face { $face }
# Removes the face that was last entered.
table-undo = Undo
# $advice is the hint's heading, such as "Shut 3 + 5".
table-hint-news = Hint: { $advice }.

## On the plaque of the closed lid.

table-box-shut = Box shut!
table-nothing-standing = Not a tile left standing.
# $nth is $count as an ordinal, such as "3rd". If its gender is wrong, write your own from $count.
table-nth-shut-box =
    { $count ->
        [1] Your first shut box.
       *[other] Your { $nth } shut box.
    }

## The small card of odds. Each label shares a narrow line with its figure.

odds-now =
    { $who ->
        [you] Your odds
       *[other] { $name }’s odds
    }
odds-next =
    { $who ->
        [you] Your next box
       *[other] { $name }’s next box
    }
# The chance that the next roll can be played.
odds-fits = Next roll fits
# The same with one die and with two: "50% / 80%".
odds-either-fits = 1 / 2 dice fit
# The chance of shutting every tile. Not the game's title.
odds-shut = Shut the box
# The chance of drawing level with an opponent who has shut the box.
#   $who
odds-tie-with = Tie { $name }
# The same among friends.
odds-tie = Tie
odds-value-points = Expected score
# The chance of taking the round, with a tie counted as half.
odds-value-share = Win (tie = ½)

## The tutor, who stops a costly move before it is made.

tutor-heading = A word from the tutor
tutor-better = There is a better choice.
# Three buttons in a row.
tutor-play = Play on
tutor-show = Show me
tutor-think = Think again

## Asked before a game's first hint or odds.

help-warning-heading = Play this game with help?
help-warning-yes = Help me
help-warning-no = I’ll manage

## The first line under the box.

prompt-to-roll =
    { $who ->
        [you] Your turn to roll.
       *[other] { $name }’s turn to roll.
    }
prompt-to-roll-one =
    { $who ->
        [you] Your turn: one die only now.
       *[other] { $name }’s turn: one die only now.
    }
prompt-choose-dice =
    { $who ->
        [you] Your turn: one die or two?
       *[other] { $name }’s turn: one die or two?
    }
prompt-throwing =
    { $who ->
        [you] You roll…
       *[other] { $name } rolls…
    }
prompt-to-shut = Shut tiles that add up to { $roll }.
# Of an opponent.
#   $who
prompt-rolled = { $name } rolls { $roll }.
# Of an opponent.
#   $who
prompt-lifts = { $name } shuts { $tiles }.
# With real dice.
prompt-to-enter =
    { $who ->
        [you]
            { $dice ->
                [single] Throw one die, and enter what you see.
                [pair] Throw two dice, and enter what you see.
               *[either] Throw one die or two dice, and enter what you see.
            }
       *[other]
            { $dice ->
                [single] Throw one die for { $name }, and enter what you see.
                [pair] Throw two dice for { $name }, and enter what you see.
               *[either] Throw one die or two dice for { $name }, and enter what you see.
            }
    }

## The second line.

# Never of the owner.
#   $who
prompt-up-next = { $name } is next.
prompt-entered =
    { $count ->
        [0] No face entered yet.
       *[other] Entered: { $faces }.
    }
# Under digit scoring, the open tiles are read as one number.
prompt-score =
    { $scoring ->
        [digits] The open tiles read { $score }.
       *[sum] The open tiles add up to { $score }.
    }
prompt-score-beats =
    { $scoring ->
        [digits] The open tiles read { $score }, which already beats { $target }.
       *[sum] The open tiles add up to { $score }, which already beats { $target }.
    }
# $players have yet to play this round.
prompt-score-lowest =
    { $scoring ->
        [digits] The open tiles read { $score }: the lowest so far, with { $players } still to play.
       *[sum] The open tiles add up to { $score }: the lowest so far, with { $players } still to play.
    }
prompt-score-to-beat = The score to beat is { $score }.

## Why a press did nothing. It takes the place of the second line.

objection-shut-owed = First shut tiles that add up to { $roll }. You have selected { $selected }.
# For a child who does the sums. "Shut" is the button.
objection-answer-owed = First pick some tiles and press Shut, or say that you’re stuck.
objection-score-owed = First give your score.
objection-roll-first = Roll the dice first.
objection-two-dice-only = One die is not allowed yet.
#   $who
objection-opponents-turn = It is { $name }’s turn.
objection-box-finished = There is nothing to roll: this box is finished.
objection-enter-faces = These are your own dice: enter their faces.
objection-nothing-to-hint =
    { $dice ->
        [single] There is nothing to choose yet. Roll the die.
       *[other] There is nothing to choose yet. Roll the dice.
    }
# Help is hints, the odds and the tutor.
objection-no-help = There is no help in the harder Cup.
objection-sealed-dice = These dice were sealed before the game, so no roll can be taken back.
objection-game-over = The game is over, so its rolls stand.
objection-nothing-to-take-back = There is no roll to take back.
objection-no-such-face = A die shows 1 to 6.
objection-wrong-face-count =
    { $dice ->
        [single] This roll takes one die.
        [pair] This roll takes two dice.
       *[either] This roll takes one die or two dice.
    }

## A first game explains itself, on a small card.

lesson-roll = Whatever stays open is your score, and low wins. Roll, then shut tiles that add up to the dice.
# "Shut" is the button.
lesson-select = Pick one tile or several that add up to the roll, then press Shut. The number keys work too.
lesson-stuck =
    { $scoring ->
        [digits] When no open tiles can make the roll, the box is finished. Read as one number, they are the score.
       *[sum] When no open tiles can make the roll, the box is finished. Their sum is the score.
    }
lesson-one-die = Now you may choose one die or two. One die pays only on a nearly empty box.
lesson-one-die-always = You may always roll one die instead. It helps only when the box is nearly empty.
lesson-one-die-digits = Now you may choose one die or two, afresh on each roll.
# Mats are the beer mats that a player collects.
lesson-help-costs = A game with help from a hint, the odds or the tutor sets no personal best, and earns none of the mats for skill.
lesson-match-round =
    { $players ->
        [2] You each play a box, and the lower score takes the round.
       *[other] You each play a box, and the lowest score takes the round.
    }
lesson-match-race =
    { $wins ->
        [1] One round wins the game.
        [2] First to two rounds wins.
        [3] First to three rounds wins.
        [5] First to five rounds wins.
       *[other] First to { $wins } rounds wins.
    }

## Real dice: taking back a roll, and the question before one that ends the game.

real-dice-taken-back = Took back the roll of { $faces }.
#   $count is the number of tiles.
real-dice-taken-back-tiles = Took back the roll of { $faces }, and stood { $tiles } up again.
#   $count
real-dice-last-heading = Is it { $faces }?
real-dice-last-stuck = No open tiles make that roll, so it ends the game. It cannot be taken back after that.
real-dice-last-shut = That roll shuts the box, and ends the game. It cannot be taken back after that.
real-dice-last-yes = End the game
real-dice-last-no = Enter it again

## Chalked on the slate, which is narrow: the shortest word that will do.

slate-round = Round
slate-total = Total
# Heads the column of rounds won.
slate-rounds-won = Won
slate-to-beat = To beat: { $score }
# On a sign in the lid of the box, among friends.
#   $who
slate-next-up = Next: { $name }

## Only spoken, as the slate is read out. Those about a player must suit any gender.

slate-name = Scores
slate-player = Player
# The star beside a score of 0.
slate-star = box shut
# The crown beside a name.
slate-winner = winner
# After the score that took a round.
slate-won = won
# Knocked out.
slate-out = out
slate-next = next to play
slate-not-played = did not play
slate-wins =
    { $wins ->
        [one] { $wins } round won of { $needed }
       *[other] { $wins } rounds won of { $needed }
    }

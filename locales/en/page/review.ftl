### Review, which goes back over one game. Its sums of luck and cost are in amounts.ftl.

review-title = Review
# Labels the list that chooses whose game is shown.
review-player = Player
review-nothing-finished = No round was finished, so there is nothing to weigh.
#   $who
review-sat-out = { $name } played no box to its end, so there is nothing to weigh.

## The opening verdict: how the dice fell, and how well the player chose.

review-dice-kind =
    { $isWellPlayed ->
        [yes] Kind dice, and well played.
       *[no] Kind dice, but some costly choices.
    }
review-dice-even =
    { $isWellPlayed ->
        [yes] Ordinary dice, and well played.
       *[no] Ordinary dice, and some costly choices.
    }
review-dice-unkind =
    { $isWellPlayed ->
        [yes] Unkind dice, but well played.
       *[no] Unkind dice, and some costly choices.
    }

## The small print under it. A choice "mattered" if some option was worse than another.

# The kind of game, "Friends · First to 3", as a sentence before the rest.
review-game-name = { $game }.
review-none-graded = There was no unaided choice to grade.
review-all-best =
    { $graded ->
        [one] Only one choice mattered, and it was the best.
       *[other] All { $graded } choices that mattered were the best.
    }
review-none-best =
    { $graded ->
        [one] Only one choice mattered, and there was a better one.
       *[other] There was a better move in each of the { $graded } choices that mattered.
    }
review-some-best = The best move was found in { $best } of the { $graded } choices that mattered.
review-par = With the same dice, Marge would have scored { $par } to your { $scored }.
review-taken-back =
    { $rolls ->
        [one] One roll of this game was taken back, and is left out.
       *[other] { $rolls } rolls of this game were taken back, and are left out.
    }

## The graph: of the expected total, or of the chance to win each round.

review-graph-points = Where the total was heading
review-graph-share =
    { $who ->
        [you] Your chance in each round
       *[other] { $name }’s chance in each round
    }
# Only spoken.
review-graph-points-said = The total that the game was heading for, roll by roll
# Only spoken.
review-graph-share-said =
    { $who ->
        [you] Your chance to take each round, roll by roll
       *[other] { $name }’s chance to take each round, roll by roll
    }
# Before the rounds' numbers, under the graph; keep it short.
review-graph-axis = Round
review-graph-note = Up is better. The line is the dice; each dot is a costly choice.
# $rival is the other player's name.
review-graph-note-with-rival =
    { $who ->
        [you] Up is better. The line is the dice. A dot is a costly choice of yours, and a ring is one of { $rival }’s.
       *[other] Up is better. The line is the dice. A dot is a costly choice of { $name }’s, and a ring is one of { $rival }’s.
    }
# In Knockout, a player who reaches this total is out.
review-graph-limit = The dashes are at { $total }, which is out.

## The list of mistakes.

review-costliest = Costliest decisions
review-costliest-none = None. Every choice was as good as it could be.
# What was chosen, and then what was best. $tiles and $best are moves: "2 + 7".
review-decision =
    { $choice ->
        [one-die] Round { $round }: one die, not two dice
        [two-dice] Round { $round }: two dice, not one die
       *[tiles] Round { $round }: { $tiles }, not { $best }
    }
# Follows what the choice cost.
review-was-helped = Help was showing, so accuracy leaves it out.
# Opens the rest of the list of decisions.
review-more-decisions = { $count } more

## One roll at a time. $roll counts the rolls of the round.

# Only spoken.
review-turns = Turn by turn
review-previous-roll = Previous roll
review-next-roll = Next roll
review-keys = The arrow keys step through the rolls; with Shift, through the rounds.
review-turn = Round { $round }, roll { $roll }
# Only spoken.
review-turn-said = Round { $round }, roll { $roll }.
review-rolls-one-die =
    { $who ->
        [you] You roll { $total } on one die.
       *[other] { $name } rolls { $total } on one die.
    }
review-rolls-two-dice =
    { $who ->
        [you] You roll { $first } and { $second }: { $total }.
       *[other] { $name } rolls { $first } and { $second }: { $total }.
    }
review-stuck = Nothing fits. That scores { $score }.
# $later players have their turn afterwards. It may be said of anyone.
review-aim-lead = First to play, with { $later } to follow.
review-aim-between = The score to beat is { $target }, with { $later } still to play.
review-no-luck = Luck made no difference.
# Only spoken. $tiles is a list of the $count tiles that were shut.
#   $count
review-shut = Shut: { $tiles }.
# The tutor asked the player to think again. $tiles is a move: "2 + 7".
review-tutor-queried =
    { $choice ->
        [one-die] The tutor queried one die.
        [two-dice] The tutor queried two dice.
       *[tiles] The tutor queried { $tiles }.
    }
review-help-hint = A hint was showing.
review-help-odds = The odds were showing.

## Why Marge, or another of the pub's players, chose as she or he did.

review-reason-lowest =
    { $who ->
        [he] { $name }’s reason: he wants the lowest score.
       *[she] { $name }’s reason: she wants the lowest score.
    }
review-reason-leads =
    { $who ->
        [he] { $name }’s reason: he leads, so he wants the score that is hardest to beat.
       *[she] { $name }’s reason: she leads, so she wants the score that is hardest to beat.
    }
review-reason-between =
    { $who ->
        [he] { $name }’s reason: he has to get under { $target }, and then not be beaten.
       *[she] { $name }’s reason: she has to get under { $target }, and then not be beaten.
    }
review-reason-last =
    { $who ->
        [he] { $name }’s reason: he only has to get under { $target }.
       *[she] { $name }’s reason: she only has to get under { $target }.
    }
#   $who
review-reason-tie = { $name }’s reason: only a shut box can tie.
#   $who
review-reason-as-good = { $name }’s reason: nothing else is better.
# What it cost follows.
#   $who
review-reason-habit = { $name } went by habit here.

## A child's Review, which shows how each box ended and judges nothing. Use simple words.

# A button, which opens the full Review.
review-child-ask = How well did I play?
review-child-boxes = The boxes
review-child-shut =
    { $who ->
        [you] Round { $round }: you shut it!
       *[other] Round { $round }: { $name } shut it!
    }
review-child-scored =
    { $who ->
        [you] Round { $round }: you scored { $score }.
       *[other] Round { $round }: { $name } scored { $score }.
    }

### The Luck and skill tab of Statistics.

luck-solo =
    { $fortune ->
        [kind] In Solo, the dice have been kind to you.
        [unkind] In Solo, the dice have been unkind to you.
       *[even] In Solo, your luck has been about even.
    }
luck-matches =
    { $fortune ->
        [kind] In matches, the dice have favoured you.
        [unkind] In matches, the dice have favoured Marge.
       *[even] In matches, luck has been about even.
    }
luck-terms = Luck is what the dice did. Cost is what your choices gave away.
luck-no-cost = No choice in these rounds cost you anything.

## Cards: a short name, a large figure, and a note that reads on from it: “0.42”, “points a round…”.
## Those figures have decimals. $rounds is how many rounds they were worked out from.

luck-accuracy = Accuracy
# Under a percentage. Of $graded choices that made a difference, $best were the best.
luck-accuracy-note = the best choice in { $best } of { $graded } that mattered
luck-solo-cost = Cost in Solo
luck-solo-cost-note =
    { $rounds ->
        [one] points a round, over { $rounds } round
       *[other] points a round, over { $rounds } rounds
    }
luck-solo-luck = Luck in Solo
# The figure has a plus or a minus sign.
luck-solo-luck-note =
    { $rounds ->
        [one] points in all, over { $rounds } round; plus is lucky
       *[other] points in all, over { $rounds } rounds; plus is lucky
    }
luck-match-cost = Cost in matches
# The figure is how many rounds in every hundred the player’s choices threw away.
luck-match-cost-note =
    { $rounds ->
        [one] rounds lost in 100, over { $rounds } round
       *[other] rounds lost in 100, over { $rounds } rounds
    }
luck-match-luck = Luck in matches
# The figure is the rounds that the dice gave (+) or took (−).
luck-match-luck-note =
    { $rounds ->
        [one] rounds in all, over { $rounds } round of yours
       *[other] rounds in all, over { $rounds } rounds of yours
    }
luck-opponent = Marge’s luck
luck-opponent-note =
    { $rounds ->
        [one] rounds in all, over { $rounds } round of hers
       *[other] rounds in all, over { $rounds } rounds of hers
    }

## The kind of mistake that has cost most, with an example. “It” is the habit. $cost has decimals.

luck-habit-heading =
    { $unit ->
        [share] Your most expensive habit against Marge
       *[points] Your most expensive habit in Solo
    }
luck-habit-cost-points =
    { $choices ->
        [one] It has cost you { $cost } points over { $choices } choice.
       *[other] It has cost you { $cost } points over { $choices } choices.
    }
luck-habit-cost-share =
    { $choices ->
        [one] It has cost you { $cost } rounds over { $choices } choice.
       *[other] It has cost you { $cost } rounds over { $choices } choices.
    }
# Beside a picture of the box. $day is a date; $made and $best are tiles, such as 3 + 4.
luck-habit-example-tiles = On { $day } you chose { $made } here, when the best was { $best }.
# $dice is how many the player chose to roll.
luck-habit-example-dice =
    { $dice ->
        [1] On { $day } you chose one die here, when the best was two dice.
       *[other] On { $day } you chose two dice here, when the best was one die.
    }
# Three buttons.
luck-habit-review = Review that game
luck-habit-rounds = Rounds with this habit
luck-habit-practise = Practise

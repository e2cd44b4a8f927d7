### The Dice tab of Statistics. A roll is the total of the dice, and a face is what one die shows.

## The roll that most often leaves the player stuck, with no tiles to shut.

bogey-roll = A roll of { $roll } ends your rounds most often.
# Follows bogey-roll, and says why.
bogey-blame =
    { $blame ->
        [game] That is just the game: neither the dice nor you.
        [dice] That is the dice, and not you.
        [choices] That is partly you, and not the dice.
        [both] That is partly the dice, and partly you.
       *[too-few] It is too early to say why.
    }
# $share is a percentage. One of the next two follows.
bogey-share = You were stuck on { $roll } in { $share } of your rounds.
# $rounds is always more than one.
bogey-needs = It takes { $rounds } rounds to tell the dice from your choices.
# “It” is that share. $fair and $perfect are percentages.
bogey-expected = With the tiles that you left, fair dice would make it { $fair }; with perfect play, { $perfect }.

## Whether the dice are fair.

fairness-verdict =
    { $fairness ->
        [fair] The faces have come up as fair dice would have them.
        [unusual] The faces have come up unevenly, as fair dice now and then do.
       *[too-few] Too few dice have been rolled to judge whether they are fair.
    }
fairness-owner-heading = Your dice
fairness-opponent-heading = Marge’s dice
# This and the next are only spoken: what a chart shows.
fairness-owner-label = Your faces against the range of fair dice
fairness-opponent-label = Marge’s faces against the range of fair dice
fairness-rolled =
    { $faces ->
        [one] { $faces } face rolled.
       *[other] { $faces } faces rolled.
    }
# Follows fairness-rolled. $fewest is a number of faces.
fairness-spread =
    { $fairness ->
        [fair] They are spread as fair dice would be.
        [unusual] Fair dice spread this unevenly less than one time in a hundred. It does happen; see whether it lasts.
       *[too-few] That is too few to judge: it takes at least { $fewest }.
    }
# An axis, and the head of a column.
fairness-face = Face
fairness-times = Times rolled
# The head of a column: how often a face of fair dice would come up.
fairness-range-column = Fair range
# In the legend: the band within which fair dice stay.
fairness-range-legend = Fair dice, 99 times in 100
fairness-range = { $low } to { $high }
# Under the pointer, in two lines.
fairness-tip =
    Face { $face }: { $count }
    Fair range: { $low } to { $high }
fairness-note = Only the app’s own random dice count here: not given codes, the daily box or real dice.

## How to check that a game’s dice were fixed before it began. A seal is a fingerprint of a box code.

fairness-check-heading = Check a game yourself
fairness-check-why = Every roll of a game follows from its box code, and the code’s seal is on the table before the first move. That proves that no roll depended on a move; the tallies above speak to the rest. Open a finished game under History to copy its code.
fairness-check-example = Take the code { $code }, whose seal is { $seal }.

### The wall on which the beer mats hang, and the news of one. To a child ($isChild) they are only
### "mats", with no word of beer.

mats-title =
    { $isChild ->
        [yes] Mats
       *[no] Beer mats
    }
# Beside the heading: how many mats have been earned.
mats-count = { $earned } of { $all }
mats-unread = The mats could not be read
mats-retry = Try again

## Small brass plates, one under each row of six mats.

mats-row-first-evenings = First evenings
mats-row-against-marge = Won from Marge
# For good judgement.
mats-row-good-head = A good head
# For what takes a long time.
mats-row-long-game = The long game
# Those who come to the pub often.
mats-row-regulars = Regulars
mats-row-puzzlers = Puzzlers

## Of one mat.

# A tiny tag on it. Up to 7 letters.
mats-new-tag = New
# Only spoken.
mats-is-new = It is new.
# $date is a day in full.
mats-earned-on = Earned on { $date }.
mats-not-earned = Not earned yet.
# A button that opens the game which earned it.
mats-see-game = See the game
# Games of these kinds cannot earn it.
mats-fair-only = Not with the little box, a box code, the daily box, real dice or help.
mats-not-little = Not with the little box.

## How near the player is to a mat. $goal is always more than 1, and $reached may be 0 or 1.

mats-near-moods-so-far = { $reached } of { $goal } moods so far.
mats-near-games-so-far = { $reached } of { $goal } games so far.
mats-near-boxes-so-far = { $reached } of { $goal } boxes so far.
mats-near-matches-so-far = { $reached } of { $goal } matches so far.
mats-near-days-so-far = { $reached } of { $goal } days so far.
mats-near-golds-so-far = { $reached } of { $goal } golds so far.
mats-near-rounds-at-best = Your best is { $reached } of { $goal } rounds.
mats-near-rounds-unanswered-at-best = Your best is { $reached } of { $goal } rounds before she took one.
mats-near-rounds-won-back-at-best = Your best is { $reached } of { $goal } rounds won back.
# Matches won one after another.
mats-near-matches-running-at-best = Your best is { $reached } of { $goal } running.
mats-near-boxes-at-best = Your best is { $reached } of { $goal } boxes.
mats-near-days-at-best = Your best is { $reached } of { $goal } days.
# $reached is a score, in these three.
mats-near-lowest-round = Your lowest round is { $reached }.
mats-near-lowest-decider = Your lowest round to win a match is { $reached }.
mats-near-lowest-total = Your best total is { $reached }.
# The fewest choices in one game that were not the best.
mats-near-fewest-slips =
    { $reached ->
        [one] You have been one choice away.
       *[other] You have been { $reached } choices away.
    }

## News, on a result and in Your corner.

# $names is the names of $mats mats, which is 1 or 2.
mats-news-named =
    { $isChild ->
        [yes]
            { $mats ->
                [one] A new mat: { $names }
               *[other] New mats: { $names }
            }
       *[no]
            { $mats ->
                [one] A new beer mat: { $names }
               *[other] New beer mats: { $names }
            }
    }
# $mats is 3 or more.
mats-news-counted =
    { $isChild ->
        [yes] { $mats } new mats
       *[no] { $mats } new beer mats
    }

## At the top of the review of a game that earned a mat. $name is the mat's, and $date is a day in full.

mats-earned-by-game =
    { $isChild ->
        [yes] This game earned the mat “{ $name }”, on { $date }.
       *[no] This game earned the beer mat “{ $name }”, on { $date }.
    }
# $rounds is a list of $count round numbers, such as "2 and 4".
mats-earned-by-rounds =
    { $count ->
        [one] Round { $rounds } of this game earned the beer mat “{ $name }”, on { $date }.
       *[other] Rounds { $rounds } of this game earned the beer mat “{ $name }”, on { $date }.
    }

## Your box: the wood, the cloth and the dice that some mats unlock.

# A button, and the heading of its dialog.
finish-title = Your box
# Under a choice that is still locked. $mat is the name of the mat that unlocks it.
finish-needs = Earn { $mat }
finish-part-wood = Wood
# The cloth that the dice are thrown on.
finish-part-baize = Baize
finish-part-dice = Dice

## Each has a name for the list, a sentence for the mat that unlocks it, and a button.
## Heather is a purple, and jet is a black stone.

finish-walnut = Walnut
finish-walnut-unlocks = Unlocks the walnut box.
finish-walnut-use = Use the walnut box
finish-oak = Oak
finish-oak-unlocks = Unlocks the oak box.
finish-oak-use = Use the oak box
finish-mahogany = Mahogany
finish-mahogany-unlocks = Unlocks the mahogany box.
finish-mahogany-use = Use the mahogany box
finish-ebony = Ebony
finish-ebony-unlocks = Unlocks the ebony box.
finish-ebony-use = Use the ebony box
finish-green = Green
finish-green-unlocks = Unlocks the green baize.
finish-green-use = Use the green baize
finish-blue = Blue
finish-blue-unlocks = Unlocks the blue baize.
finish-blue-use = Use the blue baize
finish-heather = Heather
finish-heather-unlocks = Unlocks the heather baize.
finish-heather-use = Use the heather baize
finish-bone = Bone
finish-bone-unlocks = Unlocks the bone dice.
finish-bone-use = Use the bone dice
finish-amber = Amber
finish-amber-unlocks = Unlocks the amber dice.
finish-amber-use = Use the amber dice
finish-jet = Jet
finish-jet-unlocks = Unlocks the jet dice.
finish-jet-use = Use the jet dice

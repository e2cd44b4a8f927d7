### How to play. The list of keys is in keys.ftl.

help-title = How to play

## The rules, in four pictures.

help-rules = The rules
# Opens the choice of rules. $rules names those on show: "Classic rules".
help-other-rules = { $rules }: look at others
# Digits is a way of scoring, and Rounds a way to win.
help-other-rules-note = These change only this page. Digits are played with nine tiles, and in Rounds.
help-step-roll = 1. Roll
help-step-shut = 2. Shut
help-step-again = 3. Roll again
help-step-score = 4. Score
help-roll = Every round starts with all { $tiles } tiles open.
help-shut = Pick any open tiles that add up to exactly the roll, and shut them. If you can, you must.
help-score-sum = When nothing makes the roll, you score the open tiles: here, { $score }. Shut them all, and you score 0.
help-score-digits = When nothing makes the roll, you read the open tiles as one number: here, { $score }. Shut them all, and you score 0.

## The ways to win. Name buttons and menus as they are named on their own screens.

help-winning = How a game is won
# A small tag on the way that the game in hand is won.
help-your-game = Your game
# "First to 3: You and Marge."
help-game-in-force = { $format }: { $players }.
help-format-totals = Equal totals share a place. Solo is always five rounds; Friends play 1, 3, 5 or 10.
help-format-rounds = A tie for lowest counts for nobody. The lead passes on each round, and whoever follows knows the score to beat. Against Marge, it is first to three.
help-format-knockout = If all who are left go out together, the lowest total wins.
help-outright = A shut box takes the round outright, and later seats do not play it.
help-may-be-outright = Friends may let a shut box take the round outright.
help-not-in-digits = Not played in digits, where one bad hand would swamp any total.
help-many-seats = With { $seats } seats, Marge and the coach take each later seat to aim at this hand’s score alone.
help-friends = Friends, on Home, starts a short game of totals. For any other, open Options under More ways to play. Friends seat two to eight, and Marge may be one of them, so you need nobody else.

## The story.

help-story = The story
help-story-of-box = Nobody knows who built the first box. The tale told in pubs gives it to the sailors and fishermen of Normandy, who needed a game that would not slide off the table. By the middle of the last century it had a place on English bars, where it is played to this day.
help-story-of-marge = Marge has had the corner table since 1962. She plays perfectly and sees only what you see. The dice are sealed before the first move, and you can check them afterwards: press Seal on the result, or choose Check the Seal in the Game menu.

## Tips. Each has a title and a picture of a box, which is what "here" means.
## $best, $tempting and $small are moves: "2 + 7". Every share is a percentage.
## A "board" is one set of open tiles. To "take" a round is to win it.

tips-heading = Tips, worked out exactly
tips-about-shares = Digits are played for the round, so these figures are your share of rounds when you lead against one perfect player. A tie counts as half.
tips-big-first-title = Big tiles first, usually
tips-big-first =
    { $unit ->
        [points] The highest tile is right in { $share } of the positions where it matters. But here { $best } beats { $tempting } by { $cost } points.
       *[share] The highest tile is right in { $share } of the positions where it matters. But here { $best } takes { $bestShare } of rounds, and { $tempting } only { $temptingShare }.
    }
tips-small-tiles-title = Small tiles keep options open
# "The $roll" is the tile with that number. $kept and $spent are average scores.
tips-small-tiles-points = Spend a first roll of { $roll } on the { $roll }, and you average { $kept }. Spend it on { $small }, and you average { $spent }.
# $kept and $spent are percentages.
tips-small-tiles-share = Spend a first roll of { $roll } on the { $roll }, and you take { $kept } of rounds. Spend it on { $small }, and you take { $spent }.
tips-one-die-title = One die only on a nearly empty box
tips-one-die =
    { $unit ->
        [points] One die is allowed on { $allowed } boards. It gives the lower average on { $better } of them, and never when the open tiles add up to more than { $mostOpen }.
       *[share] One die is allowed on { $allowed } boards. It gives the better chance on { $better } of them, and never when the open tiles add up to more than { $mostOpen }.
    }
tips-no-harm-title = The single die does no harm
tips-never-two-title = One die makes a hard box
tips-compulsory-is-best = One die is compulsory on { $allowed } boards, and on every one it is what perfect play would choose.
tips-compulsory = One die is compulsory on { $allowed } boards, and would be the better choice on only { $better }.
tips-keep-two-dice-title = A big tile keeps you two dice
# Follows tips-compulsory.
tips-keep-two-dice =
    { $unit ->
        [points] So be slow to shut your last tile above 6: here { $best } beats { $tempting } by { $cost } points.
       *[share] So be slow to shut your last tile above 6: here { $best } takes { $bestShare } of rounds, and { $tempting } only { $temptingShare }.
    }
tips-match-title = In a match, beat one number
# The score to beat follows, and then tips-match-example.
tips-match = Solo rewards a low average; a match does not.
tips-match-example = Here { $tempting } averages lowest and takes { $temptingShare } of such rounds, but { $best } takes { $bestShare }, counting a tie as half.
tips-digits-title = In digits, every tile counts
# $tempting would be right if the open tiles were added up.
tips-digits =
    { $unit ->
        [points] Fewer open tiles always score lower, whatever they are. Here { $best } beats { $tempting } by { $cost } points, though it would be right for the sum.
       *[share] Fewer open tiles always score lower, whatever they are. Here { $best } takes { $bestShare } of rounds, and { $tempting } only { $temptingShare }, though it would be right for the sum.
    }

### The coach, who weighs choices in hints, Practice and Review.
### $tiles is a move, written as a sum: "2 + 7", or just "9". $choice says whether the choice was
### such a move, or how many dice to roll. $target is the score to beat: lower wins.

## Grades of a choice, from best to worst. Each is a small badge; keep it short.

grade-best = Best
grade-slip = Slip
grade-mistake = Mistake
grade-blunder = Blunder

## Bad habits: a name that stands as a heading or a filter, and the cure.

habit-one-die-early = One die too early
habit-one-die-early-advice = One die pays only on a nearly empty box.
habit-two-dice-late = Two dice for too long
habit-two-dice-late-advice = With only a little left standing, one die fits more often.
habit-small-tiles = Spending small tiles
habit-small-tiles-advice = Small tiles fit many rolls. Keep them when you can.
habit-ignoring-target = Ignoring the score to beat
habit-ignoring-target-advice = When you go second, play to get under that one number, not for a low average.
habit-wrong-tiles = Leaving awkward tiles
habit-wrong-tiles-advice = Before you shut, count the rolls that the remaining tiles can make.

## The table of every choice at one decision. Its columns are narrow.

# Only spoken.
coach-options-of-dice = Ways to roll, best first
# Only spoken.
coach-options-of-tiles = Ways to shut, best first
# Heads the column with "One die" and "Two dice".
coach-column-dice = Roll
# Heads the column of moves.
coach-column-tiles = Shut
coach-column-rolls = Next rolls that fit
coach-column-points = Expected score
coach-column-share = Chance to win
coach-column-grade = Grade
# A small tag on the choice that was made.
coach-option-played = played
# A small tag after a strip of the rolls 1 to 6.
coach-strip-one-die = one die
# In place of the strip of rolls, for a move that leaves no tile.
coach-strip-shuts-box = Shuts the box
coach-ties-note = A tie counts as half a win.
coach-estimates-note = Each later player is taken to aim at this score alone.
# Stands alone in the live odds. $figure is a percentage.
coach-estimate = about { $figure }

## The strip of rolls, only spoken. $fitting and $ending are lists of rolls: "3, 5 or 9 to 12".

# Three or more rolls in a row, as one item of such a list.
coach-run-of-rolls = { $first } to { $last }
coach-all-fit =
    { $dice ->
        [one] On one die, every roll fits.
       *[other] Every roll fits.
    }
coach-none-fit =
    { $dice ->
        [one] On one die, no roll fits.
       *[other] No roll fits.
    }
coach-some-fit =
    { $dice ->
        [one] On one die, stuck on { $ending }. Survives { $fitting }.
       *[other] Stuck on { $ending }. Survives { $fitting }.
    }

## What the player is trying to do.

coach-goal-target = The score to beat is { $target }.
coach-goal-lead = You lead the round, and set the score to beat.
coach-goal-score = Play for the lowest score.

## What an opponent's choice was worth, in Review. $chance is a percentage.

coach-worth-points =
    { $choice ->
        [one-die] Rolling one die gives an expected score of { $score }.
        [two-dice] Rolling two dice gives an expected score of { $score }.
       *[tiles] { $tiles } gives an expected score of { $score }.
    }
coach-worth-share =
    { $choice ->
        [one-die] Rolling one die gives { $chance } to win.
        [two-dice] Rolling two dice gives { $chance } to win.
       *[tiles] { $tiles } gives { $chance } to win.
    }
coach-worth-estimate =
    { $choice ->
        [one-die] Rolling one die gives about { $chance } to win.
        [two-dice] Rolling two dice gives about { $chance } to win.
       *[tiles] { $tiles } gives about { $chance } to win.
    }
coach-worth-tie =
    { $choice ->
        [one-die] Rolling one die gives { $chance } to tie.
        [two-dice] Rolling two dice gives { $chance } to tie.
       *[tiles] { $tiles } gives { $chance } to tie.
    }
coach-no-risk = The next roll is sure to fit.
# $rolls is a list: "3 or 5".
coach-risk =
    { $who ->
        [he]
            { $dice ->
                [one] A next roll of { $rolls } on one die would leave him stuck.
               *[other] A next roll of { $rolls } would leave him stuck.
            }
       *[she]
            { $dice ->
                [one] A next roll of { $rolls } on one die would leave her stuck.
               *[other] A next roll of { $rolls } would leave her stuck.
            }
    }

## A hint: its heading, on a small card, and its reason when Marge is silent.

hint-advice =
    { $choice ->
        [one-die] Roll one die
        [two-dice] Roll two dice
       *[tiles] Shut { $tiles }
    }
hint-shuts-box = { $tiles } shuts the box.
hint-move-is-safe = { $tiles } is safe: { $score } beats { $target }.
hint-any-roll-is-safe = Any roll is safe: { $score } beats { $target }.
hint-only-choice = There is no other choice.
hint-all-alike = The other choices are just as good.

## The same reasons as Marge gives them.

hint-marge-shuts-box = That shuts the box, dear. I’d not dawdle.
# The score to beat is her own.
hint-marge-beaten = You’re safe: { $score } beats my { $target }, more’s the pity.
hint-marge-safe = You’re safe, dear: { $score } beats { $target }.
hint-marge-only-choice = It’s that or nothing, dear.
hint-marge-all-alike = The others are just as good. Please yourself.

## She says one of these, and then the reason why another move is a mistake.

hint-marge-warning = Mind, dear.
hint-marge-foresight = Look ahead.
hint-marge-explaining = Here’s why.

## Why a choice is a mistake. None may name the better choice: the tutor gives nothing away.
## $rolls is a list, "5, 8 or 10", of $count rolls. "$now in $of" is a chance, such as 23 in 36,
## and $could is what the best choice has in place of $now.

reason-passes-win = { $tiles } passes up a move that gets under { $target } at once.
#   $count
reason-misses-on-one-die = { $tiles } leaves no way to make { $rolls } on one die.
#   $count
reason-misses-rolls = { $tiles } leaves no way to make { $rolls } on the next roll.
reason-misses-commonest =
    { $count ->
        [one] { $tiles } leaves no way to make { $rolls }, one of the commonest rolls.
       *[other] { $tiles } leaves no way to make { $rolls }, some of the commonest rolls.
    }
#   $count
reason-misses-winners = { $tiles } leaves no way to make { $rolls }, which would get under { $target }.
reason-fits-less =
    { $choice ->
        [one-die] One die fits these tiles less often: { $now } in { $of }, against { $could } with two.
        [two-dice] Two dice fit these tiles less often: { $now } in { $of }, against { $could } with one.
       *[tiles] { $tiles } leaves fewer rolls that fit: { $now } in { $of }, when it could be { $could }.
    }
reason-wins-less =
    { $choice ->
        [one-die] One die has fewer rolls that get under { $target }: { $now } in { $of }, against { $could } with two.
        [two-dice] Two dice have fewer rolls that get under { $target }: { $now } in { $of }, against { $could } with one.
       *[tiles] { $tiles } leaves fewer rolls that get under { $target }: { $now } in { $of }, when it could be { $could }.
    }
reason-one-die-falls-short = One die takes too little off: it can never roll { $rolls }.
reason-two-dice-overshoot = Two dice can never roll a 1, and the 1 is still standing.
# In digit scoring, the open tiles are read as one number.
reason-reads-higher = { $tiles } leaves tiles that read { $score }, when they could read { $could }.
reason-forces-one-die = { $tiles } brings on the single die sooner, while two are still of more use.
reason-too-many-tiles = { $tiles } spends more tiles than it needs to, and later rolls will want them.
# $spent is a list, "1 and 2", of $count tiles.
reason-spends-tiles =
    { $count ->
        [one] { $tiles } spends the { $spent }, and later rolls will want it.
       *[other] { $tiles } spends the { $spent }, and later rolls will want them.
    }
reason-strands-tile = { $tiles } leaves the { $tile } standing, and a small roll can do nothing with it.
reason-poor-swap = { $tiles } spends tiles that later rolls will want, and leaves the awkward { $tile } standing.
reason-no-one-cause =
    { $choice ->
        [one-die] Rolling one die has no one fault. It just does worse over the rolls to come.
        [two-dice] Rolling two dice has no one fault. It just does worse over the rolls to come.
       *[tiles] { $tiles } has no one fault. It just does worse over the rolls to come.
    }

### Practice and the short course: exercises on the box, with a sheet pinned beside it.

practice-title = Practice
# The sheet's name. Only spoken.
practice-sheet = Exercise
# Only spoken: a heading from this file, with a pause before what follows.
practice-heading-said = { $heading }.
practice-place = { $place } of { $all }
practice-from-game = From your game on { $day }
practice-comes-back = A mistake keeps coming back until you answer it right on a later day.
# The cause follows.
practice-unread = Your own mistakes could not be read.
# The cause follows.
practice-unsaved = That answer was not saved.
practice-ask-dice = One die or two?
practice-ask-tiles = You rolled { $roll }. Which tiles?
# Only spoken. $tiles is a list of the $count tiles that are standing.
#   $count
practice-open-tiles = Open: { $tiles }.
# The answer was correct.
practice-right = Right.
practice-none-better = Nothing is better.
practice-wrong = Not quite.
# $tiles is a move: "2 + 7".
practice-best =
    { $choice ->
        [one-die] The best is one die.
        [two-dice] The best is two dice.
       *[tiles] The best is { $tiles }.
    }
practice-tally = { $right } of { $all } right
practice-faultless = Marge could have done no better.
practice-to-remember = Worth remembering for your next game:

## Buttons; keep them short.

practice-go-again = Try again
practice-go-next = Next exercise
practice-go-ending = Finish
# Five more exercises.
practice-more = Five more
practice-done = Done

## Listed at the end, one for each kind of exercise that was missed.

practice-advice-few-tiles = Shut as few tiles as you can.
practice-advice-big-tile = Be rid of a big tile when a roll allows it.
practice-advice-common-rolls = See which rolls the other tiles can still make.
practice-advice-dice = Think whether one die or two suits what is left.
practice-advice-target = Count the rolls that get you under the score to beat.
practice-advice-handy-tiles = Keep the tiles that go into many rolls.
practice-advice-digits = In digits, see what number the open tiles will read.
practice-advice-other = Some choices turn on the rolls after next.

## The short course.

course-title = The short course
# A button.
course-take = Take the short course
course-offer = Five ideas, tried on the box, take a beginner close to perfect play.
# A try is one exercise on the idea.
course-place = Idea { $idea } of { $ideas } · Try { $attempt } of { $attempts }
course-ending = That is the whole course
course-worth = On the classic box, these five alone come within a tenth of a point a round of perfect play.

## Its five ideas: a heading, and the teaching. Keep their meaning exactly, since the claim in
## course-worth is tested by playing just as they say.

course-few-tiles = Shut as few tiles as you can
course-few-tiles-teaching = One tile is better than two, and two than three. Each that you keep helps to make a later roll.
course-big-tile = Then go for the biggest
course-big-tile-teaching = Among ways with equally few tiles, take the one with the biggest. Big tiles are hard to be rid of.
course-common-rolls = Keep a way to make 6, 7 and 8
course-common-rolls-teaching = They are the commonest rolls. If one choice leaves more of them than the rest, take it, whatever its tiles.
course-dice = Save one die for the very end
course-dice-teaching = Stay with two dice until the open tiles add up to 6 or less. Then roll one.
course-target = Aim at the score to beat
course-target-teaching = If the next roll could get you under it, pick the tiles and dice that make that likeliest. This comes before all else.

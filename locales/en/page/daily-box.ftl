### The daily box: one game a day, on the same dice for everybody. "Par" is Marge's total on those
### dice, played perfectly, and a lower total is better. A day is "spent" once its dice have been
### seen without a result that counts.

## The calendar.

daily-title = The daily box
daily-earlier = Previous month
daily-later = Next month
# Only spoken: the name of the panel beside the calendar.
daily-standing = Against Marge
# $figure is the next message, in large figures.
daily-at-par =
    { $days ->
        [one] { $figure } day at par or better
       *[other] { $figure } days at par or better
    }
daily-at-par-figure = { $atPar } of { $days }
daily-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
daily-about = Marge plays the same dice perfectly, and her total is par. To match it is gold; to beat it takes luck. A missed day can be played late.
# One button, as today's game stands.
daily-today-none = Play today’s box
daily-today-open = Resume today’s box
daily-today-finished = See today’s result

## Chalked in a day's square, which has room for about nine letters.

daily-mark-today = Play
daily-mark-missed = Play late
daily-mark-open = Resume
daily-mark-spent = Spent
# Under par, at par and over par. These three also head narrow columns: about six letters.
daily-mark-won = Lucky
daily-mark-tied = Par
daily-mark-lost = Over
# In the corner of a day that was played late. About five letters.
daily-mark-late = late

## Only spoken, after a square's date.

daily-state-won = Under par by luck, { $total } to Marge’s { $par }.
daily-state-tied = Par, level with Marge on { $total }.
daily-state-lost = Over par, { $total } to Marge’s { $par }.
daily-state-today = Not played yet.
daily-state-missed = Missed. You can play it late.
daily-state-coming = Still to come.
daily-state-open = Under way.
daily-state-spent = Spent, with no result.
# Also in a copied result.
daily-played-late = Played late.

## How the rest of the household did.

# Only spoken.
daily-others = The others, on the same dice
# Only spoken. The person's gender is not known.
daily-other-scored = { $name } scored { $total }.
# Ends a list of people.
daily-others-more = and { $people } more

## What Copy result gives, for a chat. The game knows one that is pasted back, in any language, by
## its shape: so keep the colon that follows $title, and the one before each $sum.

# Goes into $title, which is "Shut the Box, daily box 2025-06-01". Use no digits.
daily-share-name = daily box
daily-share-won = { $title }: { $gap } under par, by luck.
daily-share-tied = { $title }: par, level with Marge!
daily-share-lost = { $title }: { $gap } over par.
daily-share-helped = Played with help.
# $sum is "9 + 7 + 17 + 0 + 5 = 38".
daily-share-own = Me: { $sum }
daily-share-marge = Marge: { $sum }

## Before a daily box's code is played as an ordinary one. $day is a date, such as "1 June 2025".

daily-spend-heading = Spend a daily box?
daily-spend-coming = These are the dice of the daily box for { $day }. Play them now, and that day will not count, for the calendar or your streak.
# The last "Daily box" is the button on Home.
daily-spend-today = These are the dice of today’s daily box. Play them this way first, and today will not count, for the calendar or your streak. To make it count, press Daily box.
daily-spend-past = These are the dice of the daily box for { $day }, which you can still play late from Calendar. Play them this way first, and that day will have no result.
daily-spend-yes = Play it anyway

## Why a day's box can be neither played nor looked at.

daily-spent-today = No daily box today
daily-spent-today-given = Today’s code has been played as an ordinary box code, and only the first game on it counts. There is a new box tomorrow.
daily-spent-today-abandoned = Today’s box was abandoned, and only the first game on it counts. There is a new box tomorrow.
daily-spent-past = That day’s box is spent
daily-spent-past-given = Its code was played as an ordinary box code, and only the first game on it counts.
daily-spent-past-abandoned = It was abandoned, and only the first game on it counts.
# A game that is struck out stays in History, but counts for nothing.
daily-spent-struck = Its game is struck out, and its dice are known. You can put it back in History.

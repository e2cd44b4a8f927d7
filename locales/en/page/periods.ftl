### The period that Statistics covers, and how a figure has changed since the period before.

period-all = All time
period-recent =
    { $days ->
        [1] Today
       *[other] Last { $days } days
    }
period-this-month = This month
period-last-month = Last month

## The dialog that picks a period.

# The entry in the list of periods that opens it.
period-dialog-offer = A month or dates…
period-dialog-heading = Choose a period
period-dialog-month = A month
period-dialog-dates = Or any dates
period-dialog-pick-first = Pick the first day, then the last.
period-dialog-pick-last = Now pick the last day.
period-dialog-picked =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
# A button.
period-dialog-show = Show

## Its calendar’s controls. Only spoken.

period-calendar-earlier = Previous month
period-calendar-later = Next month
period-calendar-month = Month of the calendar
period-calendar-year = Year of the calendar

## The last line of a card, which sets its figure against the period before. Keep it short.
## $was is the figure as it was then, such as 11.52 or 8.4%. $earlier says when that was:
## yesterday; the day before the chosen day; the $days (two or more) before the chosen days;
## the month before, whose name is $month; or the year before, which is $year.

period-change-same =
    { $earlier ->
        [yesterday] The same as yesterday
        [day] The same as the day before
        [month] The same as in { $month }
        [year] The same as in { $year }
       *[days] The same as in the { $days } days before
    }
# Of a score, where lower is better.
period-change-better =
    { $earlier ->
        [yesterday] Better than { $was } yesterday
        [day] Better than { $was } the day before
        [month] Better than { $was } in { $month }
        [year] Better than { $was } in { $year }
       *[days] Better than { $was } in the { $days } days before
    }
period-change-worse =
    { $earlier ->
        [yesterday] Worse than { $was } yesterday
        [day] Worse than { $was } the day before
        [month] Worse than { $was } in { $month }
        [year] Worse than { $was } in { $year }
       *[days] Worse than { $was } in the { $days } days before
    }
# Of a count or a share.
period-change-up =
    { $earlier ->
        [yesterday] Up from { $was } yesterday
        [day] Up from { $was } the day before
        [month] Up from { $was } in { $month }
        [year] Up from { $was } in { $year }
       *[days] Up from { $was } in the { $days } days before
    }
period-change-down =
    { $earlier ->
        [yesterday] Down from { $was } yesterday
        [day] Down from { $was } the day before
        [month] Down from { $was } in { $month }
        [year] Down from { $was } in { $year }
       *[days] Down from { $was } in the { $days } days before
    }
# $was is the share of matches that the player won.
period-change-won-up =
    { $earlier ->
        [yesterday] Up from { $was } won yesterday
        [day] Up from { $was } won the day before
        [month] Up from { $was } won in { $month }
        [year] Up from { $was } won in { $year }
       *[days] Up from { $was } won in the { $days } days before
    }
period-change-won-down =
    { $earlier ->
        [yesterday] Down from { $was } won yesterday
        [day] Down from { $was } won the day before
        [month] Down from { $was } won in { $month }
        [year] Down from { $was } won in { $year }
       *[days] Down from { $was } won in the { $days } days before
    }
# $was is the share of daily boxes on which the player did as well as Marge, or better.
period-change-par-up =
    { $earlier ->
        [yesterday] Up from { $was } at par or better yesterday
        [day] Up from { $was } at par or better the day before
        [month] Up from { $was } at par or better in { $month }
        [year] Up from { $was } at par or better in { $year }
       *[days] Up from { $was } at par or better in the { $days } days before
    }
period-change-par-down =
    { $earlier ->
        [yesterday] Down from { $was } at par or better yesterday
        [day] Down from { $was } at par or better the day before
        [month] Down from { $was } at par or better in { $month }
        [year] Down from { $was } at par or better in { $year }
       *[days] Down from { $was } at par or better in the { $days } days before
    }

## The sentence that opens Overview, with $earlier as above.

period-scored-better =
    { $earlier ->
        [yesterday] You scored better than yesterday.
        [day] You scored better than the day before.
        [month] You scored better than in { $month }.
        [year] You scored better than in { $year }.
       *[days] You scored better than in the { $days } days before.
    }
period-scored-worse =
    { $earlier ->
        [yesterday] You scored worse than yesterday.
        [day] You scored worse than the day before.
        [month] You scored worse than in { $month }.
        [year] You scored worse than in { $year }.
       *[days] You scored worse than in the { $days } days before.
    }
period-scored-steady =
    { $earlier ->
        [yesterday] You scored much the same as yesterday.
        [day] You scored much the same as the day before.
        [month] You scored much the same as in { $month }.
        [year] You scored much the same as in { $year }.
       *[days] You scored much the same as in the { $days } days before.
    }
# Follows one of those three. $now and $before are average scores.
period-scored-detail =
    { $isSteady ->
        [yes] You averaged { $now } a round, against { $before } then, which luck alone could do.
       *[no] You averaged { $now } a round, against { $before } then. Lower is better.
    }

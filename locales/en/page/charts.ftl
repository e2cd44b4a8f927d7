### The charts of Statistics. A chart’s label is only spoken. A tip shows under the pointer.

# In a legend, and at the head of a column.
chart-you = You
chart-perfect = Perfect play
chart-rounds = Rounds
# A button, after a tap on a chart.
chart-show-tapped = See in History
chart-as-table = Show as a table
# Only spoken, straight after chart-as-table. $label is the chart’s label.
chart-as-table-which = : { $label }

## Charts over time. $span is what each point stands for.

chart-span-column =
    { $span ->
        [day] Day
        [week] Week
        [month] Month
       *[quarter] Quarter
    }
chart-span-legend =
    { $span ->
        [day] You, by day
        [week] You, by week
        [month] You, by month
       *[quarter] You, by quarter
    }
# $day is the date of its first day.
chart-week = Week of { $day }
# $month is its first month, such as April 2026.
chart-quarter = Quarter from { $month }
chart-average-heading = Your average over time
chart-average-label =
    { $span ->
        [day] Average score by day
        [week] Average score by week
        [month] Average score by month
       *[quarter] Average score by quarter
    }
# Each chart’s table has a column for how many things a point rests on, and one for its value.
chart-average-count = Rounds
chart-average-value = Average score
chart-average-tip =
    { $count ->
        [one] { $value }, from { $count } round
       *[other] { $value }, from { $count } rounds
    }
# Accuracy is the share of choices that were the best.
chart-accuracy-heading = Your accuracy over time
chart-accuracy-label =
    { $span ->
        [day] Accuracy by day
        [week] Accuracy by week
        [month] Accuracy by month
       *[quarter] Accuracy by quarter
    }
chart-accuracy-count = Choices
chart-accuracy-value = Accuracy
chart-accuracy-tip =
    { $count ->
        [one] { $value }, from { $count } choice
       *[other] { $value }, from { $count } choices
    }
# The share of a child’s sums that were right at the first try.
chart-sums-heading = Right first time, as the days go by
chart-sums-label =
    { $span ->
        [day] Sums right first time, by day
        [week] Sums right first time, by week
        [month] Sums right first time, by month
       *[quarter] Sums right first time, by quarter
    }
chart-sums-count = Sums
chart-sums-value = Right first time
chart-sums-tip =
    { $count ->
        [one] { $value }, of { $count } sum
       *[other] { $value }, of { $count } sums
    }

## Bar charts of the player’s rounds beside perfect play’s. “Bar” is the first line of a bar’s tip.

chart-scores-heading = How your rounds ended
chart-scores-label = Share of rounds ending on each score
chart-scores-axis = Score
chart-scores-bar = Score { $value }
chart-standing-heading = Tiles left standing
chart-standing-label = Share of rounds ending with each tile standing
chart-standing-axis = Tile
chart-standing-bar = Tile { $value }
chart-stuck-heading = The roll that ends your rounds
chart-stuck-label = Share of rounds ended by each roll
chart-stuck-axis = Roll
# No open tiles added up to a roll of $value.
chart-stuck-bar = Stuck on { $value }
# The rest of the tip, in two lines. $own and $perfect are percentages.
chart-share-tip =
    You: { $own } ({ $rounds })
    Perfect play: { $perfect }

## A square for each day of a year.

chart-days-heading = When you played
chart-days-note = A stronger colour is more rounds. Choose a day to see them.
# Only spoken: the row of years to choose from.
chart-days-year = Year
chart-days-recent = Last 365 days
chart-days-label = Rounds played each day
chart-days-tip =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }

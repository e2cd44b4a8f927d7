### Statistics: its tabs and filters, and what it says when there is nothing to show.
### A round is one go at the box, and a game is several rounds. A lower score is better.

statistics-title = Statistics
statistics-busy = Adding up…
statistics-unread = The statistics could not be read
# Under digit scoring, the tiles left are read as one number: 1, 4 and 9 score 149.
statistics-no-averages = Digit scores have no totals or averages, since one bad round would swamp all the rest.

## The tabs. Up to nine share a row, so keep each as short as you can.

statistics-tab-overview = Overview
# The arithmetic that a child does at the table.
statistics-tab-sums = Sums
# Personal bests.
statistics-tab-records = Records
statistics-tab-coach = Luck and skill
statistics-tab-dice = Dice
statistics-tab-year = Your year
# The list of past games.
statistics-tab-history = History
# The people who share this computer.
statistics-tab-household = Household
statistics-tab-data = Your data
# Takes the place of Overview for Friends games.
statistics-tab-league = League

## Drop-down lists beside the title. Their names are only spoken.

statistics-filter-mode = Mode
statistics-filter-period = Period
statistics-filter-rules = Rules
statistics-filter-year = Year
statistics-mode-own = Solo and Marge
statistics-mode-solo = Solo
statistics-mode-match = Against Marge
statistics-mode-friends = Friends

## With nothing to show.

statistics-hidden-heading = Nothing under these filters
statistics-hidden-body = Your games are still here.
statistics-no-league-heading = No league yet
statistics-no-league-body = Play a game with friends, and their table appears here.
# Scores are chalked on a slate.
statistics-no-rounds-heading = The slate is clean
statistics-no-rounds-body = Finish a round, and your figures start here.
# A button, which leads to the screen of that name.
statistics-more-ways = More ways to play
statistics-play-solo = Play Solo
# A button: play against her.
statistics-play-match = Play Marge
# What a filter is set to, such as Today, in your language’s quotation marks.
statistics-filter-quoted = “{ $setting }”
# $names is a list of statistics-filter-quoted, and $filters is how many it has.
statistics-filters-hide =
    { $filters ->
        [one]
            { $games ->
                [one] The filter { $names } hides { $games } game.
               *[other] The filter { $names } hides { $games } games.
            }
       *[other]
            { $games ->
                [one] The filters { $names } hide { $games } game.
               *[other] The filters { $names } hide { $games } games.
            }
    }
# A button. $settings is what the filters will be set to, such as “Friends · All time”.
statistics-show-hidden = Show { $settings }

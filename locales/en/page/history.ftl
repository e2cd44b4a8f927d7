### The History tab of Statistics, which lists games or rounds. No player’s gender is known.

# Only spoken: the name of the panel with the list.
history-name = History
history-list-games = Games
history-list-rounds = Rounds
history-games-all =
    { $count ->
        [one] One game so far, kept down to each roll.
       *[other] { $count } games so far, kept down to each roll.
    }
history-rounds-all =
    { $count ->
        [one] One round so far, kept down to each roll.
       *[other] { $count } rounds so far, kept down to each roll.
    }
# How many fit the filters.
history-games-fitting =
    { $count ->
        [0] No game fits.
        [one] One game fits.
       *[other] { $count } games fit.
    }
history-rounds-fitting =
    { $count ->
        [0] No round fits.
        [one] One round fits.
       *[other] { $count } rounds fit.
    }
history-none-fit-heading = Nothing fits these filters
history-none-fit-body =
    { $games ->
        [one] They hide the only game here.
       *[other] They hide all { $games } games here.
    }

## Heads of columns. Keep them short.

history-column-when = When
history-column-game = Game
history-column-result = Result
history-column-rounds = Rounds
history-column-hands = Boxes played
history-column-boxes = Boxes shut
history-column-average = Average
history-column-ending = How it ended
history-column-score = Score

## Under the list: which rows are shown, and four buttons that turn its pages.

history-games-shown = Games { $first } to { $last } of { $all }
history-rounds-shown = Rounds { $first } to { $last } of { $all }
history-page-first = First
history-page-previous = Previous
history-page-next = Next
history-page-last = Last

## Filters. The name of each drop-down list is only spoken; “Any …” is its first entry.

# Only spoken: the choice between Games and Rounds.
history-filter-list = List
history-filter-month = Go to a month
history-filter-category = Kind of game
history-filter-any-category = Any kind
# Solo games other than the daily box.
history-category-solo = Plain Solo
history-category-daily = Daily box
history-category-friends = Friends
history-filter-result = Result
history-filter-any-result = Any result
# Of a game. Close is won or lost narrowly.
history-game-result =
    { $result ->
        [won] Won
        [lost] Lost
        [tied] Tied
        [close] Close
        [abandoned] Abandoned
        [open] Under way
       *[finished] Finished
    }
# Of a round.
history-round-outcome =
    { $outcome ->
        [won] Won
        [lost] Lost
       *[tied] Tied
    }
# Where one player finished, beside another.
history-against-rival =
    { $outcome ->
        [won] Ahead
        [lost] Behind
       *[tied] Level
    }
# A daily box, beside Marge’s total. Under is better.
history-against-par =
    { $outcome ->
        [won] Under par
        [lost] Over par
       *[tied] Par
    }
history-filter-shut-box = With a shut box
history-filter-player = Player
history-filter-any-player = Any player
history-filter-rival = Against { $name }
# How a round ended.
history-filter-ending = Ending
history-filter-any-ending = Any ending
history-ending-shut = Shut boxes
history-ending-score = Score { $value }
history-ending-standing = Tile { $value } standing
# No open tiles added up to a roll of $value.
history-ending-stuck = Stuck on { $value }
history-trait-challenge = Challenges
history-trait-sets-bests = Unaided Solo on random dice
history-trait-random-dice = Random dice
history-trait-counted-daily = Finished daily boxes
history-among-opponents = Marge’s rounds
history-among-records = One daily box a day
history-among-longest-wait = Longest wait for a shut box
# This and the next are only spoken.
history-filters-on = Filters that are on
history-filter-remove = Remove the filter { $name }
history-filters-clear = Clear these filters

## A game’s row. $own, $par and $theirs are totals, where lower is better. Par is Marge’s total.

# A game played on a friend’s challenge.
history-challenge = Challenge
# The player took a hint or other help.
history-helped = Helped
# Another game of the same daily box is the one that counts.
history-spare-daily = Another counts for that day
#   $winners is how many people are in $names.
history-winners = { $names } won
history-daily-result =
    { $outcome ->
        [won] Under par by luck, { $own } to Marge’s { $par }
        [lost] Over par, { $own } to Marge’s { $par }
       *[tied] Par, level with Marge on { $own }
    }
history-challenge-result =
    { $outcome ->
        [won] Won, { $own } to { $name }’s { $theirs }
        [lost] Lost, { $own } to { $name }’s { $theirs }
       *[tied] Tied with { $name } on { $own }
    }
history-challenge-result-unnamed =
    { $outcome ->
        [won] Won, { $own } to your rival’s { $theirs }
        [lost] Lost, { $own } to your rival’s { $theirs }
       *[tied] Tied with your rival on { $own }
    }
history-total = Total { $own }
# $wins and $losses count rounds.
history-match-result =
    { $isWon ->
        [yes] Won { $wins }–{ $losses }
       *[no] Lost { $wins }–{ $losses }
    }
history-to-beat = To beat: { $name }’s { $theirs }
history-to-beat-unnamed = To beat: { $theirs }
# What the player did against one more challenge on the same dice.
history-challenge-note =
    { $outcome ->
        [won] Beat { $name }’s { $theirs }
        [lost] Lost to { $name }’s { $theirs }
       *[tied] Tied with { $name }’s { $theirs }
    }
history-challenge-note-unnamed =
    { $outcome ->
        [won] Beat a rival’s { $theirs }
        [lost] Lost to a rival’s { $theirs }
       *[tied] Tied with a rival’s { $theirs }
    }

## A round’s row.

# $title is a player’s name, or a kind of game such as Solo.
history-round = { $title }, round { $round }
# What happened, and not an order.
history-round-shut = Shut the box
# $tiles is a list of numbers.
#   $count is how many it has.
history-round-stuck = Stuck on { $roll }, leaving { $tiles }

## The dialog of one game.

# $when is a date and a time.
past-game-when =
    { $status ->
        [open] { $when }, under way
        [abandoned] { $when }, abandoned
       *[finished] { $when }
    }
past-game-resume = Resume
# Only spoken: the list of players and places.
past-game-standings = Standings
# This and the next three stand after a player’s name. Here the game ended before that player’s go.
past-game-no-turn = no turn
past-game-scored = scored { $score }
# Rounds won.
past-game-wins =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
# Knocked out.
past-game-out = { $total }, out in round { $round }
# Only spoken: the table’s name.
past-game-rounds = Rounds
past-game-round = Round
past-game-player = Player
# Each roll, with what was shut.
past-game-turns = Turns
past-game-score = Score
# This player won it.
past-game-took-round = Took the round
# $roll is the dice, such as 3 + 4, and $tiles is a list of the numbers that were shut.
#   $count is how many it has.
past-game-turn-shut = { $roll }: shut { $tiles }
past-game-turn-stuck = { $roll }: stuck
past-game-turn-open = { $roll }: not yet shut

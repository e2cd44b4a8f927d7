### The league of Friends games, and the Household tab, in Statistics. No player’s gender is known.

# $names is a list of those with most wins, and $leaders is how many it has.
league-verdict =
    { $leaders ->
        [0] Nobody has won a game yet.
        [one] { $names } has won the most games.
       *[other] { $names } share the most wins.
    }
league-heading = League table
# This and the next five head narrow columns.
league-player = Player
league-wins = Wins
league-games = Games
league-rounds = Rounds
league-average = Average score
league-boxes = Boxes shut
# How the table is ordered.
league-order =
    { $hasAverages ->
        [yes] By wins, then by average.
       *[no] By wins.
    }
league-note = Games are finished games in any format, and a shared first place is a win for each.
# Only spoken: a cell’s number, the head of its column, and the player in its row.
league-cell = { $count }: { $column }, { $name }

## One player’s record against each of the others.

head-to-head-heading = Head to head
# Only spoken: the row of names to choose from.
head-to-head-whose = Whose record
# Only spoken: the table’s name.
head-to-head-friends = { $name } against each friend
# Only spoken: the table’s name.
head-to-head-household = { $name } against each of the household
# Heads the column of the other players’ names.
head-to-head-rival = Against
head-to-head-leader = Who leads
# This and the next two head narrow columns: games finished ahead of the other, behind, and level.
head-to-head-won = Ahead
head-to-head-lost = Behind
head-to-head-tied = Level
# Neither leads.
head-to-head-level = All square
head-to-head-leads = { $name } leads
head-to-head-note = Who finished in the better place, in the games that both played.

## The Household tab: the people who share this computer. “You” is all of them.

# This and the next head the two parts of the table.
household-record-friends = At Friends games
household-record-dailies = At the daily box
household-record-note = The better place in the games that both played, and the lower total on the days whose box both finished.
household-record-only-dailies = You have met only at the daily box.
household-record-friends-hidden = No Friends game fits these filters.
household-record-none-heading = Nothing between you yet
household-record-none-body = Play Friends together, or each play the same daily box, and your records appear here.
household-record-hidden-heading = Nothing between you under these filters
# “Follow” is that those filters apply to them.
household-record-hidden-body = Friends games follow the period and the rules. Daily boxes follow the period.

### How a game ended, at the table and in its Review. See names.ftl for $who and $name.
### A low score is good. "Par" is Marge's total on the same dice, played perfectly.

# Only spoken.
result-name = Result
# Buttons.
result-copy = Copy result
result-league = League table

## The verdict, in large letters. Keep it short, and end it with no punctuation.

verdict-solo = Five rounds played
verdict-solo-won = Better than Marge
verdict-solo-tied = Level with Marge
# $gap is in points.
verdict-solo-lost = { $gap } behind Marge
verdict-match =
    { $who ->
        [you] You win the match
       *[other] { $name } wins the match
    }
# Among friends, so never of the owner.
#   $who
verdict-winner = { $name } wins
# $names is a list of $count players. Name two, and only count any more.
verdict-winners =
    { $count ->
        [2] { $names } share the win
       *[other] { $count } players share the win
    }
verdict-all-win = You all share the win
# When the winners' names are too long to show.
verdict-shared = The win is shared
verdict-par-won = { $gap } under par, by luck
verdict-par-tied = Par, level with Marge
verdict-par-lost = { $gap } over par
# $name is a friend who played the same dice.
verdict-rival-won = You beat { $name }
verdict-rival-tied = You tied with { $name }
verdict-rival-lost = { $name } beat you
verdict-challenge-won = Challenge won
verdict-challenge-tied = Challenge tied
verdict-challenge-lost = Challenge lost

## The line under the verdict, with no full stop.

result-total = Total { $total }
# "Her" is Marge.
result-total-to-par = Total { $total }, to her { $par } on these dice
# $who is `rival` for one who has no name.
result-total-to-rival =
    { $who ->
        [rival] Total { $total }, to your rival’s { $theirs }
       *[other] Total { $total }, to { $name }’s { $theirs }
    }
# These three follow "Ada wins". $wins is at least 2.
result-first-to = First to take { $wins } rounds
result-with-shut-box = With a shut box
result-with-score = With a score of { $score }

## Why that wins, after "Ada wins."

result-reason-totals =
    { $rounds ->
        [1] The lowest score in one round.
       *[other] The lowest total over { $rounds } rounds.
    }
result-reason-rounds =
    { $wins ->
        [1] The lowest score of the round.
       *[other] The first to take { $wins } rounds.
    }
result-reason-last-in = The last one in, still under { $limit }.
result-reason-last-out = The lowest total of the last to go out.

## Beside each name, in the list of places. They must suit any gender.

placing-no-turn = No turn
placing-score = Score { $score }
# So many rounds.
placing-won = Won { $wins }
placing-total = Total { $total }
placing-out = Out in round { $round }

## A result's one piece of news.

result-best-total = A new personal best! The old one was { $previous }.
# $matches is at least 2.
result-best-streak = A new personal best: { $matches } matches won in a row!
# $name is the friend who sent the challenge, and $target is that friend's total.
result-rival-won = You beat { $name }’s { $target }.
result-rival-tied = You tied with { $name } on { $target }.
result-rival-lost = { $name } beat you, with { $target }.
result-challenge-won = You beat the challenge of { $target }.
result-challenge-tied = You tied the challenge of { $target }.
result-challenge-lost = The challenge of { $target } stands.
result-par-record = Days at par or better: { $atPar } of { $days }.
result-streak =
    { $days ->
        [one] Streak: { $days } day.
       *[other] Streak: { $days } days.
    }
result-late = Played late, so not for the streak.

## The Review's summary.

summary-heading = How it ended
# The moment that decided the game. $made and $best are tiles, such as "3 + 5".
summary-turned-on-tiles =
    { $who ->
        [you] It turned in round { $round }, when you chose { $made } and { $best } was best.
       *[other] It turned in round { $round }, when { $name } chose { $made } and { $best } was best.
    }
# $dice is how many were chosen.
summary-turned-on-dice =
    { $who ->
        [you]
            { $dice ->
                [1] It turned in round { $round }, when you chose one die and two dice was best.
               *[2] It turned in round { $round }, when you chose two dice and one die was best.
            }
       *[other]
            { $dice ->
                [1] It turned in round { $round }, when { $name } chose one die and two dice was best.
               *[2] It turned in round { $round }, when { $name } chose two dice and one die was best.
            }
    }
summary-turned-lucky =
    { $who ->
        [you] It turned in round { $round }, on your lucky { $roll }.
       *[other] It turned in round { $round }, on { $name }’s lucky { $roll }.
    }
summary-turned-stuck =
    { $who ->
        [you] It turned in round { $round }, when your roll of { $roll } fitted nothing.
       *[other] It turned in round { $round }, when { $name }’s roll of { $roll } fitted nothing.
    }
summary-turned-awkward =
    { $who ->
        [you] It turned in round { $round }, on your awkward { $roll }.
       *[other] It turned in round { $round }, on { $name }’s awkward { $roll }.
    }
# Matches won and lost against an opponent. A mood is how well the opponent plays.
#   $name
summary-rivalry =
    { $who ->
        [he] Your matches stand at { $won } to you, and { $lost } to him.
       *[other] Your matches stand at { $won } to you, and { $lost } to her.
    }
#   $name
summary-rivalry-mood =
    { $who ->
        [he] In this mood, your matches stand at { $won } to you, and { $lost } to him.
       *[other] In this mood, your matches stand at { $won } to you, and { $lost } to her.
    }
#   $name
summary-rivalry-rules =
    { $who ->
        [he] Under these rules, your matches stand at { $won } to you, and { $lost } to him.
       *[other] Under these rules, your matches stand at { $won } to you, and { $lost } to her.
    }
#   $name
summary-rivalry-mood-and-rules =
    { $who ->
        [he] In this mood and under these rules, your matches stand at { $won } to you, and { $lost } to him.
       *[other] In this mood and under these rules, your matches stand at { $won } to you, and { $lost } to her.
    }
summary-best-total = This is your personal best. The next best is { $previous }.
# $matches is at least 2.
summary-best-streak = It made { $matches } matches won in a row, which is your personal best.
summary-best-so-far = Your best is { $total }.
summary-helped =
    { $choices ->
        [one] You had help on { $choices } choice.
       *[other] You had help on { $choices } choices.
    }
# "It" is the game.
summary-helped-no-best =
    { $choices ->
        [one] With help on { $choices } choice, it sets no personal best.
       *[other] With help on { $choices } choices, it sets no personal best.
    }
summary-help-without-choice = Help showed only with nothing to choose, so it counts as unaided.

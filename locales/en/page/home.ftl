### Home, the first screen. Most of it is buttons with a name, and a small line under the name.
### Five of them share one row in the smallest window, so every letter saved helps.

## The rules, chalked on a small slate before the first game. About 16 letters each: more are written smaller.

home-motto-roll = Roll the dice.
home-motto-shut = Shut the tiles.
home-motto-win = Low score wins.

## Only spoken: the picture of the box.

home-showcase = The box, with 4 and 7 shut for a roll of 11.
home-showcase-little = The little box, with 2 and 5 shut for a roll of 7.

## The buttons that start a game. Each `-detail` is the small line, of up to 28 letters.

home-solo = Solo
home-solo-detail = Five rounds
# Play against her.
home-marge = Play Marge
# The first to win three rounds.
home-marge-detail = First to three
# She has been asked to play less than her best.
home-marge-easy-detail = She is going easy
home-friends = Friends
home-friends-detail = At this computer
home-puzzle = Puzzle
# Three puzzles a day.
home-puzzle-detail = Three a day
home-more-ways = More ways to play
home-daily = Daily box
home-daily-detail = The same dice for everyone
# Today's can no longer be played.
home-daily-spent = Back tomorrow

## One of the first three, then a dot, then the streak.

home-daily-unplayed = Not played yet
home-daily-open = Under way
home-daily-scored = You scored { $total }
# The daily box has been played on so many days running. It may be 1.
home-daily-streak = { $days }-day streak

## Buttons that go back to a game that is not finished.

home-resume-solo = Resume game
home-resume-match = Resume match
home-resume-friends = Resume with friends
home-resume-daily = Resume daily box
# A friend's challenge that has not been begun.
home-challenge = Play the challenge
# The small line. $game is a title, such as "Against Marge".
home-resume-detail = Round { $round } · { $game }

## The bar along the top, which holds five buttons.

# Only spoken: the name of the bar.
home-elsewhere = Elsewhere
home-statistics = Statistics
home-help = How to play
# A small badge on Your corner. It names nothing, since a result may have yet to announce it.
home-corner-news = Something new

## The slate, once a game has been played. About 18 letters a line: more are written smaller.

home-record = Matches won
# Matches against Marge when she is going easy, as in a football friendly.
home-record-easy = Friendlies won
# Heads a column of the score, beside Marge's. Up to 6 letters.
home-record-you = You
home-record-marge = Marge
home-games-played =
    { $games ->
        [one] { $games } game played
       *[other] { $games } games played
    }

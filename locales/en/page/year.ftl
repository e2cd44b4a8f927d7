### The Your year tab of Statistics.

year-better = You scored better in { $year } than the year before.
year-worse = You scored worse in { $year } than the year before.
year-steady = You scored much the same in { $year } as the year before.
year-boxes =
    { $boxes ->
        [0] You shut no box in { $year }.
        [one] You shut the box once in { $year }.
       *[other] You shut the box { $boxes } times in { $year }.
    }
year-save = Save as a picture…
# Heads the figures under the picture.
year-behind = The games behind the year
year-saved-heading = Picture saved
# $path is the file.
year-saved-body = Your year is in { $path }.
year-unsaved-heading = No picture was saved

## The year, chalked on a slate. It is for showing to others, so it speaks as the player.
## Words that outgrow their room are drawn smaller: a caption has room for about 24 letters.

year-picture-title = My { $year }
# The name of the game.
year-picture-game = Shut the Box
year-picture-subtitle =
    { $rounds ->
        [one] { $rounds } round on { $days } day
       *[other]
            { $days ->
                [one] { $rounds } rounds on { $days } day
               *[other] { $rounds } rounds on { $days } days
            }
    }
year-picture-months = Rounds each month
# Under the dice that most often ended the player’s rounds: an unlucky roll.
year-picture-roll = My bogey roll
# Under the tile that was most often left open.
year-picture-tile = The tile that stood

## Captions, each under a large figure. $count is that figure.

year-picture-average = average score
year-picture-boxes =
    { $count ->
        [one] box shut
       *[other] boxes shut
    }
year-picture-best = best Solo total
# Under wins and losses, such as 5–1.
year-picture-matches = matches against Marge
year-picture-dailies =
    { $count ->
        [one] day at par or better
       *[other] days at par or better
    }
year-picture-run =
    { $count ->
        [one] day in a row
       *[other] days in a row
    }
year-picture-games =
    { $count ->
        [one] game finished
       *[other] games finished
    }

## Only spoken: the picture, read out.

year-picture-spoken-figure = { $caption }: { $figure }.
year-picture-spoken = { $title }: { $subtitle }.

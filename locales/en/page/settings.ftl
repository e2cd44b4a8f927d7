### Settings. Each `-detail` is a small line under a switch. Three choices share one row, so keep each to a word.

language-setting = Language
# The first choice in the list of languages.
language-of-system = Same as the system
# A sentence follows that gives the cause.
settings-unsaved = These apply now, but could not be saved.

## The headings of the four groups.

settings-group-screen = Screen
settings-group-sound = Pace and sound
settings-group-game = Your game
settings-group-help = Help at the table

## Screen

# The name of a way of drawing the table, for weak eyes.
settings-big-and-plain = Big and plain
settings-big-and-plain-detail = The largest tiles, in black and white.
settings-zoom = Zoom
settings-theme = Theme
# Light or dark, as the computer is.
settings-theme-system = System
settings-theme-day = Day
settings-theme-evening = Evening

## Pace and sound

# How fast the dice and Marge move.
settings-pace = Pace
settings-pace-relaxed = Relaxed
settings-pace-brisk = Brisk
settings-pace-instant = Instant
settings-talk = Marge talks
settings-talk-talkative = Often
settings-talk-talkative-detail = She has a word for most things.
settings-talk-quiet = Seldom
# All that she then remarks on.
settings-talk-quiet-detail = Hello, goodbye, and a shut box.
settings-talk-silent = Never
settings-talk-silent-detail = She speaks only if you tap her.
settings-volume = Volume
# A switch that turns all sound off.
settings-mute = Mute

## Your game

settings-little-box = The little box
# Solo and Play Marge are the buttons on Home.
settings-little-box-detail = Six tiles for Solo and Play Marge.
# The player does the arithmetic.
settings-own-sums = Do your own sums
settings-own-sums-detail = No totals, odds or shortcuts.
# When just one move is possible, its tiles are chosen for the player.
settings-lift-only-move = Lift the only move for me
settings-shut-when-exact = Shut as soon as the sum is exact

## Help at the table

settings-dim-tiles = Dim tiles that cannot be used
# The chances of winning or of shutting the box, kept up to date.
settings-odds = Live odds
settings-odds-detail = Your chances, beside the box.
# It stops the player before a bad move.
settings-tutor = Tutor
settings-tutor-detail = A second look before a mistake.
# A "best" is a personal record, and a "mat" is a beer mat.
settings-help-counts = With a hint, the odds or the tutor, a game sets no best and earns no mat for skill.
# A button.
settings-show-tips = Show the first-game tips again
settings-tips-coming = The tips will show at the table.

### The list of keys in How to play. The keys are the same in every language, so a letter is not
### the initial of anything.

keys-heading = Keys
keys-at-table = At the table
keys-anywhere = Anywhere
keys-at-home = On Home
keys-gamepad = With a gamepad

## Keys and buttons, as this language's keyboards and players name them. Keep them short.

key-space = Space
key-enter = Enter
key-escape = Esc
key-backspace = Backspace
key-control = Ctrl
key-shift = Shift
key-alt = Alt
# Tiles 11 and 12 go by place. This is printed on the key just right of 0, on the usual keyboard.
key-tile-11 = -
# And this on the next key to the right.
key-tile-12 = =
key-direction-pad = D-pad
key-left-stick = Left stick
key-right-stick = Right stick
key-start = Start

## What each does.

keys-digits = Pick a tile or put it back; enter the face of a real die
keys-high-tile = Tile { $tile }
keys-move = Move about
keys-paste = Paste a friend’s challenge or reply
keys-back = Back
keys-menus = Open the menus
keys-next = The next thing: roll, shut, hurry Marge, next round
keys-clear = Clear the selection
keys-undo = Rub out an entered face
keys-describe = Read out the table and the score, to a screen reader
keys-stuck = Say that you are stuck, when you do your own sums
keys-new-solo = New Solo game
keys-new-match = New match against Marge
keys-roll-two = Roll two dice
keys-roll-one = Roll one die
keys-take-back = Take back the latest roll of your own dice
keys-hint = Hint
keys-odds = Live odds
keys-mute = Mute
keys-home = Home
keys-statistics = Statistics
keys-practice = Practice
keys-settings = Settings
keys-zoom-in = Zoom in
keys-zoom-out = Zoom out
keys-zoom-reset = Actual size
keys-help = How to play
# The ring shows where the focus is.
keys-pad-press = Press the button or tile that has the ring
keys-pad-back = Clear the selection, close a dialog, or go back
keys-pad-scroll = Scroll

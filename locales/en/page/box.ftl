### The box itself, wherever it stands. Its tiles stand "open" until they are "shut".
### $tiles and $faces are lists of numbers, such as "1, 4 and 7", and $count is how many there are.

# On a small die that can be pressed. Very little room.
box-one-die = One die

## Only spoken.

box-name = The box
box-tile = Tile { $tile }
# These three describe a tile, after its name.
box-tile-shut = shut
box-tile-idle = fits no combination
box-tile-best = best move
box-die = Dice: { $face }
box-dice = Dice: { $first } and { $second }
box-dice-flying = Dice in the air
box-picture-shut = A box with every tile shut.
#   $count
box-picture-open = A box with { $tiles } open.
#   $count
box-picture-dice = The dice show { $faces }.
#   $count
box-picture-selected = Selected: { $tiles }.
# Makes a title, a date or a list into a sentence of its own, so that a screen reader pauses
# after it. $title may be "Round 2 of 5", "Marge wins the match" or "3 and 5".
spoken-title = { $title }.

## Under the box, as tiles are picked. $amount is their sum, and $gap is how far that is from the roll.

box-selection-exact = Selected { $amount } of { $roll }: ready to shut.
box-selection-none = Selected 0 of { $roll }.
box-selection-over = Selected { $amount } of { $roll }: { $gap } over.
box-selection-under = Selected { $amount } of { $roll }: { $gap } under.

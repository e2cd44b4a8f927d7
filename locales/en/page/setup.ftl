### More ways to play, where any game is set up, and the dialogs that start one.

setup-title = More ways to play
# The button that begins the game.
setup-start = Start

## Three buttons in a row. Each `-detail` is a small line under the name, of up to 32 letters.

setup-options = Options
setup-options-detail = Players, house rules and dice
# A box code is a word that decides the dice of a game.
setup-use-code = Use a box code
setup-use-code-detail = The same dice as a friend
# The game that was last set up, as a regular has a usual drink.
setup-usual = Your usual

## Six cards, each a game that people know by name. A name has about 16 letters.

# Only spoken: the name of the group.
setup-named-games = Named games
named-game-classic = Classic
named-game-classic-detail = Nine tiles, and the low score wins.
named-game-little-box = { rules-name-little }
named-game-little-box-detail = Six tiles. It shuts one time in five.
named-game-pub-round = { format-name-pub-round }
named-game-pub-round-detail = One hand each. A shut box wins.
named-game-out-at-45 = Out at 45
named-game-out-at-45-detail = Total 45, and you are knocked out.
# The open tiles are read aloud as one number.
named-game-say-what-you-see = Say what you see
named-game-say-what-you-see-detail = Leave 1, 2 and 5, and you score 125.
# As of a theatre or a pub with no room left, more than the hand at poker.
named-game-full-house = Full house
named-game-full-house-detail = Twelve tiles, and hard to shut.

## Options

# Only spoken: the choice of Solo, Against Marge or Friends.
setup-mode = Game
setup-solo-explained = Five rounds on your own, for the lowest total.
setup-match-explained = The lower score takes a round. First to three wins.
# Under the switch "My own dice".
setup-own-dice-detail = Throw real dice, and enter the faces.
setup-challenge-rules = The challenge sets the rules.
# Only spoken: the choice of Totals, Rounds or Knockout.
setup-format = Format
# Only spoken: the choice of how many rounds.
setup-length = Length
# A switch.
setup-outright = A shut box wins outright

## Marge's mood. The three names share one row.

setup-mood = How well Marge plays
# Quick-witted.
setup-mood-sharp = Sharp
setup-mood-chatty = Chatty
setup-mood-sleepy = Sleepy
setup-mood-sharp-detail = Her perfect self: she never makes a mistake.
setup-mood-chatty-detail = Busy talking, she shuts the biggest tile and takes one die as soon as she may.
setup-mood-sleepy-detail = Half asleep, she also fritters her small tiles away on small rolls.
# $rounds is a number from 50 to 99, in bold.
setup-mood-share = A perfect player takes about { $rounds } rounds in 100 from her, counting a tie as half.
setup-mood-fair-dice = No mood touches the dice.

## House rules, here and in How to play. The choices under each label share one row.

# How many there are.
rules-field-tiles = Tiles
rules-field-scoring = Scoring
# The open tiles are added up.
rules-field-scoring-sum = Sum
# The open tiles are read as one number.
rules-field-scoring-digits = Digits
# When one die may be rolled in place of two.
rules-field-one-die = One die allowed
rules-field-one-die-tiles = No tile above 6
# The total of the open tiles.
rules-field-one-die-total = Total 6 or less
rules-field-one-die-never = Never
# A switch.
rules-field-compulsory = One die compulsory

## Why an option has changed by itself. Start, Options, Friends, Solo, Digits and Rounds are named as on their buttons.

knock-on-marge-sits-in = This game needs company, so Marge has taken a seat. Press Start, or add more players under Options.
knock-on-company-sits-in = This game is played as Friends, so your company is seated. One player and Marge are enough.
knock-on-solo-format = Solo is always five rounds. For another format, choose Friends: one player and Marge are enough.
knock-on-match-format = A match is always first to three. To play her in another format, choose Friends and give her a seat.
knock-on-friends-keep-format = Friends keep the format that was last chosen for them.
knock-on-digits-need-nine = Digits need nine tiles, so the box now has nine.
knock-on-digits-need-rounds = Digits are never added up, so the format is now Rounds.
knock-on-digits-need-a-rival = Digits are never added up as in Solo, so you now play Marge.
knock-on-other-box-needs-sum = Digits need nine tiles, so the score is now the sum.
knock-on-totals-need-sum = Digits are played only in Rounds, so the score is now the sum.
knock-on-solo-needs-sum = Solo adds up its rounds, so the score is now the sum.

## The dialog that takes a box code.

code-dialog-heading = A box code or a challenge

## Friends: who sits where.

friends-dialog-heading = Who’s playing?
# Said to all at the table.
friends-dialog-game =
    { $rounds ->
        [1] You play one round each, and the lowest score wins.
       *[other] You play { $rounds } rounds each, and the lowest total wins.
    }
# Only spoken: the name of the list.
line-up-label = Seats, in the order of play
# Only spoken: the name of a row of buttons, one for each person who shares the computer.
line-up-household = The household
line-up-marge = Marge
# The label of a name's field, and the name until one is typed. The player's gender is not known.
line-up-player = Player { $seat }
# In the empty field of someone who plays only Marge.
line-up-optional-name = Your name, if you like
# The name of that player, if they give none. Their gender is not known.
line-up-unnamed = Player
line-up-add-player = Add a player
line-up-add-marge = Add Marge
line-up-full = The table seats eight.

## Tooltips of the buttons beside a seat. Up and down are in the list.

line-up-player-up = Move player { $seat } up
line-up-player-down = Move player { $seat } down
line-up-player-remove = Remove player { $seat }
line-up-marge-up = Move Marge up
line-up-marge-down = Move Marge down
line-up-marge-remove = Remove Marge

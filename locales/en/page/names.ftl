### What the players, the games and the rules are called.
###
### Wherever a message has $who and $name, it is about one player. $who is `you` for whoever owns
### the history, `friend` for a person whose gender is not known, and `she` or `he` for one of the
### pub's own players. $name is that player's name. Leave it out of the `you` variant.

## Players

# The owner, where others have a name: on the slate, and in lists such as "You 2, Marge 1".
seat-owner = You
# Never shown. Any other words that a reader would take to mean the owner, with commas between
# them: in French perhaps "Toi, Tu, Vous, Moi". A friend with such a name is given the tag below.
seat-owner-aliases = You
# Follows the name of a friend who is called "You" or "Marge". Short, and of no gender.
seat-friend-tag = (friend)
# Ends a list of names: "Ada, Bo and 3 others". $count is at least 3.
seat-others = { $count } others
# On the box's brass plate, so keep it short.
seat-box =
    { $who ->
        [you] Your box
       *[other] { $name }’s box
    }

## Kinds of game. These are titles, often joined by dots: "Friends · 5 rounds · My own dice".

mode-solo = Solo
mode-match = Against Marge
mode-friends = Friends
# $name is an opponent, perhaps in a mood: "Sleepy Marge".
game-against = Against { $name }
# The one game a day on which everybody has the same dice.
game-daily = Daily box
# A game against scores that a friend has sent.
game-challenge = Challenge
# A daily box that was played after its day.
game-dice-late = Played late
# The dice came from a box code that the player typed.
game-dice-given = Given code
# The player throws real dice, and enters what they show.
game-dice-own = My own dice

## How a game is won. These are chalked on the slate too, so keep them short.

format-name-totals =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
# The first to win so many rounds.
format-name-rounds = First to { $wins }
# The same, but a shut box takes the round at once.
format-name-outright = First to { $wins }, outright
# One hand each, and a shut box wins at once. Nothing to do with buying drinks.
format-name-pub-round = Pub round
# A player whose total reaches $limit is out.
format-name-knockout = Out at { $limit }

## The three formats, on buttons and as headings, and what each means.

format-kind-totals = Totals
format-kind-rounds = Rounds
format-kind-knockout = Knockout
format-explained-totals =
    { $rounds ->
        [1] One hand each, and the lowest score wins.
       *[other] { $rounds } rounds each, and the lowest total wins.
    }
format-explained-rounds =
    { $wins ->
        [1] The lowest score wins. After a tie, all play again.
       *[other] The lowest score takes a round. First to { $wins } wins.
    }
format-explained-knockout = End a round on a total of { $limit } or more, and you are out. The last one in wins.

## The name of a set of rules. It is a title.

rules-name-classic = Classic rules
# The box of six tiles.
rules-name-little = Little box
# $tiles is 9, 10 or 12.
rules-name-tiles = { $tiles } tiles
# The open tiles are read as one number: 1, 4 and 7 score 147.
rules-name-digits = Digit scoring
# $box is one of the three titles above. "At 6 or less" is of the sum of the open tiles.
rules-name-with-dice =
    { $oneDie ->
        [total] { $box }, one die at 6 or less
        [never] { $box }, always two dice
        [tiles-forced] { $box }, one die compulsory
       *[total-forced] { $box }, one die compulsory at 6 or less
    }

## When one die may be rolled, or must be.

rules-one-die-tiles = Once no tile above 6 is open, you may choose one die or two on each roll.
rules-one-die-total = Once the open tiles add up to 6 or less, you may choose one die or two on each roll.
rules-one-die-never = Every roll is with two dice, however few tiles are left.
rules-one-die-tiles-forced = Once no tile above 6 is open, every roll is with one die.
rules-one-die-total-forced = Once the open tiles add up to 6 or less, every roll is with one die.
rules-one-die-little-tiles = On the little box, you may choose one die or two on every roll.
rules-one-die-little-tiles-forced = On this little box, every roll is with one die.

## The choice of how many dice to roll.

# On its own, as a heading or in a table.
choice-dice-title =
    { $dice ->
        [1] One die
       *[2] Two dice
    }
# Where a sentence quotes a choice, as it might "3 + 5": "The best is one die."
choice-dice-quoted =
    { $dice ->
        [1] one die
       *[2] two dice
    }

### Do your own sums: the game leaves the adding up to the player. Write for a child of five to
### eight, of either gender. To be "stuck" is to have no tiles that make the roll.
### $tiles is a list of numbers, such as "1, 4 and 7", and $count is how many there are.

## Buttons. Keep them short.

own-sums-stuck = I’m stuck
# A verb: counts the spots on the dice.
own-sums-count = Count
own-sums-give-score = Give my score

## Under the box, and spoken.

own-sums-rolled-one = You roll one die: { $face }.
own-sums-rolled-two = You roll { $first } and { $second }.
own-sums-to-shut = Which tiles make your roll?
own-sums-or-stuck = Or are you stuck?
own-sums-picked =
    { $count ->
        [0] No tiles picked.
       *[other] You’ve picked { $tiles }.
    }
own-sums-rightly-stuck = That’s right: you’re stuck.
own-sums-to-score = Now work out your score.
own-sums-right = That’s right!
own-sums-second-go = Have another go.
own-sums-not-stuck = Look again: there is a way.
own-sums-wrong-score = Not quite: it isn’t { $score }.
own-sums-wrong-tiles =
    { $count ->
        [one] Not quite: { $tiles } doesn’t make it.
       *[other] Not quite: { $tiles } don’t make it.
    }

## The dialog that asks for the score.

own-score-heading = What’s your score?
own-score-one-tile = Just one tile is left.
own-score-task-sum = Add up your tiles.
own-score-task-digits = Read your tiles as one long number.
own-score-not-a-score = Put in your score with the numbers first.
# Two buttons, side by side.
own-score-count = Help me count
own-score-answer = That’s my score
# The next five are only spoken.
own-score-field = Your score
own-score-keypad = Numbers
own-score-rub-out = Rub out
own-score-entered = Entered: { $typed }.
own-score-nothing-entered = Nothing entered yet.

## The dialog that counts the spots out.

counting-heading = Let’s count together
counting-digits-heading = Let’s read it together
# Only spoken. $numbers carries on the count: "4, 5, 6".
counting-die = A die with { $amount }: { $numbers }.
counting-tile = Tile { $amount }: { $numbers }.
counting-dice-make =
    { $count ->
        [one] The die shows { $roll }.
       *[other] The dice make { $roll }.
    }
counting-tiles-made =
    { $count ->
        [one] Your tile made { $amount }.
       *[other] Your tiles made { $amount }.
    }
counting-a-way = There is a way to make { $roll }. Can you find it?
counting-no-way = No open tiles make { $roll }, so you’re stuck.
counting-score = Your score is { $score }.
#   $count
counting-read = Written side by side, { $tiles } read { $score }.
# Buttons. The second writes the score on the slate.
counting-find = I’ll find it
counting-chalk = Chalk up { $score }

### Form, as of an athlete or a racehorse: a rating of the player's choices, and the title it earns.

form-title = Form
form-unread = Your form could not be read
form-retry = Try again
# A button.
form-practise = Practice
# A button, which starts a match against her.
form-play = Play Marge

## The pub's titles, lowest first. Anyone may hold one, so each must suit a player of any gender.

# Clears the tables.
title-glass-collector = Glass Collector
# A customer who only drops in.
title-passing-trade = Passing Trade
# A customer who is always there.
title-regular = Regular
# Better than anyone suspected.
title-dark-horse = Dark Horse
title-old-hand = Old Hand
title-pub-champion = Pub Champion
title-marges-equal = Marge’s Equal

## What Marge says to the holder of each.

form-verdict-untitled = I’ve not seen enough of you to say. Sit down and play.
form-verdict-glass-collector = Everybody starts somewhere, dear. I started by the door.
form-verdict-passing-trade = You play as I do after a big dinner.
form-verdict-regular = The dog has stopped getting up when you come in. That’s an honour.
form-verdict-dark-horse = I’ve stopped knitting when it’s your go.
form-verdict-old-hand = People have begun to stand behind your stool and nod.
form-verdict-pub-champion = There’s only one in this pub can teach you anything, and she’s busy knitting.
form-verdict-marges-equal = Well. I never thought I’d say it. Sit on my side, if you like.

## The honours board, which lists the titles. A title's $threshold is the rating that earns it.

# "House" is the pub.
form-board = House titles
# Ringed beside the player's title; keep it short.
form-board-you = You
form-board-threshold = from { $threshold }
form-like-sleepy = Like Sleepy Marge
form-like-chatty = Like Chatty Marge
form-like-sharp = Like Sharp Marge

## The player's rating.

# Only spoken.
form-standing = Where you stand
form-untitled = No title yet
# Above a title that rests on few choices.
form-provisional = Provisional
# $rating is drawn large.
form-rating = { $rating } out of 100
form-scale = Luck plays no part: guessing rates 0, and perfect play 100.
form-basis =
    { $games ->
        [one]
            { $choices ->
                [one] From one choice in one game.
               *[other] From { $choices } choices in one game.
            }
       *[other] From { $choices } choices in your last { $games } games.
    }
# "It" is the rating.
form-firm-in =
    { $choices ->
        [one] It is provisional for one choice more.
       *[other] It is provisional for { $choices } choices more.
    }
form-lapsing =
    { $choices ->
        [one] To keep the title, get back to { $threshold } in your next game.
       *[other] To keep the title, get back to { $threshold } within { $choices } choices.
    }

## The way up.

# $title is the name of the next title.
form-way-up = The way to { $title }
form-way-to-first = The way to a title
form-rating-wanted = It takes a rating of { $threshold }, so you have { $gap } to find.
form-choices-wanted =
    { $choices ->
        [one] Your rating is good enough. Keep it up for one choice more.
       *[other] Your rating is good enough. Keep it up for { $choices } choices more.
    }
form-first-choices-wanted =
    { $choices ->
        [one] Make one more choice without help, on a box of nine tiles or more.
       *[other] Make { $choices } more choices without help, on a box of nine tiles or more. A game has about fifteen.
    }
form-top = The top of the board
form-nothing-higher = There is nothing higher. All that is left is to stay there.
# The habits are named as in coach.ftl.
form-habit =
    { $habit ->
        [one-die-early] Your costliest habit: one die too early
        [two-dice-late] Your costliest habit: two dice for too long
        [small-tiles] Your costliest habit: spending small tiles
        [ignoring-target] Your costliest habit: ignoring the score to beat
       *[wrong-tiles] Your costliest habit: leaving awkward tiles
    }
form-without-habit = Without the habit, your rating would be { $rating }.

## The small print.

form-method = How form is worked out
form-method-rating = Each of your last { $choices } or so choices is set beside the best one. The rating is how much you saved of what guessing would have thrown away.
form-method-games = Solo, matches and the daily box count. Games with friends, on the little box, on a box code or with real dice do not. Nor does a choice made with a hint or the odds showing; with the tutor, your first thought counts.
form-method-titles = A title is yours as soon as you reach its mark. You lose it only by staying under the mark for { $choices } choices, which is about forty games.

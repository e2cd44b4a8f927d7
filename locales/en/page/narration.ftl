### How a game is told, under the box and to a screen reader. See names.ftl for $who and $name.
### $tiles is a list of numbers, such as "1, 4 and 7". A low score is good.

## The table's heading.

narration-round = Round { $round }
narration-round-of = Round { $round } of { $rounds }

## A hand: one player's go at the box.

narration-turn =
    { $who ->
        [you] Your turn.
       *[other] { $name }’s turn.
    }
narration-roll-one =
    { $who ->
        [you] You roll one die: { $face }.
       *[other] { $name } rolls one die: { $face }.
    }
narration-roll-two =
    { $who ->
        [you] You roll { $first } and { $second }: { $roll }.
       *[other] { $name } rolls { $first } and { $second }: { $roll }.
    }
narration-roll-is = The roll is { $roll }.
narration-shut =
    { $who ->
        [you] You shut { $tiles }.
       *[other] { $name } shuts { $tiles }.
    }
#   $count is the number of tiles.
narration-open = Open: { $tiles }.
narration-one-die-or-two = One die or two?
narration-one-die-only = One die only.
narration-box-shut =
    { $who ->
        [you] You shut the box, and score 0!
       *[other] { $name } shuts the box, and scores 0!
    }
narration-stuck =
    { $who ->
        [you] No open tiles make { $roll }. You score { $score }.
       *[other] No open tiles make { $roll }. { $name } scores { $score }.
    }

## What a round settled. $names is a list of $count players, of any genders. Name two, and only
## count any more, since the line is short. The owner is never among them.

#   $who
round-leader = { $name } leads.
round-leaders =
    { $count ->
        [2] { $names } share the lead.
       *[other] { $count } players share the lead.
    }
round-all-lead = You all share the lead.
# In a Knockout.
#   $who
round-one-out = { $name } goes out, on { $total }.
round-several-out =
    { $count ->
        [2] { $names } go out.
       *[other] { $count } players go out.
    }
round-all-out = Everyone still in goes out together.
# $count is at least 2.
round-still-in = { $count } players are still in.
round-all-tied = Round { $round } is tied at { $score }, and counts for nobody.
round-some-tied =
    { $count ->
        [2] { $names } tie at { $score }, so nobody takes round { $round }.
       *[other] { $count } players tie at { $score }, so nobody takes round { $round }.
    }
# By shutting the box before the rest have played.
#   $who
round-taken-outright = { $name } takes round { $round } outright.
#   $who
round-taken-with = { $name } takes round { $round } with { $score }.
# Between two players, of whom one may be the owner.
round-taken =
    { $who ->
        [you] You take round { $round }, { $score } to { $other }.
       *[other] { $name } takes round { $round }, { $score } to { $other }.
    }

## How the game stands. $tallies is a list of the first two messages: "You 1, Marge 3".

#   $who
standing-tally = { $name } { $tally }
# Of a player who is knocked out.
#   $who
standing-tally-out = { $name } { $tally } (out)
standing-totals = Totals: { $tallies }.
standing-rounds-won = Rounds won: { $tallies }.
standing-alone = Your total is { $total }.

## Against a rival who has had the same dice. Here $who may also be `rival`, who has no name.

# Heads a narrow column of the slate, for a rival with no name.
duel-rival = Rival
duel-rival-shut =
    { $who ->
        [rival] Your rival shut the box.
       *[other] { $name } shut the box.
    }
duel-rival-scored =
    { $who ->
        [rival] Your rival scored { $score }.
       *[other] { $name } scored { $score }.
    }
duel-ahead = You lead, { $total } to { $theirs }.
duel-level = You are level at { $total }.
duel-behind =
    { $who ->
        [rival] Your rival leads, { $theirs } to { $total }.
       *[other] { $name } leads, { $theirs } to { $total }.
    }

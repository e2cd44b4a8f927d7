### Her note at the head of a game’s Review. It may be of any game, long afterwards, so it never
### says who won.
### Read ../guide.ftl first.

# The player did not finish a single hand.
remark-review-of-nothing =
    .line-e7775b = Not one hand to mark. I’ve read longer bus tickets.
    .line-e783c2 = I can’t mark a blank page, dear, though it’s very neat.
    .line-960824 = No finished hand of yours, so no complaints of mine.
    .child-0b0a08 = There’s nothing to look at yet.

# The game was finished without help, and every choice was the best.
remark-review-flawless =
    .line-1e15e8 = I’ve been through it twice with the red pen, and it’s still full.
    .line-a57aba = Not one choice I’d change. I did look.
    .line-cb7285 = Every choice the best there was. I’ve nothing to do here.
    .line-ea5b2a = You could have copied this out of my exercise books.
    .line-40ab62 = Passed without a query. That never happened at the maltings.
    .child-eb1fd7 = You picked the best move every time!

# The game was finished without help, every choice was the best, and the dice were unkind.
remark-review-hard-done-by =
    .line-2f5923 = You did everything right and the dice did the rest. It happens.
    .line-ba8a72 = Faultless, and robbed. Welcome to my life.
    .line-818047 = No fault of yours, any of it. I’ve taken the dice’s names.
    .child-8e7263 = You did everything right. The dice just wouldn’t help.

# The game was finished without help, with one or more small slips and no costly one.
remark-review-slips =
    .line-0c784a = A crumb dropped here and there. Nothing worth the dustpan.
    .line-6190ad = I had to get my other glasses to find anything wrong.
    .line-12f54a = Only ha’pennies astray, and I’d not keep you late for those.
    .line-42e8f0 = Nothing worse than a slip. You’d have to be me to mind.
    .child-57fc3b = That was very nearly perfect.

# The game was finished without help, with exactly one costly choice and perhaps some small slips.
#   $round: the number of its round
#   $best: what should have been chosen: tiles, one-die or two-dice. Write a whole line for each
#   $tiles: only under [tiles], the tiles to shut, such as “7” or “3 + 4”
remark-review-one-lapse =
    .line-90b2ba =
        { $best ->
            [one-die] One real dropped stitch, in round { $round }. It wanted one die.
            [two-dice] One real dropped stitch, in round { $round }. It wanted two dice.
           *[tiles] One real dropped stitch, in round { $round }. It wanted { $tiles }.
        }
    .line-c8bf6f = Put your thumb over one move in round { $round } and it’s lovely.
    .line-762b91 =
        { $best ->
            [one-die] Only one slip that mattered: round { $round } was asking for one die.
            [two-dice] Only one slip that mattered: round { $round } was asking for two dice.
           *[tiles] Only one slip that mattered: round { $round } was asking for { $tiles }.
        }
    .line-dc29bc = Round { $round } is the only place I sucked my teeth.
    .child-f4d6dd =
        { $best ->
            [one-die] Have a peek at round { $round }. What if you’d picked one die?
            [two-dice] Have a peek at round { $round }. What if you’d picked two dice?
           *[tiles] Have a peek at round { $round }. What if you’d picked { $tiles }?
        }

# There was at least one costly choice. She points to the costliest.
#   $round: the number of its round
#   $best: what should have been chosen: tiles, one-die or two-dice. Write a whole line for each
#   $tiles: only under [tiles], the tiles to shut, such as “7” or “3 + 4”
remark-review-dearest =
    .line-eb45b4 =
        { $best ->
            [one-die] If you look at one thing, look at round { $round }. It wanted one die.
            [two-dice] If you look at one thing, look at round { $round }. It wanted two dice.
           *[tiles] If you look at one thing, look at round { $round }. It wanted { $tiles }.
        }
    .line-bcc511 =
        { $best ->
            [one-die] Round { $round } was the dear one. Try one die there and see.
            [two-dice] Round { $round } was the dear one. Try two dice there and see.
           *[tiles] Round { $round } was the dear one. Try { $tiles } there and see.
        }
    .line-fde787 =
        { $best ->
            [one-die] My pencil stopped at round { $round }, where one die was going begging.
            [two-dice] My pencil stopped at round { $round }, where two dice were going begging.
           *[tiles] My pencil stopped at round { $round }, where { $tiles } was going begging.
        }
    .line-02cbeb = If this game were a boat, I’d start caulking at round { $round }.
    .line-8b6796 = Start with round { $round }. There’s money down the back of that one.
    .child-094133 =
        { $best ->
            [one-die] Round { $round } was a tricky one. Try one die there and see.
            [two-dice] Round { $round } was a tricky one. Try two dice there and see.
           *[tiles] Round { $round } was a tricky one. Try { $tiles } there and see.
        }

# The player had clearly more luck than usual.
remark-review-kind =
    .line-93dffd = The dice were on your side. I’d not ask them why.
    .line-ab27fa = You had a following wind there, and no shame in it.
    .line-aa82e0 = Those dice liked you. Don’t lend them money.
    .line-fefeb3 = You had more than your share of luck, and I saw nothing.
    .child-46bbf0 = The dice were kind to you this time.

# The player had clearly less luck than usual.
remark-review-unkind =
    .line-76d423 = The dice were against you, and I have that in writing.
    .line-dcd9e1 = If it were a horse race there’d be an inquiry.
    .line-e24495 = You were rowing against the tide, dear. The figures say so.
    .child-c9bc9c = The dice were grumpy this time. That’s not your fault.

# The dice were unkind, and this was the worst roll.
#   $round: the number of its round
#   $roll: what the dice added up to, 1 to 12
remark-review-cruel-roll =
    .line-3125b8 = That { $roll } in round { $round } was uncalled for.
    .line-35f3e2 = I’d have words about the { $roll } they gave you in round { $round }.
    .line-e66e2f = Round { $round }, and they hand you that { $roll }. I’ve not forgiven them.
    .child-68ba35 = That { $roll } in round { $round } was bad luck.

# The luck came out about even.
remark-review-even =
    .line-6f32ba = The luck came out about even. It’s so seldom accused of that.
    .line-ca9a2b = The dice gave and the dice took, and it very nearly balances.
    .line-020b29 = No great favours from the dice, and no great grudges.
    .line-96dba5 = Middling luck, which is most luck.
    .child-9c1674 = Some good luck and some bad luck. That’s dice for you.

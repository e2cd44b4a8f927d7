### What a game has added to the player’s history.
### Read ../guide.ftl first.

# The player has won a match against her for the first time.
remark-your-first-match =
    .line-e3b0b4 = Your first win over me. Frame it.
    .line-52405b = First match you’ve had off me, that. I remember all the firsts.
    .line-099b75 = You’ve beaten me, and you never had before. How does it taste?
    .child-585693 = That’s the first time you’ve beaten me! Hooray!

# The player has beaten her at her best for the first time, having beaten her in easier moods.
remark-your-first-over-sharp =
    .line-f7fb28 = That’s the first time you’ve beaten me wide awake and trying.
    .line-e6f7e6 = Your first off me at my best. No excuses; I’ve looked for some.
    .child-ac94d1 = You beat me when I was trying my very hardest!

# The player has shut the box for the first time. The game may go on.
remark-your-first-box =
    .line-4427b7 = Your first shut box here! You’ll remember where you were sitting.
    .line-ec4012 = That’s your first, and that’s the bell. Now you belong to us.
    .child-ad8dbe = Your very first shut box! That bell is just for you.

# The player has shut the box, and that makes a round number. The game may go on.
#   $count: boxes shut: 10, 25, 50, 100, 200, 300 and so on
remark-box-milestone =
    .line-e9ef06 =
        { $count ->
            [one] That’s { $count } box you’ve shut. The bell wants oiling.
           *[other] That’s { $count } boxes you’ve shut. The bell wants oiling.
        }
    .line-8d7453 = Shut box number { $count }! I keep a list, naturally.
    .line-636cd8 =
        { $count ->
            [one] { $count } time you’ve had that lid down. Mind the hinges.
           *[other] { $count } times you’ve had that lid down. Mind the hinges.
        }
    .child-8e92fe =
        { $count ->
            [one] You’ve shut the box { $count } time now. What a lot of bells!
           *[other] You’ve shut the box { $count } times now. What a lot of bells!
        }

# A match is over, won by either, and that makes a round number.
#   $count: matches played: 10, 25, 50, 100, 200, 300 and so on
remark-match-milestone =
    .line-d85ab6 =
        { $count ->
            [one] That’s { $count } match, all told. I’ve known shorter marriages.
           *[other] That’s { $count } matches, all told. I’ve known shorter marriages.
        }
    .anyone-dd97b0 = We’ve played { $count } now, you and I. I’d do them all again.
    .anyone-df8a36 = Match number { $count }, that was. I ought to have baked.
    .line-421095 =
        { $count ->
            [one] { $count } match, and you’ve not once asked my age. I value that.
           *[other] { $count } matches, and you’ve not once asked my age. I value that.
        }

# The player has won a match, and that makes a round number.
#   $count: matches won: 10, 25, 50, 100, 200, 300 and so on
remark-win-milestone =
    .line-5958df = That’s { $count } you’ve had off me, all told. I’ve felt each one.
    .line-ccd4b0 = Win number { $count }. At the maltings you’d get a clock.
    .line-2034fe =
        { $count ->
            [one] You’ve beaten me { $count } time now. I’m starting to see a pattern.
           *[other] You’ve beaten me { $count } times now. I’m starting to see a pattern.
        }
    .child-1014e7 =
        { $count ->
            [one] That’s { $count } time you’ve beaten me!
           *[other] That’s { $count } times you’ve beaten me!
        }

# A game alone is over, and that makes a round number.
#   $count: games of every kind: 10, 25, 50, 100, 200, 300 and so on
remark-game-milestone =
    .line-127457 =
        { $count ->
            [one] That’s { $count } game at this table. You’re wearing a dent in the stool.
           *[other] That’s { $count } games at this table. You’re wearing a dent in the stool.
        }
    .line-183a7c = Game number { $count }. Meena will be having your post sent here.
    .line-9867d7 =
        { $count ->
            [one] { $count } game, all told. It’s a good start.
           *[other] { $count } games, all told. It’s a good start.
        }
    .child-1e28e2 =
        { $count ->
            [one] You’ve played { $count } game now. That’s a lot of rolling.
           *[other] You’ve played { $count } games now. That’s a lot of rolling.
        }

# The player has won this match, and at least the two before.
#   $count: matches won running, 3 or more
remark-your-run =
    .line-e82135 =
        { $count ->
            [one] Was it something I said, { $count } match ago?
           *[other] Was it something I said, { $count } matches ago?
        }
    .line-78d43d = { $count } in a row! I’m having those dice looked at.
    .line-cd8aeb = You’ve made it { $count } on the trot. I remember winning. It was nice.
    .line-c9e9d7 = Once is luck and twice is manners, but { $count } running is personal.
    .line-8e67bc = { $count } straight. Doreen’s started bringing me grapes.
    .line-17a4bc = I’ve now lost { $count } running, and I’m being marvellous about it.
    .child-c29137 =
        { $count ->
            [one] That’s { $count } win in a row! You’re on a roll.
           *[other] That’s { $count } wins in a row! You’re on a roll.
        }

# She has won this match, and at least the two before.
#   $count: matches that she has won running, 3 or more
remark-my-run =
    .line-bbcd75 = That’s { $count } running to me. It can’t last; I’ve done the sums.
    .line-2ed2ee = At { $count } in a row even I begin to feel I should bring a cake.
    .line-18e07b =
        { $count ->
            [one] The dice are now { $count } match overdrawn with you.
           *[other] The dice are now { $count } matches overdrawn with you.
        }
    .line-f41908 = { $count } on the trot, at my age. I should be wearing a number.
    .line-b64551 = That’s { $count } straight, and you stayed to the end. I notice that.
    .line-51f3dd = That’s { $count } without a miss. Turn your stool round three times.

# She has won this match, after losing three or more running.
#   $count: matches that the player had won running, 3 or more
remark-your-run-ended =
    .line-b8ab0b = And that’s your run stopped at { $count }. It was a handsome one.
    .line-e20e2e =
        { $count ->
            [one] After { $count } defeat, a win. I’d forgotten where to look.
           *[other] After { $count } defeats, a win. I’d forgotten where to look.
        }
    .line-8166df = There. I couldn’t let you go on; you’d had { $count }.

# The player has won this match, after losing three or more running.
#   $count: matches that she had won running, 3 or more
remark-my-run-ended =
    .line-b15803 = There goes my run of { $count }. I’m glad, and I’ll deny it.
    .line-716669 = I’d had { $count } running, and you kept turning up. That’s how it’s done.
    .line-2db3ab =
        { $count ->
            [one] The tide’s turned! It only took { $count } match.
           *[other] The tide’s turned! It only took { $count } matches.
        }

# A game alone is over, with a total that beats the player’s old best.
#   $total: the player’s total, which may be 0 or 1
#   $you: the player’s name
remark-personal-best =
    .line-1778eb = { $total }! That’s a personal best, and I’m a witness.
    .anyone-97e175 = A new best. The old one can go in the jumble.
    .line-3eedaa = Your old record’s gone, and I never liked it.
    .anyone-6f6ebd = A best of { $total }. I’m writing that one in ink.
    .anyone-8c15b8 = Your best yet, { $you }!
    .child-49fbae = { $total }! That’s your best ever.

# The daily box is over, and has been played on three days running or more.
#   $count: days running, 3 or more
remark-daily-run =
    .anyone-2bbbad =
        { $count ->
            [one] That’s { $count } day running. I could set the clock by you.
           *[other] That’s { $count } days running. I could set the clock by you.
        }
    .line-6f77f9 =
        { $count ->
            [one] Even Vi hasn’t been to chapel { $count } day running.
           *[other] Even Vi hasn’t been to chapel { $count } days running.
        }
    .line-ca67d0 = Day { $count }, and not one missed. The milkman should take note.
    .line-b6a169 =
        { $count ->
            [one] Anybody can be lucky, but { $count } day running is turning up.
           *[other] Anybody can be lucky, but { $count } days running is turning up.
        }
    .line-a92d79 =
        { $count ->
            [one] You’ve been in { $count } day straight. Bosun thinks you’re staff.
           *[other] You’ve been in { $count } days straight. Bosun thinks you’re staff.
        }
    .child-909b52 =
        { $count ->
            [one] That’s { $count } day in a row. I do like seeing you.
           *[other] That’s { $count } days in a row. I do like seeing you.
        }

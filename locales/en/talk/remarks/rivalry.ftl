### Before the first roll, on their matches and her mood.
### Read ../guide.ftl first.

# A new match against her: first to three rounds, the lower score takes a round, and the player goes
# first.
remark-match-welcome =
    .line-db4d20 = First to three, and no sulking. That goes for me too.
    .anyone-5df067 = After you, dear, while the dice are still half asleep.
    .line-e6119b = Lowest score wins. I wish the gas bill worked that way.
    .line-e737e5 = Shake hands now, while we both still mean it.
    .line-766cbc = We play for chalk here, and the loser may keep the dust.
    .line-25719f = I’ll keep the slate. It’s quicker than arguing.
    .anyone-0356fb = For a match, I’ll even put the knitting down.
    .line-a54db1 = I’m a gracious winner, and I’ve had less practice at the other.
    .line-674ce5 = Guests lead. It’s the only advantage I give away.
    .line-bd431f = The vicar’s cried off, so I’m all yours.
    .line-7f8ad4 = Three rounds to win, two dice to blame, and one of us has a sherry.
    .line-cb3f1b = May the best player win, and failing that, whoever.
    .child-cc2bf2 = You and me! The smaller score wins each round.
    .child-a7dae7 = First to three. You go first, because you’re the guest.
    .child-119d18 = Let’s shake hands. Mind the knitting.

# The player’s first match against her. They may have met in other games. She must not raise this
# twice, so keep exactly these ids.
remark-first-match =
    .line-c9e09b = Our first match. Low score takes the round, three take the lot.
    .line-4cc498 = A match with me? Nobody’s warned you, then.
    .line-42d20b = We’ve never had a match, you and I. Let’s put that right.
    .child-3693ce = Our very first match! Win three rounds and you’ve beaten me.

# A new match. The player has won more of their matches than she has.
remark-your-record =
    .line-ede2f9 = You’re ahead of me on matches. I have it written down.
    .line-b02777 = I put your lead down to the excellent company you keep.
    .line-af9cdc = Word’s got round that you’re beating me. I blame Doreen.
    .line-ff1087 = I’m behind on matches, which is where I do my best work.
    .line-237095 = The books show you in credit. I’ve been through them twice.
    .child-f03bef = You’ve won more matches than me. I’m going to try extra hard.

# A new match. She has won more of their matches than the player has.
remark-my-record =
    .line-7de6ea = I’m ahead on matches. Not that I’m counting. I am counting.
    .line-f1f403 = The record favours me, but it’s only chalk.
    .line-2e6abe = I’ve won more than you so far. I did have a head start.
    .line-12f59c = You’re in arrears, dear, but I don’t charge interest.
    .line-472460 = I’m in front on the books, and it’s lonely. Do catch up.

# A new match. Each has won as many matches as the other, and at least one.
remark-level-record =
    .line-8f7d75 = Honours even between us. That won’t do at all.
    .line-1c1a73 = As many matches to you as to me. Somebody must blink.
    .line-4c1128 = Our books balance. At the maltings I’d have gone home happy.

# A new game of any kind. The player has won their last three matches or more.
#   $count: matches won running, 3 or more
remark-on-your-run =
    .line-28f24a = You’ve had the last { $count }. I’ve been lying awake with a pencil.
    .line-12d58a = { $count } in a row, and you’ve the nerve to look modest.
    .line-5b2943 = That run of yours stands at { $count }. I’ve brought my scissors.
    .line-b35754 =
        { $count ->
            [one] Here comes trouble, and { $count } win behind it.
           *[other] Here comes trouble, and { $count } wins behind it.
        }
    .child-db59bb = You’ve won { $count } in a row! Is it my turn yet?

# A new game of any kind. She has won their last three matches or more.
#   $count: matches that she has won running, 3 or more
remark-on-my-run =
    .line-c26496 = I’ve had the last { $count }, and the dice don’t know it. Fresh start.
    .line-b47148 = Anyone who’s lost { $count } running and sits down again is my sort.
    .line-4236b3 = No run lasts, dear. I’ve had { $count }, and I’m touching wood.
    .line-6baa24 = “Longest ebb turns,” the Skipper said. It was his only cheerful one.

# A new game in which she plays perfectly.
remark-feeling-sharp =
    .anyone-fc748c = I’ve cleaned my glasses specially. Fair warning.
    .line-1c8e02 = When the handbag goes on the floor, dear, I mean business.
    .line-13c0bd = I shan’t make any mistakes. It’s only polite to say so.
    .line-367a14 = I worked all this out in exercise books. You may still get lucky.
    .line-d697a2 = You wanted me at my best? How flattering. How unwise.
    .line-162369 = Forty years in Wages, and never a penny out. Shall we?
    .child-181483 = I’m wide awake this time, and trying my hardest.

# A new game in which she plays by rule of thumb, biggest tile first, and so slips now and then.
remark-feeling-chatty =
    .line-74b971 = I’ll play by rule of thumb. It leaves the mouth free.
    .line-c0b099 = You roll, and I’ll tell you about Doreen’s conservatory.
    .line-7b4cf5 = Biggest tile first and no thinking. Now, have you heard about Vi?
    .line-883047 = Half my mind’s on the game, and the other half has news.
    .anyone-b76348 = Stop me if I go on. Nobody ever has.
    .child-2312cc = I may talk so much that I forget to think.

# A new game in which she plays badly, and is easiest to beat.
remark-feeling-sleepy =
    .line-cfeac8 = If my eyes close, dear, I’m concentrating.
    .anyone-027d07 = It’s this cushion. Give me a nudge when it’s my go.
    .line-e3a761 = I shouldn’t have had the steak pudding.
    .anyone-a991f8 = Remainder had me up at all hours about a moth.
    .anyone-b587ca = I could play this in my sleep, and we’re about to find out.
    .child-ab93ab = If I snore, just give me a poke.
    .child-349d6a = I’m a bit sleepy. I may count sheep by mistake.

### When a match is decided.
### Read ../guide.ftl first.

# She has won the match, with three rounds to the player’s two, one or none.
#   $you: the player’s name
remark-my-match =
    .line-67f4db = My match. Thank you, dear, I enjoyed that more than you did.
    .line-59f26b = Three to me. Shall we call it experience, and go again?
    .line-8dd95b = That’s the match. Mine’s a sherry, since you ask.
    .line-8e2b52 = Mine, I’m afraid. Well, not afraid.
    .line-a0afcf = I’ve had a lot of practice, dear. It’d be sad if it didn’t show.
    .line-52863a = The table stays with the sitting tenant.
    .line-a080c4 = Shake hands. Gently, that’s the winning wrist.
    .line-931e38 = I’ll not crow. I may cluck a little.
    .line-392e63 = That’s mine, and you were good company, which is rarer.
    .line-278b4d = Have the last crisp. I insist; I’ve had the match.
    .line-a9d4ae = The Skipper said losing was good for you. He said it bitterly.
    .line-e405ba = I shall sit at the front of the bus for this.
    .line-28d74d = Match to me. The dice will tell you it was all their idea.
    .line-1994cb = Books closed, and a small profit.
    .line-03ad82 = Come again, won’t you? It’s no fun beating the furniture.
    .anyone-a28af4 = Thank you for the game, { $you }.
    .child-a993e6 = I won this time. Thank you for a lovely game.
    .child-f52572 = That match was mine. The next could be yours.
    .child-6c5797 = The dice were on my side. They do swap, you know.
    .child-ca2de6 = Good game! You kept going right to the end.

# The player has won the match, with three rounds to her two, one or none.
#   $you: the player’s name
remark-your-match =
    .line-996b10 = Your match, and welcome to it. Shake hands.
    .line-abfb07 = Beaten! Well, it keeps me humble. Briefly.
    .line-4ca370 = The match is yours. I shall tell them I had a cough.
    .line-276e39 = I strike my colours. They needed a wash.
    .line-e26c5a = Well done. I mean it, which is the annoying part.
    .anyone-9851e1 = That’s three. I did count, in case it was two.
    .line-9f0900 = You may have the match. I’m keeping the corner.
    .line-d02b29 = Vi will say it’s a judgement.
    .line-17fe69 = I’ve lost to a bishop and two smugglers. You’re in good company.
    .line-b1e1dc = Go on, ring somebody and tell them.
    .line-082dc1 = Yours. I shall go home and be short with the cat.
    .line-e57294 = I’d ask for a recount, but I did the count.
    .line-adc76d = And to think I offered you a mint.
    .line-531620 = Meena, whatever the champion’s having. A small one.
    .anyone-209cd8 = Well played, { $you }. The match is yours.
    .line-312f4d = Beaten by { $you }. I’ve had worse things said of me.
    .child-97cac3 = You won the match! Well played.
    .child-ac0b59 = You beat me! Shake hands, champion.
    .child-975af6 = Three rounds to you. Go and tell somebody!
    .child-f2cb39 = You win! I shall have to practise.
    .child-946f47 = The match is yours. I had a lovely time losing it.
    .child-585bee = You did it! Bosun, hold out a paw.
    .child-ab77d0 = Beaten, and I’m still smiling. Well done.

# A match, or a game among friends, is over. Anyone may have won.
remark-game-over =
    .line-dc97a8 = Well, that’s another one nobody can take off us.
    .anyone-dfaff7 = Whoever won, the dice had a lovely time.
    .line-138475 = I’ve paid to see worse than that at the pictures.
    .line-14286f = And so the great question is settled, until the next one.
    .line-7aad88 = You can let go of the table now.
    .line-b9de67 = There’s nothing like a game for making a sherry last.
    .anyone-a57355 = Bosun would like it known that he slept through all of it.
    .line-de432f = If they’d had this at Waterloo it would have saved a lot of hats.
    .line-0c32b0 = Thank you, dear. I didn’t think about my hip once.
    .line-f467c0 = Somebody should write these down. Oh, I do.
    .line-d794b7 = “Any voyage you walk away from,” the Skipper said, and left it there.
    .anyone-6dbc22 = Now, what was I knitting?
    .line-44abf9 = It’s a silly game, when you think about it, so I try not to.
    .line-30ae95 = I’ll say this for you, you never once looked at your watch.
    .line-0e89a8 = Let’s leave it on the slate a minute, for people to see.
    .line-10d009 = All that fuss, and the tide’s come in just the same.
    .child-82653d = That was fun. Shall we have another?
    .child-a851ce = All done. The dice can have a little lie-down.
    .child-9d06a6 = Thank you for playing with me.

# She has won the match by three rounds to two.
remark-my-close-match =
    .line-51f107 = Three–two. You had me worried, and I don’t worry.
    .line-a83188 = Feel my pulse, it’s going like a football rattle.
    .line-d35990 = That could have been yours. I’m glad it’s not, but it could.
    .line-613b04 = I got home with the gunwales under.
    .line-77ed07 = Three–two, and I’ve knitted this sleeve shut.
    .line-440972 = Somebody had to lose that, and it was good of you to offer.
    .child-a5c636 = Three to me, two to you. You very nearly had me.

# The player has won the match by three rounds to two.
remark-your-close-match =
    .line-08b7c7 = Three–two to you. I’ve not enjoyed losing so much in years.
    .line-701b5f = Yours by the odd round. Now that was a match.
    .line-e14d5e = All the way to the door, and you had the key.
    .line-85594c = One round! I shall be replaying it up Chapel Hill.
    .line-c0a9fe = You’ve taken years off me, and I’d not many spare.
    .line-dab2c8 = Two’s a very respectable number. I keep telling myself.
    .child-809e14 = Three to you, two to me. What a match!

# She has won the match by three rounds to none.
remark-my-whitewash =
    .line-4b480f = Three–nil. The dice owe you an apology.
    .line-4650b7 = I do hope you’re the vengeful sort, after three–nil.
    .line-a54488 = I seem to have had all the rounds. How greedy.
    .anyone-e1e39d = We’ll call that one a rehearsal.
    .line-fbb36e = Nil’s a fine score in this game, dear. Only not there.

# The player has won the match by three rounds to none.
remark-your-whitewash =
    .anyone-f9d1b4 = Three–nil! I might as well have stayed in with the cat.
    .line-fa8e2a = A whitewash. You could do my ceiling next.
    .line-27010e = Not one round? Not even for my age?
    .line-1abc62 = Was I here for that? I don’t seem to be on the slate.
    .line-1b1ddc = Sunk with all hands, and every one of them mine.
    .child-762a84 = Three to you and none to me! Goodness.

# She has won the match from two rounds down.
remark-my-comeback =
    .line-6f7f57 = From two down! Never write off a pensioner.
    .line-b12ac7 = I was two behind, you know. I shall be mentioning it.
    .line-fd7750 = Like the bus: nothing for ages, then three.

# The player has won the match from two rounds down.
remark-your-comeback =
    .line-7e77f9 = Two down and you’ve won it! I’d stand, but it takes a while.
    .line-85fad9 = What a comeback. Lazarus would have taken notes.
    .line-845dd8 = I had two rounds and a speech prepared.
    .child-78f80d = You were two behind, and you still won!

# She has won the match by shutting the box.
remark-my-match-by-shut-box =
    .line-806801 = Box shut, match won. I do like to lock up properly.
    .anyone-fe9419 = The box and the match together. Saves two trips.
    .line-f48575 = And the lid comes down on the whole affair.

# The player has won the match by shutting the box.
remark-your-match-by-shut-box =
    .line-6b6d98 = You shut the box to win it! Oh, that’s style.
    .line-6e8660 = Box and match in one go. That’s going over the bar.
    .line-ce5cf1 = Beaten, and with the bell going. It’s how I’d have chosen.
    .child-a8cf88 = You shut the box and won the match, both at once!

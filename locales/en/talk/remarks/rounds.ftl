### When a round between her and one player ends, and the game goes on.
### Read ../guide.ftl first.

# Both have the same score, so nobody takes the round.
#   $score: the score of each, which may be 0 or 1
remark-tie =
    .line-b4d4e0 = { $score } each. All that rattling for nothing.
    .line-4e197b = A tie. That’s one for nobody, and nobody’s delighted.
    .anyone-45d194 = Snap! Wrong game, I know.
    .line-2c8944 = We’ve come in the same frock.
    .line-e77802 = We’ve both come the long way round to { $score }.
    .line-7e4e5a = Synchronised losing. There ought to be a medal.
    .line-7d0ef5 = Nobody’s round. I’ve known a few men like that.
    .child-ed4d63 = We both got { $score }. Snap!
    .child-201b6e = The same score! We must be twins.
    .child-0c8311 = A tie, so nobody gets that one.

# Both have shut the box, so nobody takes the round.
remark-both-shut =
    .line-cfd54c = Both boxes shut! And not a round to show for it.
    .line-328951 = Nought plays nought. They’ll never believe it at the bar.
    .child-a03642 = We both shut the box! What a pair we are.

# She has won the round by one point.
remark-my-round-by-one =
    .line-c3e20c = Mine by one. I’ve had thicker slices of ham.
    .line-bbc856 = By a single point. I’d apologise, but I’d not mean it.
    .line-91e8db = One’s enough. I never did hold with waste.
    .line-e72597 = You couldn’t get a bus ticket between those scores.
    .line-614aa8 = I’ve won that by a coat of paint.
    .line-1e75c5 = A point in it! I feel I ought to give you a receipt.
    .child-c2b049 = Mine by just one. That was very close.

# The player has won the round by one point.
remark-your-round-by-one =
    .line-50168c = Yours by one. I shall feel that in my hip.
    .line-753766 = Pipped by a point! Oh, well done, blast it.
    .line-bd675a = One point. I’ve lost buttons bigger than that.
    .line-065106 = Out by one. I’ve stayed late at the office for less.
    .line-1a706a = One point, and I’ve already looked under the table for it.
    .child-8653c3 = You won by just one! That was close.

# She was two rounds down, and has just made it two all.
remark-my-fightback =
    .line-240d5b = Two down, and now all square. I take a while to warm up.
    .line-0eba1c = Level from two behind. You should have shut the gate.
    .line-320246 = Two all. I was only resting on the mud, waiting for water.

# The player was two rounds down, and has just made it two all.
remark-your-fightback =
    .anyone-43b91b = From two down to level! Who let you back in?
    .line-10230f = Two all. And I’d as good as buttoned my coat.
    .line-aa3042 = I had two and you had none. I distinctly remember it.

# She has won the round by a wide margin: 18 points or more on the usual box.
remark-my-round-by-miles =
    .line-a6d5a9 = Mine, with room to park. And I can’t park.
    .line-91b5ee = A wide one, that. It still only counts once, dear.
    .line-aba6ef = I wish I could put some of that margin by for later.

# The player has won the round by a wide margin: 18 points or more on the usual box.
remark-your-round-by-miles =
    .line-6033ed = Yours by a street. A long one, with a post office.
    .anyone-de21df = I’d need binoculars to see you from back here.
    .line-5b3b4f = Do send a postcard when you get that far ahead.
    .line-296ee9 = That wasn’t close enough to hurt. Thank you.

# She has won the round, by any margin. Either may be ahead in the match.
#   $you: the player’s name
remark-my-round =
    .anyone-f263c2 = That round’s mine. I’ll pop it in my handbag.
    .line-809a4e = One for me. Pass the chalk, and don’t sigh on it.
    .line-b11cb0 = Mine, and I shan’t do the dance. Not with this hip.
    .line-95f0a5 = Nobody else seems to want this round, so I’ll give it a home.
    .line-0f0b8e = It’s not the winning, they say. They’re quite wrong.
    .line-7dc2d6 = One to the over-eighties. We don’t get out much, but we get even.
    .line-3a9dfa = Every little helps, as the Skipper said, bailing.
    .anyone-6357ce = Was that mine? So it was. What a nice surprise.
    .line-d4c394 = I’d like to thank the dice, who did very little.
    .line-b7de0a = My round, and I use the word strictly in its sporting sense.
    .line-4c91f0 = Chalk that on my side, and press hard.
    .line-6b4570 = I knew those exercise books would come in.
    .line-e0a2a9 = That one goes under the mattress.
    .line-130d5b = You made me work for that, and I’m retired.
    .line-8abe7e = Vi says pride’s a sin, so I’m merely very pleased.
    .line-3675a9 = That’s worth a sip. A match is worth a swallow.
    .anyone-72c142 = Bosun wagged. He’s not supposed to take sides.
    .anyone-ff87d8 = Knit one, purl one, win one.
    .line-efc3e2 = It’s only a round. I say that whichever way it goes.
    .line-676cb6 = Paid in, and thank you for your custom.
    .anyone-e22f4f = I’ll tell Remainder about that one. He’ll pretend not to care.
    .line-47eb42 = Don’t take it to heart. Take it out on the next one.
    .line-7885e0 = Mine. I’d offer you half, but they don’t cut.
    .line-8a0419 = The old methods are the best: having the lower number.
    .line-884d23 = Oh good. I’d hate to have put lipstick on for nothing.
    .line-46b191 = Sorry, { $you }. Well, a little.
    .child-e71a50 = That one’s mine. Yours may be next.
    .child-2fc9f9 = One for me! Fancy that.
    .child-e26d31 = My round. The dice were kind to me.
    .child-c440ef = I won that one! I must tell the cat.
    .child-358925 = A round for me. Shall we see who gets the next?
    .child-4ef469 = Mine this time. Up come the tiles.

# The player has won the round, by any margin. Either may be ahead in the match.
#   $you: the player’s name
remark-your-round =
    .line-6f4c42 = Your round. The game, I mean, not the drinks.
    .line-f3a4df = Chalk it up, dear. I’m smiling on the inside.
    .line-1c500b = One to you. I’ve made a note.
    .line-3beead = Yours. I’d like it back when you’ve finished with it.
    .anyone-f18196 = I’ve tried it with and without my glasses, and you still win.
    .line-f8a4a3 = That’s the trouble with encouraging people.
    .line-8addef = Well played. There, that didn’t hurt much.
    .line-5ba43f = Take it, before I think of an objection.
    .line-c47e59 = I shall put that down to experience. I’ve a lot down there.
    .line-b86fc1 = The dice have taken a fancy to you. They’re easily led.
    .line-0f4d09 = Yours, and I shall have a mint about it.
    .anyone-2de764 = I blame the cushion.
    .line-01058d = “You can’t lose them all,” the Skipper said. He tried.
    .line-8dea75 = Not a word to Doreen.
    .line-64a068 = So that’s what it looks like from this side.
    .line-ea7b51 = That’s gone in your column, in my best handwriting.
    .line-d4f31f = Hm. I’d been saving that round for myself.
    .line-ecc0ea = I let you have that one, in the sense that I couldn’t stop you.
    .line-710a8f = Fair and square, more’s the pity.
    .line-587663 = Is that Meena clapping? She’s meant to be neutral.
    .line-527835 = It’s a pleasure to lose to you. Not a great one.
    .anyone-fb424f = I had a round here a minute ago. Have you seen it?
    .anyone-30df39 = You’re allowed to look pleased. I would.
    .line-e28ea4 = There’ll be a letter to the brewery about this.
    .line-d9fff6 = I shall unpick that one later and see where it went.
    .anyone-ab0c33 = That one’s yours, { $you }.
    .anyone-4db0fa = A round to { $you }. I saw it myself.
    .child-a9b3ab = That round is yours! Well done.
    .child-43bc93 = One for you. I’ll chalk it nice and big.
    .child-776191 = You won that one fair and square.
    .child-e9e040 = Your score is smaller, so you win the round.
    .child-78bd8b = You got me! I didn’t see that coming.
    .child-4ab228 = Another round like that and I’ll need a biscuit.
    .child-278bdf = Bosun wagged his tail. He’s on your side.
    .child-91cba4 = Hooray for you! And a small boo-hoo for me.
    .child-1de51b = That one’s yours. Shall I wrap it up?
    .child-38bde6 = You win the round. My knitting is all in a tangle.

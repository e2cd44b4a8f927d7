### A game alone: five rounds, for the lowest total, while she watches. “Par” is what her perfect
### play scores on the same dice.
### Read ../guide.ftl first.

# A new game alone, of five rounds, that is not the daily box.
remark-solo-welcome =
    .line-e0ae72 = Playing on your own? I’ll just sit here and have opinions.
    .anyone-dffc0b = You won’t know I’m here, apart from the talking.
    .line-59e890 = Five rounds, you and the box. I’ll hold the coats.
    .line-2ddc95 = Watching is all the worry and none of the wrist.
    .anyone-8ad051 = You play, I’ll knit, and we’ll see who finishes a row first.
    .line-c8a997 = I’ll keep the score, and as many of my remarks as I can.
    .line-050745 = Somebody ought to chaperone you and those dice.
    .line-5205fa = If I breathe in sharply, it’s the sherry.
    .line-9ba00f = Nothing wrong with playing alone. You get a nice class of opponent.
    .line-4a072d = A bit of practice? I shan’t look. I can tell by the sound.
    .child-3e1b56 = You play, and I’ll do the cheering.
    .child-27570a = Five rounds, all for you. I’ll watch and knit.
    .child-7829cf = I’ll be as quiet as a mouse. A chatty mouse.

# Today’s daily box is about to begin. Everyone in the world has the same dice, and one try.
remark-daily-welcome =
    .line-972b90 = Same dice for you today as for me, so no excuses from either of us.
    .line-be9c2a = One a day, like the tablets.
    .line-1701e3 = Fresh in today, these dice. Meena signed for them.
    .line-97f3c1 = Somewhere a total stranger is about to swear at these same dice.
    .line-a1be99 = I had today’s with my boiled egg. No, I shan’t tell you.
    .line-519037 = Today’s box comes round just the once. Like today, really.
    .line-a0db06 = Same rolls each. Draw level with me and you’ve done it properly.
    .line-424df4 = The tide, the post and the daily box. Two of them are reliable.
    .line-5c591c = Today’s dice are sealed already, so it’s no use being nice to them.
    .line-693f73 = Come for your daily? It’s cheaper than the paper, and truer.
    .child-db2f82 = Everybody gets these same dice today. Even me.
    .child-6daf2b = Today’s box is fresh. I can still smell the paint.

# The player is stuck, and the game goes on: alone, or against her for points. The score may be good
# or bad.
#   $score: the score of that hand, 1 or more
remark-your-hand =
    .line-019cf5 = { $score } on the slate. Stand them up again.
    .line-49ef9d = There’s no arguing with { $score }. I’ve tried.
    .line-9d65ca = Is there a saying about { $score }? There ought to be.
    .line-1cb741 = We’ll take { $score } and say no more about it.
    .line-3e2595 = So the box keeps { $score }. It has overheads.
    .line-44386f = Stuck, but with dignity.
    .line-f73bbc = That’s as far as that tide goes.
    .anyone-fe24ff = { $score }. I’ve done a whole row while you got it, look.
    .line-18f0e4 = They always stop just as it’s getting interesting.
    .anyone-57cf5b = Tiles up, chin up.
    .anyone-9f01e3 = Bosun makes it { $score } as well.
    .line-1e9102 = Whatever else it was, it’s { $score } now.
    .line-a4ec7d = “Log it and sail on,” the Skipper used to say.
    .line-c52e68 = Give the dice a moment. They think they’ve been clever.
    .line-6b4660 = The dice have downed tools. They do that.
    .line-352b89 = Pretend I’ve said something wise about { $score }.
    .child-1c4232 = { $score } this time. Up they all come again.
    .child-15c314 = That makes { $score }. I’ll chalk it up.
    .child-0a44cf = Stuck! It happens to everybody.
    .child-4a51c8 = The dice have run out of puff.
    .child-c9f70a = That’s { $score }. Shake the dice and wake them up.

# Three or four rounds are over, at six points a round or fewer.
#   $total: the player’s points so far, which may be 1
remark-solo-good-run =
    .line-8a98b1 = Only { $total } so far. I’m saying nothing, very loudly.
    .line-c82565 = { $total } at this stage? I’ve stopped knitting.
    .line-60159c = I shan’t say how well it’s going, in case they hear.
    .line-1b57be = Carry it level, dear, like a full cup. It’s only { $total }.
    .line-241809 = I’ve seen whole rounds dearer than your { $total }.
    .child-96b1ff = Only { $total } so far. I’ve stopped knitting to watch.

# The fifth and last round has just begun.
#   $total: the player’s points so far, which may be 0 or 1
remark-solo-last-round =
    .line-58768b = Whatever’s in the dice, it has to come out now.
    .line-98ce1c = I always read the last page first, but here you can’t.
    .line-0b0e12 = Shall I look away for the last one, or is it too late?
    .line-504e7c = You’ve { $total } on the slate and one more chance to leave it alone.
    .line-ca959f = This is the round that gets remembered, which is hard on the others.
    .anyone-431b5e = They know it’s the last. Look at them.
    .line-076526 = Last round, and { $total } in the bag.
    .line-5d3c2b = Fifth and last. I’ve stopped pretending to knit.
    .line-c3c929 = Round five, and the tea’s still warm.
    .line-145f4b = { $total } brought forward, and one page left.
    .line-15b724 = Last orders for the dice.
    .line-fe86da = Here’s the fifth. Cast off neatly.
    .line-aa9b1a = Four down. This is where the Skipper put his cork vest on.
    .child-e96693 = Last round! Give them a good shake.
    .child-fc7ae6 = Here comes round five. That went fast.

# The daily box is over, and the player’s total is lower than her perfect play gives. That can only
# be luck, and every line must say so.
#   $total: the player’s total
#   $par: her total on the same dice
remark-daily-under-par =
    .anyone-dup001 = Under par! That’s luck, dear, but it all goes on the calendar.
    .line-dup002 = Nobody gets under my { $par } without luck. Enjoy it while it’s warm.
    .anyone-dup003 = You left my road and the dice came after you. Lucky thing.
    .line-dup004 = Par is skill. Anything under is luck, and you’ve had some.
    .line-dup005 = { $total }, and par was { $par }. With luck like that, buy a raffle ticket.
    .line-dup006 = I played the odds and you had the luck. It does happen.
    .line-dup007 = Lower than perfect. There’s a word for that, and it’s lucky.
    .line-dup008 = I’d choose the same again, mind. Luck doesn’t call twice.

# The daily box is over, and the player’s total is the same as hers. That is the day’s aim, and is
# marked in gold on the calendar.
#   $total: the player’s total
#   $par: her total on the same dice
remark-daily-par =
    .anyone-dpr001 = Par! That one goes up in the gold chalk.
    .line-dpr002 = { $total } each. Skill can’t do more than that, and I should know.
    .line-dpr003 = Level with me. It took me sixty years to get level with me.
    .line-dpr004 = Par, to the point. I don’t hand that out with the crisps.
    .line-dpr005 = That’s par, and par is gold. Sit up and look pleased.
    .line-dpr006 = My { $par } and your { $total }. I call that a day’s work.
    .line-dpr007 = You’ve matched me, which is the whole art of it.
    .anyone-dpr008 = Par. I’ll put a ring round that on the calendar.

# The game is over, and the player’s total is lower than her perfect play gives. That can only be
# luck, and every line must say so.
#   $total: the player’s total
#   $par: her total on the same dice
remark-solo-under-par =
    .line-e51c05 = { $total }, to my { $par } on the same dice. That’s luck, and it suits you.
    .line-50b45d = It takes some luck to beat a woman with her own rolls.
    .line-92f3e2 = I get { $par } from those dice. The rest you owe to luck.
    .line-ab3ccf = The exercise books do allow for luck, in very small writing.
    .line-4896ab = I went by the book, and you found a lucky short cut.
    .line-d00a3d = Same rolls, and luck took your side. I’m pleased, in a sour way.
    .line-dfa011 = My { $par } was perfectly correct. Your { $total } is merely lucky.
    .child-4de738 = You got { $total }, and I’d have got { $par }. Lucky you: you beat me!

# The game is over, and the player’s total is the same as hers.
#   $total: the player’s total
#   $par: her total on the same dice
remark-solo-par =
    .line-7d2f0c = Is { $total } a case of great minds, or only of the same dice?
    .line-e647a9 = The same total as me. Have you been at my exercise books?
    .line-d06409 = { $total }, by your method and by mine. So it must be so.
    .line-4e7cff = Anyone who can match me to the point could have had a job in Wages.
    .line-d87d6f = I do love it when two sets of books agree.
    .line-3170b6 = That’s my total too. We shall start dressing alike.
    .line-3e685b = { $total } each. If it’s wrong, we’re wrong together.
    .line-27c316 = Not a penny between us.
    .child-9839d5 = { $total }! That’s just what I’d have got.

# The game is over, and the player’s total is higher than hers, by a little or a lot.
#   $total: the player’s total
#   $par: her total on the same dice
remark-solo-over-par =
    .line-ad2515 = { $total }. Those dice had { $par } in them, but they hid it well.
    .line-07f970 = I make it { $par } my way. But then I’ve no other hobbies.
    .line-352b3d = Mine comes to { $par }. We parted company somewhere; the Review knows.
    .line-3b4de2 = I got a little more out of them. I know where they’re ticklish.
    .line-e02387 = { $total } to my { $par }. Give it sixty years.
    .line-36bde1 = They’d have gone down to { $par }, with a firm hand.
    .line-317749 = I’m lower there, dear, and I never left my chair.
    .line-4e1750 = Same dice, different road. Mine had fewer potholes.
    .line-5b496a = Mine’s { $par }, but I had nobody talking to me.

# The five rounds are over, with any total.
#   $total: the player’s total, which may be 0 or 1
#   $you: the player’s name
remark-solo-end =
    .line-99c3ea = { $total } all told. Rule it off.
    .anyone-19d2f5 = Thank you for letting me interfere.
    .line-17430d = Five rounds, { $total } on the slate, and nobody hurt.
    .line-61b4ca = And that’s the lot. I’ve turned a heel, meanwhile.
    .line-0851fe = { $total }, says the slate, and the slate has no imagination.
    .line-a5f8a4 = Now the dice can go back to looking innocent.
    .line-1ccbe4 = It’s a treat, you know, to have the worrying done for me.
    .line-09a33a = Comes to { $total }. Will there be anything else?
    .anyone-ce238d = That’s all five, { $you }. Thank you for the company.
    .child-9b7f69 = All five rounds done, and they add up to { $total }.
    .child-819204 = { $total } altogether. Thank you for letting me watch.
    .child-e28f8f = That’s the end. I’ve knitted a whole toe.
    .child-c55a9c = Finished! I liked watching that.
    .child-4921e3 = You made it to the end. The tiles are worn out.

### When the player sits down, before the first roll. Each serves any kind of game: alone, against
### her or among friends.
### Read ../guide.ftl first.

# Any new game.
remark-welcome =
    .line-0f2004 = Sit yourself down. Mind the sherry.
    .anyone-10d205 = I’ve had a word with the dice. They promised nothing.
    .line-b5a009 = Take the stool. Yes, it wobbles. You’ll get the rhythm.
    .line-62a8bc = Step over Bosun. He wouldn’t move for the fire brigade.
    .line-e68ace = Good, somebody who doesn’t want to discuss their knees.
    .anyone-75df95 = Let me just get to the end of this row. There.
    .line-0e9947 = “Dice have no memory and no manners.” That was the Skipper’s grace.
    .line-a075b7 = You’ve saved me from the crossword, and it from me.
    .line-0e793e = If Vi comes in, this is lemonade.
    .anyone-4c9511 = Have a mint. Not that one, that’s a button.
    .anyone-8e731c = Every tile up and nobody cross. I do like this bit.
    .line-430bd7 = I’ve brushed the baize. There was most of a pork pie in it.
    .line-4ed3c7 = Leave your troubles by the door. Nobody ever takes them.
    .line-160c6b = Meena, if anybody wants me, they can want.
    .line-85bdc8 = The doctor says I’m to avoid excitement, so roll gently.
    .anyone-b63655 = I was just telling the dog you might come.
    .line-db5b3c = Elbows off the baize and we shall get on famously.
    .line-9a9f5f = Mud on your shoes? Good, you’ll pass for local.
    .line-e1c1b8 = Shift my handbag. Use your legs, not your back.
    .line-2b6945 = I only came in for five minutes, in 1962.
    .line-7848ff = There’s a quiz in the other bar. I’ve been asked not to help.
    .line-715ed5 = Colin says you can play this on a computer now. Imagine.
    .child-b4691e = Hop up on the stool. It wobbles, but it has never fallen over.
    .child-d95a83 = I’ve told the dice to be good. They didn’t answer.
    .child-eaf66c = Oh good, it’s you. The dog was getting bored.
    .child-900ab7 = All the tiles are standing up straight. Let’s knock them down.
    .child-7f3c37 = I’m knitting a sock. So far it would fit a giraffe.
    .child-a26e76 = Have you brought your lucky fingers?
    .child-885363 = My cat wanted to come, but he can’t hold the dice.
    .child-361cfc = Shake them well. Dice like a wiggle.
    .child-1647d6 = I found a button in the box. It wasn’t even mine.
    .child-51e772 = Ready? I’ve been ready since breakfast.

# A new game, and the player has never made a move in any. She must not raise this twice, so keep
# exactly these ids.
remark-first-meeting =
    .line-d20c27 = A new face! I’m Marge. I come with the table.
    .line-1dfa2f = I don’t believe we’ve met. Marge. Don’t let the cardigan fool you.
    .line-5cf774 = Welcome to the Barge. I’m Marge, and yes, it’s been remarked on.
    .child-42dc58 = Hello! I’m Marge, and the dog under the table is Bosun.
    .child-b969b2 = A new friend! I’m Marge. Shall we shut some tiles?

# The player sits down, to a new game or a half-played one, after 14 days or more away.
#   $count: days away, 14 or more
remark-long-absence =
    .line-627486 = Look who it is! I nearly let your stool to a lodger.
    .line-fbfbde = It’s been weeks. I’ve knitted most of a nephew.
    .line-b309a6 = I’d begun telling people you’d gone to sea.
    .line-af00b4 = There you are. We were about to drag the creek.
    .line-1f227c =
        { $count ->
            [one] { $count } day. No, I didn’t count. It’s just a thing I know.
           *[other] { $count } days. No, I didn’t count. It’s just a thing I know.
        }
    .anyone-ff2c9b = Bosun, look who’s back. He’s thrilled. That’s his thrilled ear.
    .child-548289 = There you are! I’ve knitted a whole scarf since last time.
    .child-f711d0 = You’re back! I think you’ve grown.

# A new game, after 3 to 13 days away.
#   $count: days away, 3 to 13
remark-days-away =
    .line-df747c =
        { $count ->
            [one] { $count } day without a game? You must be gasping.
           *[other] { $count } days without a game? You must be gasping.
        }
    .line-35d96a = You’ve missed nothing. The tide came in, and thought better of it.
    .anyone-a6f66f = The dice have had a few days to think about what they did.
    .line-0e462e = I’ve had to make do with the vicar since you were last in.
    .line-781d48 = Been busy? I tried that once.
    .child-3b5b41 = Hello again. The dice have been asking after you.
    .child-3cf8de = I kept your stool for you. Bosun tried to sit on it.

# A new game. The player has already played today, perhaps many times, and left ten minutes ago or
# more.
remark-same-day =
    .line-55189b = Back again today? People will talk.
    .line-d45855 = Twice in a day is how it started with me.
    .line-15c2f3 = You got as far as the door, at least. That’s further than I did.
    .line-31121b = Did you forget something, or was it us?
    .line-1734ab = I told Meena not to wash your glass.
    .anyone-d62dd6 = Your stool’s hardly had time to miss you.
    .child-fd2f45 = Twice in one day! Lucky me.
    .child-ca12d2 = Back already? Good, I hadn’t put the dice away.

# A new game, less than ten minutes after the player’s last move in another. That one may have been
# won, lost or given up.
remark-straight-on =
    .line-86337e = Another? Go on, then. The ironing will keep.
    .anyone-6765f5 = Tiles up again. It’s like making beds, this game.
    .line-547bc9 = No rest for the wicked, and precious little for me.
    .line-16ebd1 = There’s always a later bus.
    .line-010cbf = I’d only just got the lid off my mints.
    .line-a2d211 = Straight back in. The Skipper would have signed you on.
    .line-8913dc = One more, they say. I said it in 1962.
    .line-ab79e8 = Remainder can wait for his supper. It builds character.
    .line-e1f8f7 = Wipe the slate, then. Use your own sleeve.
    .line-89f309 = Good. I’d have had to go and see Doreen’s new blinds.
    .line-2a64df = It gets hold of you, doesn’t it? Like bell-ringing.
    .line-73d636 = Whatever happened last time, the dice deny it.
    .line-b1ab14 = And there was me with one arm in my coat.
    .line-53d60c = We’ll have to start paying Meena rent.
    .child-3041a5 = Again? Yes, please.
    .child-3b3631 = Up you get, tiles. No lying about.
    .child-4810f1 = Another one! The dice are still warm.
    .child-4ec7b7 = I was hoping you’d say that.

# The player is back at a half-played game, after ten minutes or more.
remark-resumed =
    .anyone-701977 = I never touched a tile while you were out. Ask the dog.
    .line-9d4df9 = Now, where were we? Don’t tell me, it’s on the slate.
    .line-cadda9 = Somebody wanted the table. I gave them a look.
    .anyone-efb46d = I put a tea towel over it, like a parrot.
    .line-9f6879 = Ah, good. I can’t abide a thing left half done.
    .line-9b3699 = That was a long trip to the bar.
    .line-f62b20 = It keeps, a game. Better than the pickled eggs do.
    .line-9c4df7 = Meena’s been dusting round this like an exhibit.
    .child-2ae8c5 = I didn’t touch a thing. Nor did the dog.
    .child-53066d = Here’s our game, just as you left it.

# A new game in which the player throws real dice and enters what they show.
remark-own-dice =
    .line-02be5d = Real dice! Keep them out of my glass, if you would.
    .anyone-4e655d = I hope those dice of yours are house-trained.
    .line-273440 = You call the spots and I’ll believe you. It’s that sort of pub.
    .anyone-bf88ed = If one goes on the floor, it belongs to Bosun.

# A new game on the little box, which has six tiles.
remark-little-box =
    .anyone-lb6a01 = The little box! I can reach both ends without getting up.
    .anyone-lb6a02 = Six tiles. The big ones have the day off.
    .anyone-lb6a03 = Small box, small tiles, and the same cheeky dice.
    .anyone-lb6a04 = I do like this one. It would fit in my handbag.

# A new game on a box of more than nine tiles.
remark-big-box =
    .anyone-b28d47 = More than nine tiles? I shall need a longer arm.
    .anyone-3033c8 = If I’d known it was the big box I’d have brought sandwiches.
    .line-fbc5bd = Who gave this box permission for an extension?
    .line-d10aee = Double figures on the tiles. Very continental.

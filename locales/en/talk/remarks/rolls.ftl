### In the middle of a hand, on the dice and the tiles. None may hint at a move. Those about the
### player also serve a game alone, where she only watches.
### Read ../guide.ftl first.

# Her roll fits, and at most one roll in three would have.
remark-my-good-luck =
    .line-2ce463 = It fits! That’s clean living, that is.
    .line-3edc83 = I’d no right to that roll, and I’m keeping it.
    .anyone-72cb05 = Oh, you little treasures. All is forgiven.
    .anyone-bdee92 = I should like you to think I planned that.
    .line-a50326 = Somebody else’s luck has come to my address.
    .line-f8fc5e = If I could park like that I’d still have the wing mirror.
    .line-298a6b = I’d already started sighing. What do I do with it now?
    .child-b5286d = It fits! Thank you, dice.

# The player’s roll fits, and at most one roll in three would have.
remark-your-good-luck =
    .anyone-2783d8 = Well! Somebody’s been kind to a black cat.
    .line-dbb61e = That fits? They never do that for the vicar.
    .line-4a2170 = I had my sympathetic face all ready, too.
    .line-9bd7af = Would you pick my raffle tickets for me?
    .line-d2105c = Through the eye of a needle, and didn’t touch the sides.
    .anyone-9832b4 = Say thank you. They like to be thanked.
    .line-9f87bf = The odds were against that. I’ve got it in red ink somewhere.
    .line-249806 = You’d fall in the creek and come up with oysters.
    .line-a9d160 = Act as if you expected it. That’s what I do.
    .line-b03b10 = There was hardly a gap, and it found it. Like a cat.
    .line-c36883 = Whatever you’ve just promised, you’ll have to do it now.
    .child-7b680e = It fits! What a lucky roll.
    .child-133a31 = The dice like you.
    .child-f55d3b = Just what you needed!

# She chose to roll one die, and it fits.
remark-my-one-die =
    .anyone-6ef123 = The other die has asked to be excused.
    .anyone-0724ac = Come on, little one, show me what you can do by yourself.
    .line-fe3eca = Half the dice, half the wear on my wrist.
    .line-c55fca = I get more sense out of one on its own. Same with nephews.
    .line-02f188 = I’ve had to let the other one go. Cutbacks.
    .line-79cf01 = With one die there’s only half as much to be let down by.
    .child-9957b6 = Just one die for me. The other is having a rest.

# The player chose to roll one die, and it fits. It may have been the wrong choice.
remark-your-one-die =
    .anyone-77741d = One die, all on its own. It does love the attention.
    .line-f5a3bf = A single die. Now it has nobody else to blame.
    .anyone-bed6f7 = It sounds lonely, doesn’t it, just the one?
    .line-5bb948 = One die is the fine needlework. Two is only darning.
    .line-a67d11 = Six faces, and every one of them innocent.
    .line-7fc29c = The Skipper called that shortening sail.
    .line-bde15a = I’ll mind the other. It can sit by my glass.
    .line-9b84e3 = They behave better apart. Doreen found the same with husbands.
    .line-422b49 = No adding up with one. I feel quite redundant.
    .child-929f94 = One die, all by itself. Brave little thing.

# Either of them has rolled two sixes, and the roll fits.
remark-double-six =
    .anyone-ec27dd = Double six. Now they’re just showing off.
    .anyone-b71923 = Twelve! Every spot they own.
    .line-d1bf6d = I had measles like that.
    .line-e2a843 = You could play dominoes with that, and go first.
    .line-2764cc = It must be exhausting, carrying all those spots about.
    .anyone-e15d20 = Somebody’s been feeding those dice.
    .line-a98d9a = In Ludo you’d be carried round the room for that.
    .anyone-4d0bdd = That’s the dice shouting, that is.
    .line-e0d15b = A dozen. Shall I wrap them?
    .line-3760bc = Both sixes. They’ve been conferring.
    .line-40f5a0 = Once in thirty-six, and they still expect applause.
    .line-c226ac = Well, they’ve peaked.
    .line-6ab37f = Doreen has a frock like that pair.
    .line-60d533 = Full cargo, the Skipper would say, and look for the leak.
    .line-309b65 = Twelve spots. I’ve known thinner currant buns.
    .child-8c4499 = Two sixes! That’s as big as it gets.
    .child-446021 = So many spots! Like a ladybird party.

# Either of them has rolled two ones, and the roll fits.
remark-double-one =
    .line-1f5edf = Double one. Don’t strain yourselves, will you?
    .line-67553b = They’re staring at us. I don’t care for it.
    .anyone-93fbc2 = All that run-up, for two.
    .line-a80387 = That’s the look Remainder gives me from under the bed.
    .line-908505 = Snake eyes, the Americans say. We say oh.
    .line-5f35dc = The least they could do, and they’ve done it.
    .line-7aa1f3 = I’ve seen bigger collections at chapel.
    .anyone-aeb03c = One each. At least they’re sharing.
    .line-80ff13 = Is that all? They must be saving up for something.
    .line-e7776e = Two little spots. I’d not even send that to the cleaner’s.
    .child-a6bb5d = Two ones. They look like little eyes.
    .child-6419df = One and one. The smallest two dice can do.

# She has one tile left, which a roll could shut.
#   $score: the number on that tile
remark-my-last-tile =
    .anyone-2a1679 = One tile left. Nobody sneeze.
    .anyone-742f53 = Just the { $score } to go. Come to Marge.
    .line-c88928 = It’s you and me now, { $score }. Be reasonable.
    .line-dd34ea = There’s always one who won’t leave a party.
    .line-ad4e27 = Meena, stand somewhere near the bell. Casually.
    .line-bb7b00 = I’m going to pretend I don’t want it.
    .line-4c7cab = One stitch left on the needle.
    .line-1a2b34 = I’ve talked bigger things than that { $score } into lying down.
    .child-5c224a = One left. Come here, little { $score }.

# The player has one tile left, which a roll could shut.
#   $score: the number on that tile
remark-your-last-tile =
    .anyone-fc0774 = Only the { $score } left. I can’t look. I’m looking.
    .anyone-8b192d = One tile standing. Even the dog’s sat up.
    .line-17d95b = Look at that { $score }, all by itself, trying to seem busy.
    .line-b9159c = Last one. Don’t let it see you’re keen.
    .line-e148a6 = It’s like the last tooth in the Skipper’s head.
    .anyone-667479 = Hush, everybody. We’re down to one.
    .line-36d179 = I’ve a crisp halfway to my mouth, and there it stays.
    .anyone-15e6cd = The { $score } is wondering where everybody went.
    .line-d02efa = It’s gone so quiet I can hear the eggs pickling.
    .line-6aedf5 = If wishing moved wood, that { $score } would be flat.
    .anyone-07dfb1 = The bell’s clearing its throat.
    .line-87c351 = All that carpentry, and it comes down to the { $score }.
    .child-fd3fdd = Only the { $score } left! Fingers crossed.
    .child-f886bb = One tile to go. I can hardly look.
    .child-1bf853 = That { $score } looks lonely up there.

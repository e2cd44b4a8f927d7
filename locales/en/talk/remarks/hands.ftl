### When a hand ends. These serve either hand of a round, so they never say who has won it. Those
### about the player’s score also serve a game alone.
### Read ../guide.ftl first.

# She has shut every tile, which scores 0. The pub’s bell is rung for it.
remark-my-shut-box =
    .line-6309e2 = Shut! And me with my bad wrist.
    .line-1d95d9 = Every last one. I’ll have a small sherry on that.
    .anyone-43faba = That’s the box shut. I do like things tidy.
    .line-53e087 = Nought. My favourite number, after the bus home.
    .line-256189 = Since 1962, and that noise still goes right through me.
    .line-9aeac5 = Ring it, Meena. Loud enough for Vi to hear.
    .anyone-d35792 = Oh dear, I seem to have run out of tiles.
    .line-633360 = Nothing carried forward. The loveliest words I know.
    .line-c14d8d = I shall be modest about this in a minute.
    .line-017987 = All tucked in, and not one of them wanting a glass of water.
    .child-7dd96f = I shut the box! I surprised myself.
    .child-509439 = All my tiles have gone to bed.
    .child-0c9ead = Ding, ding! That bell is for me.

# The player, or one of several friends, has shut every tile, which scores 0. The pub’s bell is rung
# for it. It may end the game.
#   $you: the player’s name
remark-your-shut-box =
    .anyone-5c4f4f = You’ve shut the box! Ring the bell, somebody.
    .line-52e9aa = The whole lot! I’m impressed, and you may quote me.
    .anyone-4c36be = Not a tile standing. Oh, that was lovely.
    .line-8d79b5 = Shut! I’ve been to weddings with less to cheer.
    .anyone-781bfa = You’ve woken Bosun, and he’s glad you did.
    .line-72df68 = The Skipper would have taken his pipe out for that.
    .anyone-fe7c76 = I’ve dropped a stitch, and I don’t care.
    .line-a282da = Sit a moment. You don’t get many of those.
    .anyone-3b469a = Clean as a plate the dog’s had.
    .line-f8a270 = Listen to that lid. They can’t do that on the wireless.
    .line-3998e8 = And some people go to the opera.
    .line-cb170e = They’ll have heard that out on the sea wall.
    .line-9be51a = I’d kiss you, but there’s the table.
    .anyone-481e18 = Nought! Chalk it big. Use the side of the chalk.
    .line-4fded1 = I’ve only got that in figures. I forget how pretty it is.
    .line-890c34 = Don’t tell the vicar. She tries so hard.
    .anyone-1993a3 = Oh, { $you }! Every last tile.
    .anyone-ca9e89 = Ring the bell for { $you }!
    .child-806613 = You shut the box! Hooray!
    .child-81eb7b = Every tile down! Ring that bell!
    .child-286d72 = All gone! Where did they all go?
    .child-a410a1 = Zero! That’s the best score there is.
    .child-affe15 = You did it! I’d do a cartwheel, but I’m holding my knitting.
    .child-ec141d = Bang goes the lid! Well done, you.
    .child-6aa121 = Even the dog is clapping. Well, wagging.

# Her hand has ended on 1 to 3.
#   $score: her score, which may be 1
remark-my-low-score =
    .line-de5de1 = Only { $score }. I’ve left more on a saucer.
    .line-28d1f4 = So near I could smell the varnish.
    .line-586c8f = Just { $score } left. Mother said to leave a little for manners.
    .anyone-e3cdce = I’d have shut it, but I didn’t like to show off.
    .line-13916b = { $score } over. At the maltings I’d have made it up from my purse.
    .child-a043d9 = Only { $score } for me. So near!

# The player’s hand has ended on 1 to 3.
#   $score: the player’s score, which may be 1
remark-your-low-score =
    .line-52f915 = Only { $score }! That’s barely a crumb.
    .anyone-98a9a1 = A whisker off shutting it, that was.
    .line-91411e = Meena had her hand on the bell rope.
    .anyone-4df2cc = { $score } is just nought with a bit of fluff on.
    .line-4767a2 = You could post that score with a second-class stamp.
    .line-04c1b9 = Is it wrong to be cross about { $score }? It’s so nearly nothing.
    .line-6a3a4b = It’s hardly worth wetting the chalk for { $score }.
    .line-5ba4c1 = I don’t know whether to clap or send flowers.
    .child-b4bd73 = Only { $score } left! That was so close.
    .child-86dff9 = Just { $score }! A mouse could carry that.
    .child-4a0c27 = Ooh, nearly! What a tiny score.

# Her hand has ended badly: on 28 or more of the usual 45, or the same share of another box.
#   $score: her score, 14 to 78
remark-my-high-score =
    .line-39cca3 = { $score }. That’s not a score, it’s a bus route.
    .line-d7888f = { $score }! Chalk it up small, would you?
    .line-fcb039 = We shall not speak of this at whist.
    .line-34af01 = I’ve had shorter hymns.
    .line-cb268e = I was { $score } once. I didn’t enjoy it then.
    .line-c1e2dc = Len once came to that, and asked if it was good.
    .line-40f831 = I hardly disturbed them, did I?
    .anyone-437b53 = If anyone asks, Bosun was playing that hand.
    .child-c4e64f = { $score }! Oh dear. Don’t tell the cat.
    .child-fc5d1d = Look at all my tiles, still standing there.
    .child-eeff1e = I got { $score }. I think the dice were asleep.
    .child-59c22f = Whoops. That’s a big one.

# The player’s hand has ended badly: on 28 or more of the usual 45, or the same share of another
# box.
#   $score: the player’s score, 14 to 78
remark-your-high-score =
    .line-189e4f = { $score }, you poor lamb. Have a crisp.
    .line-7585ae = Stuck on { $score }. They’ve no manners, those two.
    .line-0f5636 = I’d write to the brewery about those dice. I have a template.
    .line-d3bb12 = Aground, and barely off the quay.
    .line-995234 = Well, it saves wear on the hinges.
    .line-cda6d7 = That wasn’t a hand, it was a mugging.
    .anyone-073197 = I didn’t see that. I was looking for my wool.
    .line-d6683e = Everybody gets { $score } now and then. It’s like drains.
    .line-5cd1df = They might at least have let you get your coat off.
    .child-59919d = Oh, those naughty dice. It happens to me too.
    .child-7e3ec7 = The dice stopped early. How rude of them.
    .child-7bf886 = Never mind. The tiles all stand up again.

# Her hand has ended on a roll that did not fit, when more than four in five would have.
remark-my-bad-luck =
    .line-51ed88 = Most rolls would have done. So naturally, that one.
    .line-0576c4 = After all I’ve done for these dice.
    .line-21076a = I’m not angry with them. I’m disappointed.
    .line-b6bfa9 = I know the odds of that to three places, and it’s no comfort.
    .line-435c45 = There’s a word for that roll. The Skipper had it tattooed.
    .line-6e0c8a = The whole estuary to sail in, and I find the post.
    .child-097298 = Oh, bother. Most rolls would have done.
    .child-9bfa51 = Those dice are teasing me.

# The player’s hand has ended on a roll that did not fit, when more than four in five would have.
#   $you: the player’s name
remark-your-bad-luck =
    .line-6a29ba = Oh, that’s rotten. Most rolls would have fitted.
    .line-c46b21 = The odds were with you, dear. The dice can’t count.
    .line-cf6cc3 = Of all the numbers! That was plain spite.
    .anyone-3c1294 = They had to go looking for that one.
    .line-45a6ca = I apologise for them. They were nicely brought up.
    .line-207e39 = One puddle in the whole road.
    .line-cf307b = That’s the vicar’s luck you’ve got. She must have left it here.
    .anyone-176589 = Shall I put them outside until they’re sorry?
    .line-c1e2dd = You may say it. I’ve heard it, I worked with draymen.
    .anyone-039fdb = Oh, { $you }, what rotten luck.
    .child-35e5c5 = Bad luck! Most rolls would have fitted.
    .child-b408bc = That was the dice’s fault, not yours.
    .child-33ad4a = Of all the numbers! Cheeky dice.

# Her hand has ended with the 9 still standing, perhaps among other tiles.
remark-my-nine =
    .line-52f67f = My nine’s still up. Stubborn, like my sister.
    .anyone-8ae45a = Left with the nine. It’ll be wanting its tea next.
    .line-d3b036 = That nine and I are not on speaking terms.
    .line-79dd7e = I’ve had lodgers easier to shift than that nine.
    .line-c5befd = I’ve carried that nine like a wardrobe, and it’s still upstairs.
    .anyone-e2d24a = I asked the nine nicely. That was my mistake.
    .anyone-9d1ae3 = Do you suppose somebody’s glued my nine?
    .line-286998 = The nine stays, I see. I’ll make up the spare bed.
    .line-80134f = All these years, and the nine still treats me as a visitor.
    .line-6e2dac = If I had a saw in this handbag, that nine would know it.
    .anyone-f5246b = I’m keeping the nine for best.
    .line-c58816 = It’s only a six that’s got above itself, that nine.
    .line-989bed = My nine has dug in. It’s had sandwiches sent up.
    .line-5e209c = “Heavy cargo off first,” the Skipper said. I did try.
    .line-560c39 = There stands my nine, like a heron, doing nothing.
    .line-1737cb = I shall be seeing that nine when I shut my eyes.
    .line-b82724 = That nine will see us all out.

# The player’s hand has ended with the 9 still standing, perhaps among other tiles.
remark-your-nine =
    .anyone-d94e9a = That nine never knows when to go home.
    .line-8a5483 = The nine’s still standing. It thinks it owns the place.
    .line-dfd682 = There’s the nine, bold as brass. It does it to everyone.
    .anyone-02ac3e = You could hang your coat on that nine.
    .line-2f7eaa = I’d have the nine barred, but it’s been coming longer than me.
    .line-5c32f9 = Is it me, or is your nine smirking?
    .line-8d3e9b = Len once rolled three nines and still left it up. Whistling.
    .line-707836 = The council wants that nine listed.
    .line-26ae6f = Never mind the nine, dear. It had a difficult childhood.
    .line-d8b0ad = Ships could steer by that nine.
    .line-c5d76b = I’d lean on that nine for you, but Meena’s watching.
    .line-232622 = Your nine’s waiting for a written invitation.
    .line-65bb18 = It isn’t personal. That nine’s rude to the whole Hythe.
    .line-50f58c = Doreen’s second husband was like that nine. Upright, and no use.
    .line-5625f2 = That nine has the hide of a brewery rep.
    .anyone-6db66d = Has nobody told the nine it can come out now?
    .anyone-8e14dd = You’d think the nine would get tired, on the one leg.
    .line-7a4e0d = Give it long enough and something will nest in that nine.
    .line-c87a34 = They’ll find that nine when they dig up the pub.

# She went first in the round and is stuck. The player goes next. Her score may be good or bad.
#   $score: her score, 1 or more
#   $you: the player’s name
remark-my-lead =
    .anyone-02438e = { $score } for me. See what you make of that.
    .line-c462a2 = I get off at { $score }. Ring if you’re going further.
    .line-8acf34 = That’s my offer: { $score }, and I’m not haggling.
    .anyone-77bcfc = I’ve warmed the dice for you.
    .line-b0791e = I make it { $score }, and I’m never wrong about that part.
    .line-7348a9 = { $score } it is. I shall stand by it, sitting down.
    .line-87c74f = The dice and I have agreed to leave it at { $score }.
    .line-b8d565 = Will { $score } hold? Ask me in a minute.
    .line-97ce0b = I’ve left you { $score } under a plate. Don’t let it get cold.
    .line-cb783c = I’ve cast off at { $score }. Your turn with the needles.
    .line-424fe5 = If I look confident about { $score }, it’s the pearls.
    .line-63e972 = Anchor’s down at { $score }. Come and get me.
    .line-68dc00 = Your go. I’ve left it as I’d wish to find it.
    .line-4a215f = That’s me done. Now for the part where I watch and suffer.
    .anyone-a44465 = Over to you, { $you }.
    .child-44dc54 = I got { $score }. Can you get less?
    .child-c3847a = { $score } for me. Your turn!
    .child-894189 = That’s me stuck. Over to you.
    .child-076df9 = I’ve stopped at { $score }. Off you go.

# The player went first in the round and is stuck. She goes next. The score may be good or bad.
#   $score: the player’s score, 1 or more
remark-your-lead =
    .line-ffba26 = { $score }, is it? Pass the box over.
    .line-fe7784 = Now, where did I put my luck? I had it on the bus.
    .line-349b33 = Right. Sleeves up, Marjorie.
    .line-a32304 = { $score }. I shall try to look as if I’d expected it.
    .line-c13229 = Leave your { $score } there, dear. I’ll see to it.
    .anyone-ddcec3 = Let me get my glasses on that. Yes, { $score }.
    .anyone-f86770 = Hm. I shall want a mint for this.
    .line-2edc10 = { $score }, you say. Well, it’s a point of view.
    .line-035e7c = There’s a page on { $score } in the exercise books. Tea-stained.
    .line-331a83 = Hand them here. They’ve had enough freedom.
    .line-c8eca7 = You’ve said { $score }, and you can’t unsay it.
    .anyone-94e332 = Budge up, Bosun, I’m on.
    .line-d96506 = I had it at { $score } before the dice stopped. Habit.
    .line-b179a6 = Is that your last word? Then I’ll have mine.
    .line-12c57f = Now I know the price, I’ll see what’s in my purse.
    .line-c55d19 = Watch my sherry. Don’t drink it, watch it.
    .line-97f525 = I’ve met { $score } before, and we didn’t get on.
    .line-fa4e41 = My go. Do look away if you’re squeamish.
    .line-6bf174 = Noted, dated and filed under { $score }.
    .line-bd1d2f = Stand back, I’m going to use the wrist.
    .child-e8abbb = You got { $score }. Now it’s my go.
    .child-5c88d9 = { $score } to beat. Let me find my glasses.
    .child-253a58 = My turn! Wake up, fingers.
    .child-7c2f7d = Pass the dice, please. Thank you.
    .child-7f8cb4 = Your { $score } is on the slate. Here I go.
    .child-57946f = Watch closely. I may do something silly.

### She has a seat among friends, two to eight in all. A line for a shut box, an outright win or her
### own going out may also be the last of the game.
### Read ../guide.ftl first.

# A new game for her and one other, under any rules.
remark-friend-welcome =
    .line-cff4ef = Just the two of us? Then we’ll both know whose fault it is.
    .line-b1477e = Any rules you like, dear. I’ve been beaten under all of them.
    .line-06bb9a = A friendly, is it? I play those exactly the same.
    .line-1e0fea = Two’s company. With the dice it’s a committee.
    .child-3816ac = Just you and me. Lovely.

# A new game for her and two to seven others.
remark-crowd-welcome =
    .anyone-1b0a08 = Room for a small one? I bring my own cushion.
    .anyone-377c4c = Budge up, all of you. The handbag counts as a person.
    .line-d5dc39 = What a lot of elbows. Mind the sherry, everybody.
    .line-872b4e = I shan’t remember names, but I never forget a score.
    .line-60cf5e = Company! And me with only the one bag of mints.
    .anyone-721681 = Somebody has to have the wobbly stool. Settle it nicely.
    .line-3bfd18 = Treat me as one of yourselves, only with more practice.
    .line-1ba6ba = All these witnesses. The dice will have to behave.
    .child-18fad5 = What a lot of us! Squeeze up, everybody.

# A new knockout: points add up, whoever reaches the limit is out, and the last one in wins.
remark-knockout-welcome =
    .line-58e5f9 = Last one in wins? I’ve been playing that for years.
    .anyone-10ed56 = It’s musical chairs, this, without all the getting up.
    .line-b05f46 = “Nobody sinks all at once,” the Skipper said. “It adds up.”

# A new game in which a shut box wins the round at once, and the rest lose their turn.
remark-outright-welcome =
    .line-3fb3ac = A shut box takes the round on the spot, so don’t go to the bar.
    .line-369638 = Shut it and nobody may answer back. Vi would love this game.

# She is stuck, and the game goes on. Her score may be good or bad.
#   $score: her score, 1 or more
remark-my-hand =
    .anyone-6ac30c = Put me down for { $score }, whoever has the chalk.
    .line-a43258 = { $score }. I’d like it thought of as a contribution.
    .line-e62f71 = That’s my turn. I hope it was instructive.
    .anyone-53796f = { $score }, and I did it all sitting down.
    .line-4bb24d = I stop at { $score }. The dice were most insistent.
    .line-42740f = Take them away, somebody, before I say something.
    .line-63522c = It was a lovely hand until the dice joined in.
    .line-b8ec62 = { $score } from me, with compliments.
    .anyone-95d536 = There. Now I can get on with my sleeve.
    .line-1c315a = I’ve been stuck on { $score } before, and in a better hat.

# A friend has shut the box.
#   $name: the friend’s name
remark-friends-shut-box =
    .anyone-3720d5 = { $name } has shut the box! Meena, the bell!
    .anyone-8d6ff1 = Oh, { $name }! Every last one.
    .line-76a5f7 = Nought for { $name }. Somebody fetch a crisp on a cushion.
    .line-21d948 = I shall tell people I knew { $name } before all this.
    .anyone-a10fca = Look what { $name } has done, and tidied up after.
    .anyone-c4072b = Bosun, get up. { $name } has shut the box.

# She has shut the box and so won the round, before everyone had played.
remark-my-outright =
    .line-93f5a6 = Shut, and no right of reply. I’ve always wanted that.
    .line-13c1f9 = That’s the round, outright. Do sit down again.
    .anyone-832833 = Oh dear, was somebody waiting for a go?

# A friend has shut the box and so won the round, before everyone had played.
#   $name: the friend’s name
remark-friends-outright =
    .line-0ec1a3 = Outright! { $name } doesn’t believe in queues.
    .line-6ac069 = { $name } shuts it, and there’s no appeal.
    .anyone-8221e8 = Well, { $name } has saved somebody a lot of rolling.
    .line-bfcd33 = Lid down, round over. { $name } should chair the council.

# She has won a round among three or more, and the game goes on.
remark-my-crowded-round =
    .line-5582d3 = Mine, out of all these. It’s like winning the raffle.
    .line-50d629 = My round. No, Meena, not that sort.
    .anyone-b2d234 = Thank you all for leaving that one for me.
    .line-583719 = Lowest in the room, for once, and not only in height.

# A friend has won a round among three or more, and the game goes on.
#   $name: the friend’s name
remark-friends-crowded-round =
    .line-40750e = That one goes to { $name }. The rest of us were scenery.
    .anyone-9988ed = A round to { $name }. We’re all being very good about it.
    .anyone-c7450a = I’d keep an eye on { $name }. I’m keeping both.
    .anyone-70de8c = { $name } takes it. Clap, everybody; it warms the hands.
    .line-a33359 = The dice seem to know { $name } from somewhere.
    .line-2e7fff = Chalk one to { $name }, and a sigh each to the rest.

# Among three or more, the lowest score is shared, so nobody takes the round.
remark-crowded-tie =
    .anyone-8848a9 = A tie for lowest, so nobody has it. Like the last biscuit.
    .line-d91467 = All those hands, and the round’s gone down the back of the bench.

# Her points have reached the limit, and she is out.
remark-my-knockout =
    .anyone-f59903 = That’s me out. I shall go and sit exactly where I am.
    .line-1bff1f = Out! I’ve never been put out of this pub in my life.
    .line-fa661d = I’ve had my limit, and on one sherry.
    .line-e2f5fe = Spent up. Forty years in Wages, and it comes to this.

# One friend’s points have reached the limit, and that friend is out.
#   $name: the friend’s name
remark-friends-knockout =
    .line-7f7ee9 = Oh, { $name }, they’ve done for you. Have a mint.
    .anyone-ebfe55 = { $name } is out, and may now give advice.
    .line-999259 = We’ve lost { $name }. I blame the dice, and so should you.
    .line-4c0071 = Never mind, { $name }. You’ll be first at the bar.

# Two or more have gone out in the same round. She may be one.
#   $count: how many, 2 or more
remark-knockouts =
    .line-020ea8 = { $count } out at once. It’s like the last bus.
    .anyone-1a1fff = That’s { $count } overboard, and the dice not even sorry.

# She has won the game.
remark-my-game =
    .line-c23300 = Mine! And after you’d been so kind as to ask me.
    .line-286949 = I seem to have won. I only sat down to be sociable.
    .line-9ad35f = Let that be a lesson: never deal in the one with the knitting.
    .anyone-3cb81a = My game. I do hope I’ll be asked again.
    .line-a1ca75 = First prize, and nowhere to put it. Thank you, I’ll manage.
    .child-fcffc3 = I won! Thank you for letting me play.

# A friend has won the game.
#   $name: the friend’s name
remark-friends-game =
    .line-6afa91 = { $name } wins, and I was there. I shall dine out on it.
    .anyone-ceff68 = Well done, { $name }. The custom is that you look modest.
    .line-977b12 = It’s { $name }’s game. I was only making up the numbers.
    .line-d08c6e = Beaten by { $name }, and I can’t even dislike it.
    .line-786c6b = Meena, a clean glass for { $name }. We have a winner.
    .line-4bf42c = { $name } has it. I’ve been through the slate for loopholes.
    .child-3cd4f2 = { $name } wins! Three cheers!

# The game is over, and two or more share first place. She may be one.
remark-shared-game =
    .line-9800ef = A dead heat. The glory will have to be cut up, like a cake.
    .line-e979c3 = Level at the top, after all that. The dice do hate deciding.
    .child-f4b5d0 = It’s a tie at the top. How friendly!

# The game is over, and she alone is last of three or more.
remark-my-last-place =
    .anyone-63c711 = Last! Well, somebody has to hold the rest of you up.
    .line-3c7b31 = The wooden spoon. Good, mine’s split.
    .line-98884b = Bottom of the slate. Nobody is to mention the exercise books.

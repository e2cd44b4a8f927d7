### In the middle of a hand, on how a game for two stands. None may hint at a move.
### Read ../guide.ftl first.

# A round has just begun. She has won two rounds, and the player one or none.
remark-my-match-point =
    .line-809ace = Match point to me. I mention it only in passing.
    .line-6f1615 = One more round would do me nicely.
    .line-6f167f = I’m a round from home. I shan’t fetch my coat just yet.
    .line-5ce350 = I have two. I’m trying not to let it change me.
    .line-e77700 = “Most wrecks are in sight of harbour.” Thank you, Skipper.
    .line-c07f9b = Is it vulgar to say I only need the one? Then I shan’t.
    .line-96584d = This is generally where I drop a stitch.
    .line-f885f5 = I’ve lost from here before, if that’s any use to you.
    .line-6ebbb7 = Meena, don’t pour it yet. But know where the bottle is.
    .line-259681 = Would you think less of me if I crossed my needles?
    .line-2de2ff = I can see the finish from here, even in these glasses.
    .line-f6af85 = The Skipper never said “nearly”, in case the sea was listening.
    .line-74282c = Two in the handbag, and room for a third.
    .line-bcb091 = You need this one, dear. I merely want it.
    .line-964c6a = If I start humming, it’s nerves, not gloating.
    .line-d9930b = I’m on the last sleeve now. It’s where I always run out of wool.
    .line-d5906b = I never count chickens, but I can hear tapping.
    .line-204471 = One more and I shall be unbearable on the bus.
    .line-013f49 = I’ve two, and I’m holding them like eggs in an apron.
    .child-59d89b = I need one more round. But you can still catch me.
    .child-1028c8 = I have two, but it isn’t over yet.

# A round has just begun. The player has won two rounds, and she one or none.
#   $you: the player’s name
remark-your-match-point =
    .anyone-468d1f = Match point to you. I’d better sit up straight.
    .line-2b4f9d = You need one more round. I need a small miracle and a mint.
    .anyone-72fdea = You’re one round from the match. Don’t tell the dice.
    .line-186d78 = I have you exactly where you want me.
    .line-bbd2ef = Two to you. Would this be a good moment to mention my wrist?
    .line-b2df08 = I’ve been too good a hostess, that’s my trouble.
    .line-c2291e = I’ve been in tighter corners. I’m sitting in one.
    .line-e7f8bd = The Skipper called this a lee shore, and ordered a rum.
    .line-507b84 = One more slip and I’m a footnote. How bracing.
    .line-76fcb3 = If you’ve a speech ready, keep it in your pocket a minute.
    .anyone-1513df = Bosun’s moved to your side. He has no shame, that dog.
    .line-044129 = I’d like it noted that I’m perfectly calm.
    .line-382f18 = Somebody fetch my other glasses. The fierce ones.
    .line-c26930 = The third’s the heavy one, you know. Lift with the knees.
    .line-72ac23 = All I have to do is not lose another. Simple, put like that.
    .line-8f060a = Don’t mind me. I’m only an old woman a round from ruin.
    .line-a4671c = Doreen’s looking over. She can smell an upset.
    .line-4b3952 = You’d not finish off a pensioner? You would. Good.
    .anyone-d08983 = One more, { $you }, and you’ve got me.
    .child-efa48b = One more round and you’ve won the match!
    .child-3ae432 = You only need one more. I’d better wake up.
    .child-3d6dc5 = You’ve got two. My knees are knocking.

# A round has just begun at two rounds each. If it is tied, there will be another.
remark-decider =
    .line-12ec9f = Two rounds each. Somebody turn that wireless down.
    .line-c27124 = Next round won takes the match. Hold my knitting.
    .line-6f4e94 = Two apiece. This is what my tablets are for.
    .line-31d1b5 = All that, and we might as well have played the one.
    .line-0d30f7 = Even the darts have stopped.
    .line-a5d7d1 = Winner takes all, and all is a rub of chalk. I can’t breathe.
    .line-9fa997 = Meena’s been drying that same glass since it went two–two.
    .line-23c917 = Whoever loses this, we blame the dice. Agreed?
    .line-4fc782 = If the bus comes now, it comes.
    .line-b43a0a = I’ve put the sherry down. You’ll not see that often.
    .line-1582bc = Slack water, the Skipper called it. It could go either way.
    .anyone-5adb00 = Two all, and I’ve eaten a mint with the paper on.
    .line-38c033 = Whichever of us has been living right, it’s about to come out.
    .line-033655 = It’s for the match, this. I’d pray, but Vi has the line.
    .child-fa7661 = Two each! Whoever wins the next round wins it all.
    .child-5c893f = Two for you and two for me. How exciting!

# She has made her first roll, going second, and must get under the player’s score.
#   $target: the player’s score, 1 or more
remark-my-chase =
    .anyone-2cef80 = { $target } to beat. Come along, you two.
    .line-1cc10e = Under { $target }, please, dice. I shan’t ask twice.
    .line-071477 = So it’s { $target } I’m after. Let the dog see the rabbit.
    .line-f616d7 = I’ve got your { $target } in my eye like a bit of grit.
    .line-c0a914 = Less than { $target }. I’ve had the same from the doctor.
    .line-4f7a24 = It’s restful, going second. One knows what to worry about.
    .line-64b657 = Every { $target } has a loose thread somewhere.
    .line-69df3f = I’ll just see if I’ve anything smaller than { $target }.
    .line-82acc7 = Don’t get attached to that { $target }, will you?
    .line-99e21a = Forty years of deductions. I ought to manage this one.
    .line-3978c9 = You sit and admire your { $target }. I’ll be along shortly.
    .line-2184f1 = Think of me as the tide, and your { $target } as a sandcastle.
    .anyone-ab7c63 = I’m coming after you, dear, at my own speed.
    .child-c6cd01 = I need less than { $target }. Come on, dice.
    .child-b162df = Here I come, ready or not.
    .child-679b8b = Be nice to Marge, little dice.

# The player has made a first roll, going second, and must get under her score.
#   $target: her score, 1 or more
remark-your-chase =
    .anyone-5f2671 = { $target } to beat, dear. In your own time.
    .anyone-f6a97a = Anything under { $target } and the round is yours.
    .line-bff660 = You’re chasing { $target }. I shall look the other way.
    .anyone-967158 = My { $target } and I will wait here.
    .line-a46a57 = I’m not willing you to fail. This is just my face.
    .line-b215dd = All you need is less. It’s a lesson for life, really.
    .line-f7b0f0 = Be gentle with my { $target }. It’s all I have.
    .line-67b9a9 = I shall count stitches, and not listen to the dice at all.
    .line-4a2d46 = Think of my { $target } as a bridge, dear, and duck.
    .line-72266f = It’s out of my hands now, so I’ll put a glass in one.
    .line-f64e71 = Nobody will think less of you for beating { $target }. Bar me.
    .line-e7e696 = Would it put you off if I rustled this bag?
    .line-b95666 = I’ve left { $target } on the doorstep. Mind you don’t trip.
    .child-ea1f11 = Get less than { $target } and the round is yours.
    .child-949086 = My score is { $target }. Take all the time you like.
    .child-bad09c = Off you go. I’ll hold my breath.
    .child-55554f = I’m not peeking. Well, only a bit.

# She has made her first roll, after the player shut the box. At best she can tie.
remark-my-chase-of-nought =
    .line-6b7f73 = How thoughtful, to leave me nothing at all to beat.
    .line-4ff3bb = I must shut the lot just to tie. Charming.
    .line-6d7981 = I’ve had kinder final demands from the water board.
    .line-0a7251 = Perfection, merely to draw level. It’s like living with Vi.
    .line-c8b597 = I’ll go through the motions. They’re very good motions.

# The player has made a first roll, after she shut the box, and at best can tie.
remark-your-chase-of-nought =
    .anyone-089cda = Shut the box and it’s a tie. Stranger things have happened.
    .line-ad94b6 = You can’t beat nought, dear, but you can keep it company.
    .line-ef6b93 = Look at it this way: you’ve no difficult target to remember.
    .line-ec4e73 = The Skipper would row for it anyway. He’d complain, but he’d row.
    .line-12b6ee = I’d say sorry about the nought, but I’m still enjoying it.

# She has just got under the player’s score, so the round is hers, and her hand goes on.
#   $target: the player’s score
remark-my-safety =
    .line-26ceb2 = That’s me under. The rest is for show.
    .anyone-141dac = Under { $target }. I can breathe out now.
    .line-da1072 = Safe. The dice may do as they please.
    .anyone-c75cc9 = Excuse me, dear, just squeezing past.
    .line-58ea2a = Moored up. Anything more is polishing the brass.
    .line-a2c64e = That’s your { $target } seen to. It didn’t suffer.
    .line-68d805 = I’ll finish the hand, if it’s all the same. I was brought up to.
    .line-2e25af = I’m through, dear, so we can both unclench.
    .line-67e1f3 = And there’s the round, with change.
    .line-6f61a6 = Under the wire, with my hat still on.
    .line-fec4d2 = Now I can enjoy it.
    .line-5d6943 = Would anyone mind if I undid a button?
    .line-3763ba = That noise was your { $target } going astern.
    .line-d88dfb = Whatever they do now, they can’t put a tile back up.
    .line-a4106a = I’ve reached the part of the hand where I’m charming.
    .anyone-8ecb77 = Home, and slippers on.
    .line-30552a = I’ve got my nose in front, and it’s not a nose that goes back.
    .line-ac82bb = You may as well know I was worried.
    .child-36667d = Phew. I’m under { $target }.
    .child-a4db69 = I’ve just crept past you, on tiptoe.

# The player has just got under her score, so has won the round, and the hand goes on.
#   $target: her score
remark-your-safety =
    .line-dff897 = That’s you under my { $target }. Round’s yours, come what may.
    .line-b4e4d9 = You’re safe, dear. Enjoy the scenery.
    .line-6b445a = And past me you go. I felt the draught.
    .anyone-51fd1c = I was fond of that { $target }.
    .line-44edcb = That’s me pipped, and you’ve not even finished. Manners.
    .line-782b05 = That’s done it. Anything else is swank.
    .line-518403 = Overtaken, and you didn’t even indicate.
    .line-b732cf = I’ve checked your figures, in hope. They’re right.
    .anyone-8729eb = Well, there goes my round. Wave to it.
    .line-8fc49a = There you go into harbour, and here’s me on the mud.
    .line-0a7af3 = Could you not have made it look harder?
    .line-fd455d = So much for { $target }. I’d have liked longer with it.
    .child-b0056c = You’re under my { $target }! This round is yours.
    .child-419b99 = Whoosh! You’ve gone right past me.
    .child-debbf5 = That’s less than mine already. Keep going!

### The Skipper, master of a sailing barge, in 1962. He wastes no words.
### A tie of the Estuary Cup is five rounds on the same dice, for the lower total. Children hear all
### of this, so every line is an .anyone-, and none gives a tale away. Read ../guide.ftl first.

## On the Cup’s screen, before the tie.

# A heading.
billing-title-skipper = The Skipper
# Marge speaks.
billing-introduction-skipper = Master of the barge Patience, as I first saw him in 1962. Sit up straight.
# The button that begins the tie.
billing-play-skipper = Play the Skipper
# The rules of this tie, after the label “House rule:”.
billing-rule-skipper = Every roll is with two dice. The Skipper never sailed short-handed.
# Marge speaks, here and at the table. This is exactly how the flaw works, so keep every fact.
billing-tip-skipper = On a roll of 9 or more, the Skipper throws his 1 overboard if he can. Keep yours.
# The same in the harder Cup, where the flaw is half mended.
billing-harder-tip-skipper = It takes an 11 or a 12 now, but the Skipper still throws his 1 overboard.

## What the Skipper says at the table, in either Cup.

# Before the first roll. It may be a second try.
voice-skipper-greeting =
    .anyone-skip01 = Two dice, fair weather or foul. Sit down.
    .anyone-skip02 = So you’re the new hand. We’ll see.
    .anyone-skip03 = Tide’s making. Let’s be at it.
    .anyone-skip04 = The girl keeps the score. Seems I add it up wrong.
    .anyone-skip05 = Wipe your boots, and cast off when you’re ready.

# The player is back at a tie that is under way.
voice-skipper-resuming =
    .anyone-skip06 = Thought you’d gone over the side.
    .anyone-skip07 = Back aboard, are you? Carry on.

# After a round that is not the last: both shut the box.
voice-skipper-both-shut =
    .anyone-skip08 = Both home and dry. That’s a rare tide.
    .anyone-skip09 = Two boxes shut. I’ll not get up twice, on these knees.

# After a round that is not the last: only the player shut the box.
voice-skipper-you-shut =
    .anyone-skip10 = Shut. Hm. I happened to be looking, too.
    .anyone-skip11 = Battened down, every hatch. That’s seamanlike.

# After a round that is not the last: only the Skipper shut the box.
voice-skipper-they-shut =
    .anyone-skip12 = All stowed. That’s how it’s done.
    .anyone-skip13 = Shut, and not a scratch on the paint.

# After a round that is not the last: the flaw showed, and cost the Skipper points. Either may have
# scored lower.
voice-skipper-flaw-cost =
    .anyone-skip14 = Threw my one over the side. Poor seamanship.
    .anyone-skip15 = Lighten ship, my father said. He sank twice.
    .anyone-skip16 = Never miss the dinghy till you want to go ashore.
    .anyone-skip17 = Put my one overboard, and paid for it.

# After a round that is not the last: the flaw showed, and by luck saved the Skipper points. Either
# may have scored lower.
voice-skipper-flaw-paid =
    .anyone-skip18 = Lightened ship, and she sailed the better.
    .anyone-skip19 = Over went the one, and never missed. Put that in your sums, girl.

# After a round that is not the last: the Skipper scored lower in it. Either may lead overall.
voice-skipper-they-lower =
    .anyone-skip20 = I had the wind of you there.
    .anyone-skip21 = Mine. Old barge, but she knows the river.
    .anyone-skip22 = You took the long way round the buoy.

# After a round that is not the last: the player scored lower in it. Either may lead overall.
voice-skipper-you-lower =
    .anyone-skip23 = You had the better of that reach.
    .anyone-skip24 = Yours. Don’t let it go to your hat.
    .anyone-skip25 = Hm. Who taught you to steer?

# After a round that is not the last: both scored the same in it, and neither shut the box.
voice-skipper-level =
    .anyone-skip26 = Same water, same mud.
    .anyone-skip27 = Abreast, that time.
    .anyone-skip28 = Not a plank between us.
    .anyone-skip29 = Level. Wind’s going round to the east, my knee says.
    .anyone-skip30 = Two boats on one mooring.
    .anyone-skip31 = The same, I make it. Girl says so too, for once.

# The tie is over, and the player has the lower total, and goes through.
voice-skipper-beaten =
    .anyone-skip32 = Beaten fair. I’d sign you on.
    .anyone-skip33 = You’ll do. I don’t say that often.
    .anyone-skip34 = Go on through, and mind the shallows.

# The tie is over with level totals, which is enough: the player goes through.
voice-skipper-drawn =
    .anyone-skip35 = Dead level. Sail gives way, this once. Through you go.
    .anyone-skip36 = Level’s enough, they tell me. Fair winds.

# The tie is over, and the Skipper has the lower total. The player may try again.
voice-skipper-winning =
    .anyone-skip37 = Aground, are you? There’s another tide along.
    .anyone-skip38 = Mine. Bail out, and come at me again.
    .anyone-skip39 = No shame in it. I’ve sat on every sandbank on this coast.

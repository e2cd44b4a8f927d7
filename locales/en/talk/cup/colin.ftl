### Colin, Marge’s nephew, in 1982: a schoolboy with a home computer.
### A tie of the Estuary Cup is five rounds on the same dice, for the lower total. Children hear all
### of this, so every line is an .anyone-, and none gives a tale away. Read ../guide.ftl first.

## On the Cup’s screen, before the tie.

# A heading.
billing-title-colin = Colin, Marge’s nephew
# Marge speaks.
billing-introduction-colin = As he was in 1982, with his computer and forty feet of extension lead.
# The button that begins the tie.
billing-play-colin = Play Colin
# The rules of this tie, after the label “House rule:”.
billing-rule-colin = You may roll one die only once your tiles add up to 6 or less. Colin finds that logical.
# Marge speaks, here and at the table. This is exactly how the flaw works, so keep every fact.
billing-tip-colin = Colin’s program always rolls two dice. When you have very little left, take one.
# The same in the harder Cup, where the flaw is half mended.
billing-harder-tip-colin = Colin’s program can take one die now, but only for a last tile. It forgets with two.

## What Colin says at the table, in either Cup.

# Before the first roll. It may be a second try.
voice-colin-greeting =
    .anyone-coli01 = Hello. I’ve written a program. It’s only crashed twice today.
    .anyone-coli02 = Hang on, it’s still loading. It’s meant to make that noise.
    .anyone-coli03 = If Mum asks, I’m at the library.
    .anyone-coli04 = I’ve got thirty-two K of memory. Nobody could ever need more.
    .anyone-coli05 = I just do what the printout says. Ready? I mean, RUN.

# The player is back at a tie that is under way.
voice-colin-resuming =
    .anyone-coli06 = Oh good. I didn’t dare switch it off.
    .anyone-coli07 = You’re back. I saved us on a cassette, just in case.

# After a round that is not the last: both shut the box.
voice-colin-both-shut =
    .anyone-coli08 = Zero, and zero! That’s nearly all of binary.
    .anyone-coli09 = We both shut it! I’m going to need a bigger graph.

# After a round that is not the last: only the player shut the box.
voice-colin-you-shut =
    .anyone-coli10 = You shut it! Without a computer or anything.
    .anyone-coli11 = Zero! Could I have a look at your workings?

# After a round that is not the last: only Colin shut the box.
voice-colin-they-shut =
    .anyone-coli12 = It shut the box! It works! Auntie Marge, it works!
    .anyone-coli13 = Zero! I’m never touching that program again.

# After a round that is not the last: the flaw showed, and cost Colin points. Either may have scored
# lower.
voice-colin-flaw-cost =
    .anyone-coli14 = That should have been one die. I ran out of memory for that bit.
    .anyone-coli15 = It’s not a bug. It’s a thing I haven’t typed yet.
    .anyone-coli16 = Two dice. Oh no. That’s line 340 again.
    .anyone-coli17 = The one-die part is on the other cassette. The cat had it.

# After a round that is not the last: the flaw showed, and by luck saved Colin points. Either may
# have scored lower.
voice-colin-flaw-paid =
    .anyone-coli18 = Two dice was wrong, and it worked. I hate it when that happens.
    .anyone-coli19 = That was a bug, but I’m keeping it.

# After a round that is not the last: Colin scored lower in it. Either may lead overall.
voice-colin-they-lower =
    .anyone-coli20 = I got fewer! Sorry. Is it rude to say?
    .anyone-coli21 = My round. Well, the computer’s. I carried it here.
    .anyone-coli22 = That’s one to the microchip.

# After a round that is not the last: the player scored lower in it. Either may lead overall.
voice-colin-you-lower =
    .anyone-coli23 = You got fewer. That isn’t in the flow chart.
    .anyone-coli24 = Your round. I’ll try turning it off and on.
    .anyone-coli25 = How did you do that? Can you say it in BASIC?

# After a round that is not the last: both scored the same in it, and neither shut the box.
voice-colin-level =
    .anyone-coli26 = The same score. Are you running my program?
    .anyone-coli27 = Equal. That’s two little lines, on the keyboard.
    .anyone-coli28 = No difference. I checked it to nine decimal places.
    .anyone-coli29 = A match! I’ve got a beep for that. Beep.
    .anyone-coli30 = Same as me. One day everybody will have a computer, you know.
    .anyone-coli31 = Level that time. Don’t jog the table, the plug’s loose.

# The tie is over, and the player has the lower total, and goes through.
voice-colin-beaten =
    .anyone-coli32 = You win. GAME OVER. I did that in flashing letters.
    .anyone-coli33 = Beaten by a person! That’s really interesting, actually.
    .anyone-coli34 = Well done. I’ll be up all night finding out why.

# The tie is over with level totals, which is enough: the player goes through.
voice-colin-drawn =
    .anyone-coli35 = Level. IF level THEN you go through. I did type that bit.
    .anyone-coli36 = Exactly equal, so it’s yours. Good game. Is that what people say?

# The tie is over, and Colin has the lower total. The player may try again.
voice-colin-winning =
    .anyone-coli37 = I won! I haven’t written anything for if I win.
    .anyone-coli38 = Bad luck. Press any key to try again.
    .anyone-coli39 = That’s mine. You could have another go. It’s all loaded.

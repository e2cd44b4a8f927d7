### Doreen, Marge’s talkative friend, in 1980. Her conservatory is still only a dream.
### A tie of the Estuary Cup is five rounds on the same dice, for the lower total. Children hear all
### of this, so every line is an .anyone-, and none gives a tale away. Read ../guide.ftl first.

## On the Cup’s screen, before the tie.

# A heading.
billing-title-doreen = Doreen, Marge’s friend
# Marge speaks.
billing-introduction-doreen = As she was in 1980, when the hair was at its height. You needn’t answer her.
# The button that begins the tie.
billing-play-doreen = Play Doreen
# The rules of this tie, after the label “House rule:”.
billing-rule-doreen = The box has twelve tiles. Doreen likes a bit more room.
# Marge speaks, here and at the table. This is exactly how the flaw works, so keep every fact.
billing-tip-doreen = Doreen never shuts her lucky 7 if there’s another way. Don’t be sentimental.
# The same in the harder Cup, where the flaw is half mended.
billing-harder-tip-doreen = Doreen will part with her 7 now, but never on the first roll of a round.

## What Doreen says at the table, in either Cup.

# Before the first roll. It may be a second try.
voice-doreen-greeting =
    .anyone-dore01 = Twelve tiles, lovey. I do like an extension.
    .anyone-dore02 = Ooh, a new face! Sit there, where I can see your shoes.
    .anyone-dore03 = I can’t stop long, I’ve a man coming about some glass.
    .anyone-dore04 = Is my hair straight? It took two cans.
    .anyone-dore05 = Don’t mind me if I chat. Marge never does. Do you, Marge?

# The player is back at a tie that is under way.
voice-doreen-resuming =
    .anyone-dore06 = There you are! I’ve been talking to your chair.
    .anyone-dore07 = Now, where was I? Oh yes. Blinds.

# After a round that is not the last: both shut the box.
voice-doreen-both-shut =
    .anyone-dore08 = All twelve, the pair of us! I shall have to lie down.

# After a round that is not the last: only the player shut the box.
voice-doreen-you-shut =
    .anyone-dore09 = All twelve! Wait till I tell the hairdresser.

# After a round that is not the last: only Doreen shut the box.
voice-doreen-they-shut =
    .anyone-dore10 = I’ve shut it! All twelve! Has anybody got a hanky?

# After a round that is not the last: the flaw showed, and cost Doreen points. Either may have
# scored lower.
voice-doreen-flaw-cost =
    .anyone-dore11 = I know, I know. But seven’s my lucky number.
    .anyone-dore12 = I couldn’t put my seven down. It looked at me.
    .anyone-dore13 = My stars said to hold on to a seven. I shall write in.
    .anyone-dore14 = That seven’s let me down. They do, the tall ones.
    .anyone-dore15 = Don’t say it, Marge. I can hear you not saying it.

# After a round that is not the last: the flaw showed, and by luck saved Doreen points. Either may
# have scored lower.
voice-doreen-flaw-paid =
    .anyone-dore16 = There! Lucky seven. I’ve always said so.
    .anyone-dore17 = Look after your seven, and your seven looks after you.

# After a round that is not the last: Doreen scored lower in it. Either may lead overall.
voice-doreen-they-lower =
    .anyone-dore18 = Was that one mine? I was thinking about wicker.
    .anyone-dore19 = Ooh, I’m lower. That’s good in this, isn’t it?
    .anyone-dore20 = My round! And in these heels.

# After a round that is not the last: the player scored lower in it. Either may lead overall.
voice-doreen-you-lower =
    .anyone-dore21 = That’s yours, lovey. You’ve a clever forehead.
    .anyone-dore22 = You did better than me. Is it something you eat?
    .anyone-dore23 = Yours. Never mind, I’ve got a brochure to look at.

# After a round that is not the last: both scored the same in it, and neither shut the box.
voice-doreen-level =
    .anyone-dore24 = Snap! Like when two of us turn up in the one hat.
    .anyone-dore25 = The same! We must be the same star sign.
    .anyone-dore26 = Level. Now, would you have the door at the side, or the end?
    .anyone-dore27 = We match! I do love things to match.
    .anyone-dore28 = Same score. I want it south-facing, you see, with a fern.
    .anyone-dore29 = Nothing in it. Like my sideboard, since the flood.
    .anyone-dore30 = Neck and neck, that one. Do you like the beads?

# The tie is over, and the player has the lower total, and goes through.
voice-doreen-beaten =
    .anyone-dore31 = You’ve won, lovey! I’m thrilled. I’m furious, but I’m thrilled.
    .anyone-dore32 = Off you go, then. Come and see the conservatory, when there is one.
    .anyone-dore33 = Beaten! Well, it gives me more time for the curtains.

# The tie is over with level totals, which is enough: the player goes through.
voice-doreen-drawn =
    .anyone-dore34 = Level! After you, then. I never push at a door.
    .anyone-dore35 = A draw, and you go through? That’s manners, I suppose.

# The tie is over, and Doreen has the lower total. The player may try again.
voice-doreen-winning =
    .anyone-dore36 = Have I won? Marge, I’ve won! Marge, look pleased.
    .anyone-dore37 = Never mind, lovey. Have another go. I always do.
    .anyone-dore38 = That’s mine! Stay for another, I’ve not told you about the tiling.

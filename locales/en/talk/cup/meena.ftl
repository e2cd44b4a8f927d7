### Meena, the girl from the paper shop, in 1972, when she is nine.
### A tie of the Estuary Cup is five rounds on the same dice, for the lower total. Children hear all
### of this, so every line is an .anyone-, and none gives a tale away. Read ../guide.ftl first.

## On the Cup’s screen, before the tie.

# A heading.
billing-title-meena = Meena, aged nine
# Marge speaks.
billing-introduction-meena = From the paper shop, as she was in 1972. She may come in, this once. Don’t go easy.
# The button that begins the tie.
billing-play-meena = Play Meena
# The rules of this tie, after the label “House rule:”.
billing-rule-meena = The box has ten tiles. Meena finds that nine are over too soon.
# Marge speaks, here and at the table. This is exactly how the flaw works, so keep every fact.
billing-tip-meena = Meena takes one die the moment that she may. Two are often better.
# The same in the harder Cup, where the flaw is half mended.
billing-harder-tip-meena = Meena waits until she has three tiles or fewer. Then it’s one die if she may, right or wrong.

## What Meena says at the table, in either Cup.

# Before the first roll. It may be a second try.
voice-meena-greeting =
    .anyone-meen01 = I’m nine and a quarter. We’re having ten tiles, for when I’m ten.
    .anyone-meen02 = I’ve done my homework. I did tomorrow’s as well.
    .anyone-meen03 = You can go first. I like to watch people think.
    .anyone-meen04 = I have to be in by bedtime, so please don’t dither.
    .anyone-meen05 = It’s not my cardigan. I’m going to grow into it.

# The player is back at a tie that is under way.
voice-meena-resuming =
    .anyone-meen06 = You were ages. I counted.
    .anyone-meen07 = I didn’t touch anything. I only looked at it hard.

# After a round that is not the last: both shut the box.
voice-meena-both-shut =
    .anyone-meen08 = We both shut it! That’s nought each, which is my favourite.
    .anyone-meen09 = Two shut boxes! I’m putting that in my news book.

# After a round that is not the last: only the player shut the box.
voice-meena-you-shut =
    .anyone-meen10 = You shut all ten! I’m not cross. This is just my face.
    .anyone-meen11 = Nought! That was quite good, for somebody else.

# After a round that is not the last: only Meena shut the box.
voice-meena-they-shut =
    .anyone-meen12 = Shut! All ten! Somebody ring the bell. I can’t reach it.
    .anyone-meen13 = Nought. I did think it might be.

# After a round that is not the last: the flaw showed, and cost Meena points. Either may have scored
# lower.
voice-meena-flaw-cost =
    .anyone-meen14 = I know two was better. They don’t both fit in my hand.
    .anyone-meen15 = One die was wrong. I knew as soon as I let go.
    .anyone-meen16 = It’s these sleeves. I lose the other die up them.
    .anyone-meen17 = When my hands are bigger, that won’t happen.

# After a round that is not the last: the flaw showed, and by luck saved Meena points. Either may
# have scored lower.
voice-meena-flaw-paid =
    .anyone-meen18 = One die was wrong, but it worked. That doesn’t make it right.
    .anyone-meen19 = I was lucky with one die. I don’t really approve of luck.

# After a round that is not the last: Meena scored lower in it. Either may lead overall.
voice-meena-they-lower =
    .anyone-meen20 = Mine is fewer. I can show you on my fingers.
    .anyone-meen21 = That’s my round. You can have a pear drop, though.
    .anyone-meen22 = I got less. Fewer. I got fewer.

# After a round that is not the last: the player scored lower in it. Either may lead overall.
voice-meena-you-lower =
    .anyone-meen23 = You got fewer than me. I’m going to think about that.
    .anyone-meen24 = That’s your round. I checked it twice, in case.
    .anyone-meen25 = Hm. I’m writing that one down.

# After a round that is not the last: both scored the same in it, and neither shut the box.
voice-meena-level =
    .anyone-meen26 = The same. You weren’t copying, because you went first.
    .anyone-meen27 = Equal! I like it when it comes out.
    .anyone-meen28 = Same as me. I add up the newspapers too, for Dad.
    .anyone-meen29 = Nothing in it. Nothing is a number, you know.
    .anyone-meen30 = We got the same. Did you know ten tiles make fifty-five?
    .anyone-meen31 = Level. Marge says I’m not to look smug. Is this smug?

# The tie is over, and the player has the lower total, and goes through.
voice-meena-beaten =
    .anyone-meen32 = You won. Well played. I have to say that, but it’s true as well.
    .anyone-meen33 = You beat me! Now beat Marge. Nobody’s to say I said.
    .anyone-meen34 = That’s yours. I’ll be better when I’m ten.

# The tie is over with level totals, which is enough: the player goes through.
voice-meena-drawn =
    .anyone-meen35 = Exactly level, so you go through. It’s a fair rule. I checked.
    .anyone-meen36 = The same total! Go on, then. I’ll hold your coat.

# The tie is over, and Meena has the lower total. The player may try again.
voice-meena-winning =
    .anyone-meen37 = I won. Would you like to go again? It isn’t bedtime yet.
    .anyone-meen38 = That’s mine. Don’t be sad, I practise a lot.
    .anyone-meen39 = I won! I’m going to be calm about it in a minute.

### Gary, the brewery’s man, in 1989. He talks like a training film.
### A tie of the Estuary Cup is five rounds on the same dice, for the lower total. Children hear all
### of this, so every line is an .anyone-, and none gives a tale away. Read ../guide.ftl first.

## On the Cup’s screen, before the tie.

# A heading.
billing-title-gary = Gary, from head office
# Marge speaks.
billing-introduction-gary = As he came to us in 1989, with a carpet under one arm. He means well, at length.
# The button that begins the tie.
billing-play-gary = Play Gary
# The rules of this tie, after the label “House rule:”.
billing-rule-gary = Once no tile above 6 is open, you must roll one die. Gary says that it saves wear.
# Marge speaks, here and at the table. This is exactly how the flaw works, so keep every fact.
billing-tip-gary = On a roll of 6 or less, Gary shuts as many tiles as he can. Keep your small ones.
# The same in the harder Cup, where the flaw is half mended.
billing-harder-tip-gary = Gary has learnt what to do with a 6. On less, he still shuts all the tiles he can.

## What Gary says at the table, in either Cup.

# Before the first roll. It may be a second try.
voice-gary-greeting =
    .anyone-gary01 = Gary. Area management. Let’s have a really positive game.
    .anyone-gary02 = Mind the carpet, it’s new. Right! Hit the ground rolling.
    .anyone-gary03 = I’ve been on a course for this. Two days, in Swindon.
    .anyone-gary04 = Welcome to the dice experience. That’s what we’re calling it.
    .anyone-gary05 = I’ve put you in my diary. It zips up, look.

# The player is back at a tie that is under way.
voice-gary-resuming =
    .anyone-gary06 = Ah, you’re back. I’ve been on the car phone.
    .anyone-gary07 = Let’s pick this up where we parked it.

# After a round that is not the last: both shut the box.
voice-gary-both-shut =
    .anyone-gary08 = Two shut boxes! That’s going in the newsletter.
    .anyone-gary09 = Both shut! I call that teamwork, and I’d like it minuted.

# After a round that is not the last: only the player shut the box.
voice-gary-you-shut =
    .anyone-gary10 = You shut it! Have you ever thought of going into sales?
    .anyone-gary11 = Every tile gone. That’s what I call a clearance.

# After a round that is not the last: only Gary shut the box.
voice-gary-they-shut =
    .anyone-gary12 = Shut! I’m making myself Employee of the Month.
    .anyone-gary13 = Sold out! Somebody take a photograph.

# After a round that is not the last: the flaw showed, and cost Gary points. Either may have scored
# lower.
voice-gary-flaw-cost =
    .anyone-gary14 = But I shifted so many tiles. I don’t understand it.
    .anyone-gary15 = Pile them high, they said. Nobody mentioned the next roll.
    .anyone-gary16 = I went for volume, and the market let me down.
    .anyone-gary17 = That’s not a loss. It’s a learning opportunity.
    .anyone-gary18 = It worked on the flip chart.

# After a round that is not the last: the flaw showed, and by luck saved Gary points. Either may
# have scored lower.
voice-gary-flaw-paid =
    .anyone-gary19 = You see? Volume! I knew it would come good.
    .anyone-gary20 = That’s the Gary method. There’s going to be a cassette.

# After a round that is not the last: Gary scored lower in it. Either may lead overall.
voice-gary-they-lower =
    .anyone-gary21 = My round, I think. I’ll do you a graph.
    .anyone-gary22 = Ahead of target on that one. Lovely.
    .anyone-gary23 = That’s one for my appraisal.

# After a round that is not the last: the player scored lower in it. Either may lead overall.
voice-gary-you-lower =
    .anyone-gary24 = Your round. I like to see the customer happy.
    .anyone-gary25 = I’ll take that on board, going forward.
    .anyone-gary26 = Good round. Can I say that I trained you?

# After a round that is not the last: both scored the same in it, and neither shut the box.
voice-gary-level =
    .anyone-gary27 = Same score. We’re singing from the same hymn sheet.
    .anyone-gary28 = Snap! Very consistent. Head office loves consistent.
    .anyone-gary29 = Nothing between us there. Chicken in a basket, anyone?
    .anyone-gary30 = Level on that one. I call that a win-win.
    .anyone-gary31 = Identical figures. Saves on the photocopying.
    .anyone-gary32 = A match. I’d shake on it, but I’m holding my pager.

# The tie is over, and the player has the lower total, and goes through.
voice-gary-beaten =
    .anyone-gary33 = You’ve beaten me. I’ll put it down as market research.
    .anyone-gary34 = Well played. I’m moving sideways, to spend time with my car.
    .anyone-gary35 = You’re through! Have a key ring. I’ve four hundred.

# The tie is over with level totals, which is enough: the player goes through.
voice-gary-drawn =
    .anyone-gary36 = Level, and you go through? Who wrote this policy?
    .anyone-gary37 = A dead heat, so it’s yours. The customer is always right.

# The tie is over, and Gary has the lower total. The player may try again.
voice-gary-winning =
    .anyone-gary38 = I won? I mean, I won. As forecast.
    .anyone-gary39 = Bad luck. Shall we pencil in another?
    .anyone-gary40 = That’s mine. But my door is always open.

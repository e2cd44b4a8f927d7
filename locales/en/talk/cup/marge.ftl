### Marge in the final, where she plays perfectly.
### A tie of the Estuary Cup is five rounds on the same dice, for the lower total. Children hear all
### of this, so every line is an .anyone-, and none gives a tale away. Read ../guide.ftl first.

## On the Cup’s screen, before the tie.

# A heading.
billing-title-marge = Marge
# Marge speaks.
billing-introduction-marge = As I am now, and wide awake. Somebody has to be in the final.
# The button that begins the tie.
billing-play-marge = Play the final
# The rules of this tie, after the label “House rule:”.
billing-rule-marge = The classic game, with nine tiles. Marge sees no call to improve it.
# Marge speaks, here and at the table.
billing-tip-marge = I haven’t a flaw, dear. But play as well as I do and we finish level, and level wins.
# The same in the harder Cup, where hints are not allowed.
billing-harder-tip-marge = I still haven’t a flaw, and now you haven’t a hint. Level wins.

## What Marge says at the table, in either Cup.

# Before the first roll. It may be a second try.
voice-marge-greeting =
    .anyone-finl01 = The final. I’ve had my hair done, so don’t waste it.
    .anyone-finl02 = Here you are, then. I did wonder if it would be you.
    .anyone-finl03 = No house rules, no funny habits. Just you, me and the arithmetic.
    .anyone-finl04 = I’ve polished the Cup. I’d hate to have done it for somebody else.
    .anyone-finl05 = Level is enough, dear. It’s only that level is rather hard.

# The player is back at a tie that is under way.
voice-marge-resuming =
    .anyone-finl06 = There you are. The Cup and I have been making conversation.
    .anyone-finl07 = A final keeps. Sit down, and get your breath.

# After a round that is not the last: both shut the box.
voice-marge-both-shut =
    .anyone-finl08 = Both shut, in a final. They’ll not believe it in Harwich.
    .anyone-finl09 = Two shut boxes. Somebody ought to be painting this.

# After a round that is not the last: only the player shut the box.
voice-marge-you-shut =
    .anyone-finl10 = Shut, in a final, and I didn’t. I shall need a moment.
    .anyone-finl11 = You shut it and I couldn’t. I’m looking at those dice.

# After a round that is not the last: only Marge shut the box.
voice-marge-they-shut =
    .anyone-finl12 = Shut. I do like to dress for an occasion.
    .anyone-finl13 = All down. There was a way through, and I’m afraid I took it.

# After a round that is not the last: Marge scored lower in it. Either may lead overall.
voice-marge-they-lower =
    .anyone-finl14 = Mine, that one. There’s time yet.
    .anyone-finl15 = A little to me. Shoulders back.
    .anyone-finl16 = We parted company there, and the dice came with me.
    .anyone-finl17 = That’s my round. Don’t brood, it slows the wrist.

# After a round that is not the last: the player scored lower in it. Either may lead overall.
voice-marge-you-lower =
    .anyone-finl18 = Yours. I’d play mine the same way again, mind.
    .anyone-finl19 = Well, now. The dice have taken a shine to you.
    .anyone-finl20 = You’ve had that one off me. I felt it go.

# After a round that is not the last: both scored the same in it, and neither shut the box.
voice-marge-level =
    .anyone-finl21 = The same. You could hear a pin drop, if Doreen would let it.
    .anyone-finl22 = Level on that one. I’m not worried. This is how I sit.
    .anyone-finl23 = Point for point. Good.
    .anyone-finl24 = Nothing in that round. It’s like playing the mirror.
    .anyone-finl25 = Matched. Even the dog’s watching.
    .anyone-finl26 = The same score. My knitting has stopped by itself.
    .anyone-finl27 = Not a pip between us there.

# The tie is over, and the player has the lower total, and wins the Cup.
voice-marge-beaten =
    .anyone-finl28 = Beaten, in a final. I’m so pleased that I could spit.
    .anyone-finl29 = Fewer than mine. The dice helped, but you got yourself here.
    .anyone-finl30 = That’s the final to you. Hold it by both handles, dear.

# The tie is over with level totals, which is enough: the player wins the Cup.
voice-marge-drawn =
    .anyone-finl31 = Level with me, over five rounds. Not many can say so.
    .anyone-finl32 = Level, and level wins it. I couldn’t be prouder if I’d lost.
    .anyone-finl33 = Not a point in it. The final’s yours, and you earned it.

# The tie is over, and Marge has the lower total. The player may try again.
voice-marge-winning =
    .anyone-finl34 = Mine, this time. The Cup’s not going anywhere, and nor am I.
    .anyone-finl35 = Not tonight, dear. But you’re a finalist, and they come back.
    .anyone-finl36 = I’ll keep it dusted for you. Again?

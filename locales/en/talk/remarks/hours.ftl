### Greetings before the first roll of any game, by the player’s clock. They never claim that it is
### light or dark. No other file may claim a time of day.
### Read ../guide.ftl first.

# From midnight until 05:00.
remark-small-hours =
    .line-6f9132 = Past midnight. If the constable knocks, we’re a prayer meeting.
    .line-69a397 = Can’t sleep? Nor me. Sheep don’t add up to anything.
    .line-dcc44b = At this hour it’s only us and the bakers.
    .line-99b424 = Rattle quietly, would you, because Meena thinks we’ve gone.

# From 05:00 until 08:00.
remark-early =
    .line-26c8a9 = You’re early. The chairs are still on the tables.
    .line-5d5844 = Dice at breakfast time! Vi would need to sit down.
    .line-968cd2 = At this hour it’s tea in the glass. Officially.
    .line-ae402f = Only you and the cockle boats are up at this hour.

# From 08:00 until 12:00.
remark-morning =
    .anyone-945be6 = Good morning. Mind the floor, Meena’s just done it.
    .line-d5eaf2 = A morning game sets you up. It’s like porridge, with suspense.
    .line-bf096e = Not yet noon, so this sherry is purely ornamental.
    .line-191f0e = I told Vi I’d be at the library this morning. There is a book here.
    .line-636991 = I’ve been up since five, so to me this is practically teatime.
    .child-8a100c = Good morning! Did you save me any toast?

# From 12:00 until 14:00.
remark-midday =
    .line-9171df = Is this your dinner hour? Then crisps count as a vegetable.
    .line-a5a41f = Lunchtime. We had forty minutes at the maltings, and I got two in.
    .line-6da745 = If you’re thinking of lunch, the pie is best admired.
    .line-e1aa38 = What else is the middle of the day for?

# From 14:00 until 18:00.
remark-afternoon =
    .line-9f462a = Good afternoon. It was this or the snooker.
    .anyone-0cd524 = I like the Barge of an afternoon. You can hear the dog think.
    .line-f90e94 = Think of all the poor souls who are working this afternoon.
    .line-313957 = Somebody has to keep the afternoon from running into tea.
    .line-affbb7 = Other women my age have a nap in the afternoon. I have you.
    .child-d2698e = Good afternoon! Just the time for a game.

# From 18:00 until 22:00.
remark-evening =
    .line-371064 = Good evening. Now the day can start.
    .line-00a3d2 = Evening, dear. There’s nothing on the television, I’ve checked.
    .line-6dfbb7 = Had your supper? I won’t have dice thrown on an empty stomach.
    .line-5dd402 = It’s darts this evening, so keep your head down.
    .line-da8542 = An evening, a box and somebody to talk at. I want for nothing.
    .line-a4716e = Evening is when the Barge floats, if it’s going to.
    .child-445402 = Good evening! The dice are not a bit tired.

# From 22:00 until midnight.
remark-late =
    .line-2e8cc1 = By this hour I’ve usually told the same story twice.
    .line-fec532 = Gone ten. Vi’s been in bed an hour, being right.
    .line-4c3530 = We’ve time before midnight, if nobody stops to think.
    .line-310fa2 = A nightcap, then. Mine has spots on.
    .line-f44777 = They’ll ring time soon. I’ve always taken it as a suggestion.

# On a Monday, at any hour.
remark-monday =
    .line-f07d3e = Monday was wash day. I’ve never felt a moment’s nostalgia.
    .line-0bb118 = Only the serious come in on a Monday.

# On a Friday, at any hour.
remark-friday =
    .line-7a50ec = Friday. I still wake up wanting to put money in envelopes.
    .line-0f9a8d = It’s Friday, so everything will taste slightly of fish.

# On a Saturday, at any hour.
remark-saturday =
    .line-0ffcba = Saturday, and the yachting people are in. Hark at the trousers.
    .line-4ff813 = I had my hair done for Saturday. You may notice it now.

# On a Sunday, at any hour.
remark-sunday =
    .line-62ea9a = Dice on a Sunday. Vi is praying for us, by name.
    .line-688a7f = It’s the day of rest, so I shall be sitting down.

### Greetings by name, in a household of several people, before the first roll.
### Read ../guide.ftl first.

# The first game ever of someone whose name she knows. She must not raise this twice, so keep
# exactly these ids.
#   $you: the player’s name
remark-first-hello =
    .anyone-a62b50 = You must be { $you }. I’m Marge, and I come with the table.
    .anyone-9530ee = Hello, { $you }. I’m Marge.

# A new game, with someone whose name she knows.
#   $you: the player’s name
remark-hello =
    .anyone-14fb81 = Hello, { $you }. Your stool is waiting.
    .anyone-82a53d = { $you }! Just who I was hoping for.
    .anyone-4d62ac = There you are, { $you }.
    .anyone-3e8fff = Look, Bosun, it’s { $you }.
    .anyone-015bd7 = Come and sit by me, { $you }.
    .anyone-6c0f57 = Ah, { $you }. The dice were asking after you.
    .anyone-b5929d = Hello, { $you }. Mind the wool.
    .anyone-bdc6a2 = It’s { $you }! I’ll put my knitting down.
    .anyone-4b1326 = I thought that was your step, { $you }.
    .anyone-ee3384 = { $you }, how nice. I’ve dusted the tiles.
    .anyone-72b50f = Ready when you are, { $you }.
    .anyone-bb9b0b = Make room for { $you }, everybody.
    .line-4b993f = { $you }, dear. Save me from the crossword.
    .line-a7e21b = Meena, { $you } is here. Look busy.
    .line-716bc4 = I’ve kept your page open, { $you }.
    .line-ca9b9c = Well, if it isn’t { $you }. And it is.

### On digit scoring, the compulsory die, and real dice that are taken back.
### Read ../guide.ftl first.

# A new game in which the tiles left are read as one number: 1, 2 and 5 score 125.
remark-digits-welcome =
    .line-423344 = Say what you see, is it? That’s got me into trouble before.
    .line-c26697 = No adding up the score? Forty years of training, wasted.
    .line-408ea6 = We’re reading them off as digits. Meena, we’ll want the long chalk.
    .line-958cf0 = One, two and five make a hundred and twenty-five. Like a garage bill.

# Tiles are read as one number, and her hand has ended on five digits or more.
#   $score: her score, of five to nine digits
remark-my-long-number =
    .line-d03477 = { $score }. I believe that’s Doreen’s telephone.
    .line-eb9a8b = I’ve scored { $score }. I’d like it in used notes.
    .anyone-8378ed = Do read mine out slowly. It has a plot.
    .line-9828b0 = { $score }! That was my Co-op number.
    .line-eed48f = In Wages, a figure that long wanted two signatures.

# Tiles are read as one number, and the player’s hand has ended on five digits or more.
#   $score: the player’s score, of five to nine digits
remark-your-long-number =
    .anyone-f20015 = { $score }. Ring it and see who answers.
    .anyone-c7ca9c = It only looks a lot because of all the numbers.
    .line-022a5f = They’ve left you { $score }. If only it were a will.
    .line-9a783e = Take a breath before you read that one out, dear.
    .line-5fdf6d = Never mind { $score }. It’s one round, however long it is.

# A new game in which one die is compulsory once only low tiles are left.
remark-forced-welcome =
    .line-6b76f8 = One die at the end, like it or not. It saves dithering.
    .line-704d32 = The second die gets sent home early, I see. House rules.

# Either of them has rolled one die because the rules say so, and it fits.
remark-forced-die =
    .line-09e798 = One die, by order. It’s like rationing, without the queue.
    .anyone-b9823b = The other die’s been sent to bed. Rules are rules.
    .line-b44401 = No choice but the one die. I find that restful.
    .line-6df50a = Down to one, and nobody was consulted.
    .line-2b8bc1 = The rule says one die, and the die looks ever so important.

# The player, who throws real dice, has taken back a roll that was entered wrongly.
remark-take-back =
    .anyone-eb0a8b = I saw nothing. I was counting stitches.
    .line-24fa0a = Unpick it, dear. I do it all the time.
    .line-68a3a7 = That roll never happened. Bosun will swear to it.
    .anyone-bd6e08 = Rubbed out. It’s why we use chalk.
    .anyone-9a7240 = They do mumble, those dice.
    .line-95438b = If only one could do that with a perm.

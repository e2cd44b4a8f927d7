### Her answer to a tap on the shoulder. Each must be true at any moment of any game.
### Read ../guide.ftl first.

# She looks pleased.
remark-fond-aside =
    .anyone-4f06de = Yes, dear? I’m not going anywhere.
    .anyone-d84c78 = It’s the cardigan, isn’t it? I knitted it myself.
    .line-b06373 = The pearls are Woolworths. They’ve outlasted the shop.
    .anyone-c5fed7 = My cat’s called Remainder, being what was left over.
    .line-90d229 = Every dog here is Bosun. It saves on bowls.
    .line-5a51d7 = It’s a sleeve. Or a hat. It depends which nephew stands still.
    .anyone-139c9f = That bell came off the Patience. She’s the one in the picture.
    .anyone-b09561 = The brooch? It’s the only die I’ve ever been able to rely on.
    .line-7159c5 = I like the mud, you know. It’s the sea with its feet up.
    .anyone-eecacc = You can have a mint if you can find one.
    .child-ba28ce = Hello! Did you want me, or were you just checking?
    .child-535b42 = My cat sleeps in my knitting. That’s why it’s so furry.
    .child-666803 = I like playing with you. You’re good company.

# She looks wry.
remark-dry-aside =
    .line-a9c668 = Careful. I bruise, and then I mention it.
    .line-cd4b4a = If you’re going to the bar, I shan’t stop you.
    .anyone-adaebb = Poke the tiles, dear. They’re used to it.
    .line-e52734 = They offered me a newer box once. Once.
    .line-b0b269 = No, you can’t have my seat. People have asked.
    .line-74f267 = That ring on the table is mine. So is that one.
    .line-4fae9d = You can tell from across the road that Vi’s never touched a drop.
    .line-169e98 = Doreen’s conservatory leaks. She calls it a water feature.
    .line-34663e = Colin does something with computers. We hope he’ll stop.
    .line-04386a = Nobody has ever bought a pickled egg. I’ve known that one for years.
    .line-7bd923 = Do that again and I shall ring like a till.
    .child-672c46 = That tickles!
    .child-8cb184 = Beep. I don’t know why I said that.
    .child-4eae08 = Bosun can count to one. He’s very proud.

# She looks thoughtful.
remark-deep-aside =
    .anyone-20b9a8 = I wasn’t asleep. I was counting.
    .line-68af6f = I was working out what the fruit machine owes the village.
    .anyone-0fd44e = I never blow on the dice. It only encourages them.
    .line-f00e79 = Seven’s the commonest roll, and doesn’t it know it.
    .line-8c987b = No number’s ever due, dear. That’s buses.
    .line-83b86c = “Red sky, blue sky, you’ll still get wet.” That was the Skipper.
    .line-430b62 = One to nine makes forty-five. I find that a comfort.
    .line-dd4cb6 = There’s no such thing as luck. I’ve had a great deal of it.
    .anyone-871649 = I was wondering where the tide goes when it’s not wanted.
    .line-ef93f7 = Opposite faces add up to seven. It’s the secret of a marriage.
    .child-9c8503 = One die has twenty-one spots. I counted them twice.
    .child-9bcded = The top and bottom of a die always add up to seven. Have a look!
    .child-dbe546 = I wonder if dice get dizzy.

### Greetings for a player whose recent games are free of a mistake that they often made.
### Read ../guide.ftl first.

# The player no longer spends small tiles too early. She must not raise this twice, so keep exactly
# these ids.
remark-broke-small-tiles =
    .line-49caa6 = You’ve stopped frittering your little tiles. I do notice things.
    .line-d84d03 = You hang on to your small change these days. Very wise.

# The player no longer takes one die where two are better. She must not raise this twice, so keep
# exactly these ids.
remark-broke-one-die-early =
    .line-339812 = You don’t snatch at the one die like you did. That’s patience.
    .line-c13d1b = It’s a good while since you went down to one die too soon.

# The player no longer rolls two dice where one is better. She must not raise this twice, so keep
# exactly these ids.
remark-broke-two-dice-late =
    .line-bb2a53 = You’ve learnt when to put the second die down. Some never do.
    .line-856e2b = No two dice lately where one would do. I nearly said something.

# The player now plays for the score to beat, and used to ignore it. She must not raise this twice,
# so keep exactly these ids.
remark-broke-ignoring-target =
    .line-204c49 = You’ve taken to playing for my score. I liked it better before.
    .line-173760 = You keep an eye on the number to beat now. Who’s been telling you?

# The player no longer leaves tiles that are awkward to shut. She must not raise this twice, so keep
# exactly these ids.
remark-broke-wrong-tiles =
    .line-443019 = You’ve given up leaving yourself awkward tiles. It suits you.
    .line-05832a = Lately you look at what you’ll have left. That’s the whole secret.

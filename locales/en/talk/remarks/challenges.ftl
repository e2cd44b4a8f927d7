### A game alone, on the dice of a friend who is not here and has sent their scores as a challenge.
### Read ../guide.ftl first.

# The game is about to begin. The friend’s scores are still hidden.
#   $name: the friend’s name
remark-rival-welcome =
    .anyone-rvw001 = So { $name } has had these dice already. I hope they were wiped.
    .line-rvw002 = A challenge from { $name }! In my day they came with a glove.
    .line-rvw003 = I’ve { $name }’s scores here, and I’m sitting on them.
    .line-rvw004 = { $name } has played, and can only wait. I like that in a rival.
    .anyone-rvw005 = You against { $name }, and me to see fair play.
    .anyone-rvw006 = Same rolls as { $name } had. Let’s see what you make of them.

# The game is over, and the player’s total is lower than the friend’s.
#   $total: the player’s total
#   $name: the friend’s name
remark-rival-beaten =
    .line-rvb001 = That’s { $name } beaten. Break it gently.
    .line-rvb002 = Do tell { $name }. I would, but I haven’t a stamp.
    .line-rvb003 = { $total }, and { $name } had the very same dice. Oh dear.
    .anyone-rvb004 = I expect { $name } will want another go.
    .line-rvb005 = Well, { $name } did ask.

# The game is over, with the same total as the friend’s.
#   $total: the total of each
#   $name: the friend’s name
remark-rival-level =
    .line-rvl001 = { $total } each. You and { $name } deserve one another.
    .line-rvl002 = Level with { $name }. That settles nothing, I’m glad to say.
    .line-rvl003 = You couldn’t get a beer mat between you and { $name }.
    .anyone-rvl004 = A tie with { $name }. Somebody will have to send another.

# The game is over, and the friend’s total is the lower.
#   $name: the friend’s name
remark-rival-ahead =
    .anyone-rva001 = That one goes to { $name }. There are other dice.
    .line-rva002 = { $name } has it. I should send one back while you’re cross.
    .line-rva003 = Now we know why { $name } was so keen to send it.
    .anyone-rva004 = One to { $name }. I’ve chalked it very small.
    .line-rva005 = You’ll have to tell { $name }, dear. Be brief.

### In Marge’s bubble after a match, so at most 70 characters. Read guide.ftl first.

# The player keeps losing, and she offers to play worse.
marge-offer-sleepy = Those dice owe you one. Shall I have a sherry and go easy?
# The same, to a child.
marge-offer-to-child = Those dice have been mean to you. Shall I go easy?
# The player keeps winning, and she offers to play her best.
marge-offer-sharp = You’re too good to be humoured, dear. Shall I stop going easy?

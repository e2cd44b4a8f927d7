### Your corner: the player's own corner of the pub, with a card for each thing gathered there.

# The heading, and the button on Home. Keep it short.
corner-title = Your corner

## The names of the cards.

# How well the player has been playing lately, as in sport.
corner-card-form = Form
corner-card-tales = Marge’s tales
corner-card-practice = Practice
# A course of lessons.
corner-card-course = The short course

## The line under each name.

# Of beer mats.
corner-mats-earned = { $earned } of { $all } earned
# For a child, who is not graded until they ask.
corner-form-unasked = See how you are getting on
# $title is the player's rank, which is not yet settled.
corner-form-provisional = { $title }, so far
# Of tales.
corner-tales-heard = { $tales } heard
corner-practice-own = Another go at your own tricky moves
corner-practice-made-up = Five tricky moves to try
corner-course-unbegun = Five ideas for near-perfect play
corner-course-learnt = { $learnt } of { $ideas } ideas learnt

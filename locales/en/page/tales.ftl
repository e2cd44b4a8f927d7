### Labels around Marge’s tales, of which she tells one after each match. The tales are in talk/tales/.

# A button; keep it short.
tales-ask = Hear a tale
# Over a tale.
#   $year: when it happened
tales-heading = { $title }, { $year }
# Only spoken.
#   $text: the whole tale
tales-aloud = Marge remembers { $year }. { $title }. { $text }
# Only spoken, when a match is over.
tales-waiting = Marge has a tale to tell.

## The screen on which they are read again.

tales-title = Marge’s tales
# Only spoken: the list of tales.
tales-contents = Contents
# A button to the tale before; keep it short.
tales-earlier = Earlier
# A button to the tale after; keep it short.
tales-later = Later
# Which tale is open: “3 of 40”.
tales-place = { $place } of { $count }
tales-to-come =
    { $count ->
        [one] One more to come, after your next match with her.
       *[other] { $count } more to come, one after each match with her.
    }
tales-all-told = That is the whole of it.
# To a child who has heard all that children may.
tales-rest-wait = That is all for now. Marge is keeping the rest until you are older.
# A heading.
tales-none-yet = Nothing told yet
tales-invitation = Marge has had the corner table since 1962, and has not missed much. Finish a match with her, win or lose, and she will tell you a little. Each tale is kept here.
# A button that starts a match against her.
tales-play = Play Marge
# A heading.
tales-unread = The tales that you have heard could not be looked up
tales-retry = Try again

### Labels around Marge. What she says is in talk/.

# Only spoken: the button that is Marge herself. Pressed, she makes a remark.
marge-tap = Have a word
# The name tag before a remark of hers.
marge-speaks = Marge:
# In a small window, where her remark would be; keep it short.
marge-watching = Marge is watching.
# A remark of hers, in your language’s quotation marks.
marge-quoted = “{ $remark }”
# Only spoken.
marge-says = Marge says: { $remark }

## After a match, she may offer to play worse (sleepy) or better (sharp).

# A button.
marge-accept-sleepy = Let Marge go easy
# A button.
marge-accept-sharp = Let Marge play her best
# Only spoken, to say that the button is there.
marge-offered-sleepy = Let Marge go easy?
# Only spoken, to say that the button is there.
marge-offered-sharp = Let Marge play her best?

## Choosing her mood, which is how well she plays, at the end of a match.

# A button; keep it short.
rematch-change = Change mood
rematch-heading = How well Marge plays
rematch-explanation = Your choice starts the next match, and stays until you change it.
# Beside the mood that she is in.
rematch-as-now = As she is now
rematch-skill-sharp = She never makes a mistake.
rematch-skill-chatty = She slips now and then.
rematch-skill-sleepy = She is the easiest to beat.

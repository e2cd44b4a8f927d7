### Buttons that several screens share. Keep each to a word or two.

# Leads to the first screen.
control-home = Home
# Leads to the screen before.
control-back = Back
# Spoken for the cross that closes a dialog.
control-close = Close
control-ok = OK
control-cancel = Cancel
# The button, and the heading of the dialog that it opens.
control-settings = Settings
# Opens the review of a finished game, move by move.
control-review = Review
control-roll-one = Roll one die
control-roll-two = Roll two dice
# A verb: shuts the tiles that are chosen.
control-shut = Shut
# Only spoken: the name of the log of all that a screen reader has been told.
control-announcements = Announcements

## Only spoken, after a press.

copying-done = Copied.
copying-failed = That could not be copied.
sound-muted = Sound off.
sound-unmuted = Sound on.

##

# The tooltip of the crossed-out loudspeaker.
sound-unmute = Turn the sound on

### The household: the people who share this computer, each with their own games.
### $name and the like are a person's name. Nobody's gender is known, so where English says "they"
### of one person, reword: "this person", the name again, or no pronoun at all.

# The name of the first person until they give one. Up to 20 letters.
person-first-unnamed = Player 1
# The name of someone whose name has been lost. Up to 20 letters.
person-unnamed = Somebody

## Who is playing

# A dialog's heading, and the small line on the button that opens it. Keep it short.
people-heading = Who is playing
# Only spoken: that button.
people-door = Who is playing: { $name }
people-playing-now = { $name } is playing.

## Adding someone

# A button, and the heading of its dialog.
people-add = Add a person
people-add-name = Name
# Of the one person who is being added.
people-add-name-note = They get their own games, statistics and settings.
# Asked of the first person, who has had no need of a name until now.
people-add-own-name = And what shall Marge call you?
people-add-own-name-note = The games so far stay yours. You can leave this for later.
# A button.
people-add-confirm = Add
# Only spoken.
people-added = { $name } has been added.
# A switch, here and in Settings.
people-child = For a child
people-child-detail = A gentler game, and Marge minds her tongue.

## What is wrong with a name.

people-name-empty-name = Type a name.
people-name-taken = Someone here has that name already. Add an initial, or use a nickname.
people-name-unchanged = That is their name already.
# $most is 16.
people-name-full = There are { $most } people here, which is the most that there can be. Remove one, or join two, to make room.

## Renaming. To "join" is to merge two entries that are one person, and to "part" undoes that.

people-edit = Rename or remove…
people-edit-heading = Rename, join or remove
# The same button and heading, for someone who is alone.
people-edit-alone = Rename…
people-edit-alone-heading = Change your name
# The label of a list of people.
people-edit-person = Person
people-new-name = New name
# A button.
people-rename = Rename
# Only spoken.
people-renamed = { $before } is now { $after }.

## Joining and parting

# A button.
people-join = Join with…
people-join-note = For one person who is here twice.
# Over a button for each of the others.
people-join-whom = Who else is { $name }?
people-join-whom-body = The one that you pick keeps their name.
people-join-question = Join { $name } with { $into }?
people-join-question-body = They will be one person, called { $into }, with the games of both. You can part them again on any later day.
people-join-yes = Join them
people-join-no = Keep them apart
people-now-one = They are one person now
people-now-one-body = { $name } has the games of both. To undo this, press { people-part }, where people are renamed.
# Beside the button that parts them.
people-joined = { $name } has been joined with { $into }.
people-part = Part them
people-parted = They are two people again
people-parted-body = Each has their own games back.

## Removing. Every "they" here is the one person.

# A button.
people-remove = Remove…
people-remove-note = Their games go too, after a backup.
people-remove-question = Remove { $name }?
# "Friends games" are those of the kind called Friends.
people-remove-question-body = Their games, puzzles, practice and beer mats go with them. Friends games stay.
people-remove-yes = Remove { $name }
people-remove-no = Keep them
people-removed = { $name } has been removed
# "Your data" is a tab of Statistics.
people-removed-body = To bring them back with their games, restore the backup from before erasing, under Your data in Statistics.

## Two people with one name

people-namesake-question = Is this the same { $name }?
people-namesake-cause = A backup has brought a second person called { $name }.
# $renamed is the name with a number after it.
people-namesake-choice = If they are the same person, their games are put together. If not, the newcomer will be { $renamed }, until you rename them.
people-namesake-yes = The same person
people-namesake-no = Someone else

## Giving a game to the one person who really played it.

# A button.
people-give = Give to…
people-give-question = Whose game was it?
people-give-question-body = It moves to their history, and counts in their figures. They can give it back from there.

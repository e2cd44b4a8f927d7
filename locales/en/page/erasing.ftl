### Questions before statistics are erased. No player’s gender is known.

## In a household: whose. The answers are each person’s name, and these two.

erase-whose-heading = Erase whose statistics?
erase-whose-body = You will be asked again before anything goes.
erase-whose-friends = Friends games
erase-whose-everyone = Everyone

## Everything, for someone alone or for a whole household.

erase-all-heading =
    { $isHousehold ->
        [yes] Erase everyone’s statistics?
       *[no] Erase all statistics?
    }
erase-all-body =
    { $isHousehold ->
        [yes] Everyone’s games, puzzles, practice and beer mats will be erased, and Friends games too. Marge’s story starts again. The people and their settings stay.
       *[no] Every game, finished or not, your puzzles and your practice will be erased. Your beer mats go with them, and Marge’s story starts again. Your settings stay.
    }
# A list of the $others follows, if there are any.
erase-all-backup =
    { $others ->
        [0] A backup is made first. It remains in the data folder.
       *[other] A backup is made first. It remains in the data folder, along with these:
    }
erase-all-own-backups = Backups that you made yourself are not touched.
erase-all-yes = Erase everything
# “Them” is the statistics.
erase-all-no = Keep them

## One person’s, or the Friends games.

erase-person-heading = Erase { $name }’s statistics?
# “Their” and “them” are that one person.
#   $name may be used instead.
erase-person-body = Their games, puzzles, practice and beer mats will be erased, and Marge’s story starts again for them. Their settings stay, and so does everyone else’s play.
# In both answers, “them” is the statistics.
erase-person-yes = Erase them
erase-person-no = Keep them
erase-friends-heading = Erase all Friends games?
erase-friends-body = The league goes with them. Each person’s own games stay.
# In both answers, “them” is the games.
erase-friends-yes = Erase them
erase-friends-no = Keep them
# Follows what will be lost. Your data is a tab of Statistics.
erase-after-backup = A backup is made first. To undo this, restore it under Your data, in Statistics.

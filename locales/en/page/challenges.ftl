### Box codes, the seal, challenges and replies.
###
### A box code is any word: it settles all the dice of a game. Its seal is its hash, which is shown
### from the start. A challenge is a line of text with a friend's code and scores, and a reply is
### the line that answers it. $name is a friend, whose gender is not known. $rules is the title of
### a set of rules, such as "Classic rules".

## The seal.

seal-heading = These dice were sealed before the first move
seal-real-dice-heading = These dice are your own
# A noun. It is also a button in a crowded header.
seal-name = Seal
seal-code = Box code
seal-copy-code = Copy code
seal-real-dice = This game was played with real dice, so it has no seal or box code.
seal-hidden-code = The box code behind this seal is shown when the game ends. With it you can check that no roll depended on a move.
seal-check = Check it with a command
# A command follows each of the next four.
seal-print-windows = In PowerShell, this prints the seal:
seal-print-macos = In Terminal, this prints the seal:
seal-print-linux = In a terminal, this prints the seal:
# $recipe is the message below, set as code.
seal-print-roll = A roll is the hash of { $recipe }. This is the first:
# The box code, and the numbers of the round, the player and the roll. Keep the colons.
seal-recipe = code:round:seat:roll
# $from and $to are "fc" and "ff".
seal-read-hash = Read the hash two digits at a time, skipping { $from } to { $to }. Divide each by 6, and add 1 to the remainder: here { $first }, then { $second }.

## The field for a code, and the note under it.

code-field-label = Box code
code-field-empty = Type any word, or paste a friend’s code, challenge or reply.
code-field-code = “{ $code }” gives the same dice on any computer.
code-field-not-solo = A challenge is a Solo game. Here it gives only its dice and rules. { $rules }.
code-field-as-daily = It is played as today’s daily box.
code-field-against-daily = It is on today’s daily box, so your own game is set against it.
code-field-coming-daily = Careful: this is a coming daily box. Play it now, and it will not count on its day.
# The second "Daily box" is the button on Home.
code-field-todays-daily = Careful: this is today’s daily box. It counts only if you start it with Daily box.
challenge-note = A challenge: beat { $total }. { $rules }.
challenge-note-from = A challenge from { $name }: beat { $total }. { $rules }.

## Questions before a game starts.

challenge-without-heading = Play without the challenge?
challenge-without-body = A challenge is a Solo game: choose Solo to play against its { $total }. This game would take only its dice and its rules ({ $rules }).
challenge-without-yes = Play without it
challenge-drop-heading = Drop the challenge?
challenge-drop-body = You have one waiting for its first roll, which you can play from Home. If you drop it, you can paste it again later.
challenge-drop-yes = Drop it and start
challenge-drop-no = Keep it
abandon-game-heading = Abandon your game?
abandon-game-body = You have one unfinished, which you can resume from Home. If you abandon it, its finished rounds still count.
abandon-match-heading = Abandon your match?
abandon-match-body = You have one unfinished, which you can resume from Home. If you abandon it, its finished rounds still count. It is neither a win nor a loss, but it ends a winning streak.
# A tie is one game of the Cup, and not a draw.
abandon-tie-heading = Abandon your tie?
abandon-tie-body = Its finished rounds still count, and you keep your place in the Cup. The next is on new dice.
# These two answer for a game, a match or a tie of the Cup.
abandon-yes = Abandon and start
abandon-no = Keep it
game-unopened = That game could not be opened

## Copying a challenge or a reply.

# Buttons. Keep them short.
sending-copy-challenge = Copy challenge
sending-copy-reply = Copy reply
# In small letters under either: the name that the player signs with.
sending-from = from { $name }
sending-add-name = Add your name
sending-change-name = Change your name on it
sending-heading = Who is it from?
sending-name = Your name
sending-note = Your friend sees it beside your scores. Leave it empty to send no name.
sending-copy = Copy

## A reply has been pasted. $total is the score of the game that was sent, and $theirs is the
## reply's. Where $named is `no`, its writer gave no name. A low score wins.

# $count is at least 2.
replies-heading = { $count } replies
reply-won = You won
reply-tied = It is a tie
reply-lost = Your rival won
reply-scores =
    { $named ->
        [yes] You scored { $total }, and { $name } scored { $theirs } on the same dice.
       *[no] You scored { $total }, and your rival scored { $theirs } on the same dice.
    }
# In the next four, the game was sent by $sender, who is somebody else of the household.
reply-sender-won =
    { $named ->
        [yes] { $sender } beat { $name }
       *[no] { $sender } won
    }
reply-sender-tied =
    { $named ->
        [yes] { $sender } tied with { $name }
       *[no] It is a tie
    }
reply-sender-lost =
    { $named ->
        [yes] { $name } beat { $sender }
       *[no] { $sender } lost
    }
reply-sender-scores = This reply is to { $sender }’s game, and goes in that record. It scored { $theirs }, to { $sender }’s { $total }.
reply-repeat-same = This result was already on the slate, and counts once.
reply-repeat-second-go = This reply is from a second go at those dice, so the first stands.
# A game that is struck out stays in History, but counts for nothing.
reply-struck = That game is struck out, so it counts only if it is put back.
reply-unread = The reply could not be checked
reply-own-heading = That is your own reply
reply-own-body = Send it to whoever challenged you, for them to paste.
reply-no-game-heading = That reply is to another game
reply-no-game-scores =
    { $named ->
        [yes] { $name } scored { $theirs }, against a challenge of { $total }.
       *[no] Its writer scored { $theirs }, against a challenge of { $total }.
    }
reply-no-game-body = You have no game with that total on those dice. It may be someone else’s, on another computer, or erased.

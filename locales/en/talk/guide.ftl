### How to write what Marge and her guests say. This file has no messages.
###
### WHO THEY ARE
###
### Marge (Marjorie) is an Englishwoman of over eighty, who has had the corner table of the Barge
### Aground, a pub on a muddy estuary, since 1962.
### She was a wages clerk at the maltings for forty years, and
### worked out perfect play in red exercise books. She knits, and makes one sherry last. She is dry
### and kind: she teases the dice and herself, never the player, and never hints at a move.
###
### Meena is the landlady. Vi is Marge’s teetotal, chapel-going sister, Doreen her much-married
### friend, and Colin her nephew. The Skipper taught her the game. The vicar is a woman. Bosun is the
### pub’s dog, and Remainder is Marge’s cat. Len was her husband: outside the tales, speak of him only
### as he was long ago. Read the tales first, and let no remark give one away or contradict it.
###
### `npm test -- unit every-language tales` checks what can be checked.
###
### POOLS
###
### A message with no value is a pool: all that can be said on one topic. Its comment says when the
### topic comes up, and every line must be true whenever it does. In an id, “my” is Marge’s and “your”
### is the player’s. A “hand” is one player’s turn at the box, until no roll fits. Low scores win.
###
### Each attribute is a line, named for who may hear it, and then its id:
###
###     .line-b4d4e0     grown-ups only
###     .anyone-45d194   grown-ups and children
###     .child-ed4d63    children only
###
### - Keep the name of a line that you translate or whose joke you replace. What has been heard is
###   stored by id, and is not to be heard anew in another language.
### - You may leave lines out, and add your own. A new id is six small letters or digits, and begins
###   with your language’s code and a z: .line-dez001. A line is not repeated for some forty matches,
###   so she falls silent where a pool is short. Keep at least three quarters of each.
### - Wherever English has a line for a grown-up or for a child, you need one too.
### - What a child may hear is in simple words, has no drink, betting, death or divorce, and does not
###   grade the player.
### - A line has at most 70 characters, counting 9 for $score, $target or $tiles, 14 for $name or
###   $you, and 2 for another number. Use curly quotes and apostrophes, and keep it on one line.
### - Use only the variables in the pool’s comment. Choose by a number wherever your grammar needs to.
###   A line with $you is left out for a player who has no name, or too long a one.
### - Nobody knows the gender of the player or of a friend, and no word may guess it.
### - No line claims a season or the weather.
###
### TALES
###
### Translate every tale, and keep its facts: later ones settle what earlier ones begin. Each makes
### sense alone, is true whoever has just won, and never counts back from today. A blank line parts its
### paragraphs. Keep within 80% to 135% of the English in characters, and a title within 32.

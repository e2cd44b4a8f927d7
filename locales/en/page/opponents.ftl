### Those whom the app plays for. Each name stands alone on the slate, and goes into other messages as
### $name, so it has no article. Keep them as they are, unless your language spells one otherwise.

opponent-marge = Marge
opponent-gary = Gary
opponent-doreen = Doreen
# The master of a sailing barge, who goes by no other name.
opponent-skipper = Skipper
opponent-colin = Colin
opponent-meena = Meena

## Marge, by how well she plays. Each stands alone on a button, and also goes into other messages as
## $name, such as “Against Sleepy Marge”, so choose a form that needs no article and does not decline.

# She never makes a mistake.
opponent-mood-sharp = Sharp Marge
# She talks, and slips now and then.
opponent-mood-chatty = Chatty Marge
# She is the easiest to beat.
opponent-mood-sleepy = Sleepy Marge

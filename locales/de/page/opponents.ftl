opponent-marge = Marge
opponent-gary = Gary
opponent-doreen = Doreen
opponent-skipper = Skipper
opponent-colin = Colin
opponent-meena = Meena

opponent-mood-sharp = Marge (hellwach)
opponent-mood-chatty = Marge (redselig)
opponent-mood-sleepy = Marge (müde)

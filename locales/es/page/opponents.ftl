opponent-marge = Marge
opponent-gary = Gary
opponent-doreen = Doreen
opponent-skipper = Skipper
opponent-colin = Colin
opponent-meena = Meena

opponent-mood-sharp = Marge Despierta
opponent-mood-chatty = Marge Habladora
opponent-mood-sleepy = Marge Dormilona

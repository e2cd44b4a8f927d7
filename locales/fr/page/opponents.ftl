opponent-marge = Marge
opponent-gary = Gary
opponent-doreen = Doreen
opponent-skipper = Skipper
opponent-colin = Colin
opponent-meena = Meena

opponent-mood-sharp = Marge affûtée
opponent-mood-chatty = Marge bavarde
opponent-mood-sleepy = Marge assoupie

marge-tap = Hablar con Marge
marge-speaks = Marge:
marge-watching = Marge está mirando.
marge-quoted = «{ $remark }»
marge-says = Marge dice: { $remark }

marge-accept-sleepy = Que Marge afloje
marge-accept-sharp = Que Marge juegue en serio
marge-offered-sleepy = ¿Quieres que Marge afloje?
marge-offered-sharp = ¿Quieres que Marge juegue en serio?

rematch-change = Cambiar humor
rematch-heading = Cómo juega Marge
rematch-explanation = Al elegir empieza el próximo duelo, y seguirá así hasta que lo cambies.
rematch-as-now = Como está ahora
rematch-skill-sharp = Nunca se equivoca.
rematch-skill-chatty = Se despista de vez en cuando.
rematch-skill-sleepy = Es la más fácil de vencer.

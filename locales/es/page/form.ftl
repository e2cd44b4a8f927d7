form-title = Nivel
form-unread = No se pudo leer tu nivel
form-retry = Reintentar
form-practise = Práctica
form-play = Jugar con Marge

title-glass-collector = Recogevasos
title-passing-trade = Ave de paso
title-regular = Habitual
title-dark-horse = Revelación
title-old-hand = Mano experta
title-pub-champion = As del pub
title-marges-equal = Igual que Marge

form-verdict-untitled = Aún no te he visto jugar lo bastante. Siéntate y tira.
form-verdict-glass-collector = Por algo se empieza, cielo. Yo empecé junto a la puerta.
form-verdict-passing-trade = Juegas como yo después de una comilona.
form-verdict-regular = El perro ya no se levanta cuando entras. Es un honor.
form-verdict-dark-horse = Ahora suelto las agujas cuando te toca.
form-verdict-old-hand = La gente empieza a ponerse detrás de tu taburete y asentir.
form-verdict-pub-champion = En este pub solo hay una que pueda enseñarte algo, y está tejiendo.
form-verdict-marges-equal = Vaya. Nunca pensé que lo diría. Siéntate de mi lado, si quieres.

form-board = Títulos de la casa
form-board-you = Tú
form-board-threshold = desde { $threshold }
form-like-sleepy = Como Marge Dormilona
form-like-chatty = Como Marge Habladora
form-like-sharp = Como Marge Despierta

form-standing = Tu posición
form-untitled = Aún sin título
form-provisional = Provisional
form-rating = { $rating } sobre 100
form-scale = La suerte no influye: jugar al azar da 0, y el juego perfecto, 100.
form-basis =
    { $games ->
        [one]
            { $choices ->
                [one] Según una decisión de una partida.
               *[other] Según { $choices } decisiones de una partida.
            }
       *[other] Según { $choices } decisiones de tus últimas { $games } partidas.
    }
form-firm-in =
    { $choices ->
        [one] Será provisional durante una decisión más.
       *[other] Será provisional durante { $choices } decisiones más.
    }
form-lapsing =
    { $choices ->
        [one] Para conservar el título, vuelve a { $threshold } en tu próxima partida.
       *[other] Para conservar el título, vuelve a { $threshold } en un plazo de { $choices } decisiones.
    }

form-way-up = El camino hacia «{ $title }»
form-way-to-first = El camino hacia un título
form-rating-wanted = Se necesita una nota de { $threshold }, así que tienes que subir { $gap }.
form-choices-wanted =
    { $choices ->
        [one] Tu nota ya alcanza. Mantenla durante una decisión más.
       *[other] Tu nota ya alcanza. Mantenla durante { $choices } decisiones más.
    }
form-first-choices-wanted =
    { $choices ->
        [one] Toma una decisión más sin ayuda, en una caja de nueve fichas o más.
       *[other] Toma { $choices } decisiones más sin ayuda, en una caja de nueve fichas o más. Una partida tiene unas quince.
    }
form-top = En lo más alto
form-nothing-higher = No hay nada por encima. Solo queda mantenerse.
form-habit =
    { $habit ->
        [one-die-early] Tu manía más costosa: un dado antes de tiempo
        [two-dice-late] Tu manía más costosa: dos dados demasiado tiempo
        [small-tiles] Tu manía más costosa: gastar las fichas pequeñas
        [ignoring-target] Tu manía más costosa: olvidar la marca que batir
       *[wrong-tiles] Tu manía más costosa: dejar fichas incómodas
    }
form-without-habit = Sin esa manía, tu nota sería { $rating }.

form-method = Cómo se calcula el nivel
form-method-rating = Tus últimas { $choices } decisiones, más o menos, se comparan una a una con la mejor. La nota dice cuánto salvaste de lo que se habría perdido eligiendo al azar.
form-method-games = Cuentan los solitarios, los duelos y la caja del día. No cuentan las partidas entre amigos, con la cajita, con un código de caja o con dados de verdad. Tampoco una decisión tomada con una pista o el pronóstico a la vista; con el tutor, cuenta tu primera idea.
form-method-titles = Un título es tuyo en cuanto alcanzas su nota. Solo lo pierdes si sigues por debajo durante { $choices } decisiones, que son unas cuarenta partidas.

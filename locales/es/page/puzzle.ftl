puzzle-title-today = Acertijo de hoy
puzzle-title-of-day = Acertijo del { $day }
puzzle-title-extra = Acertijo extra { $number }
puzzle-unread = No se pudieron leer tus acertijos.
puzzle-retry = Reintentar

puzzle-boxes = Las tres cajas
puzzle-box-1 = Primera caja
puzzle-box-2 = Segunda caja
puzzle-box-3 = Tercera caja
puzzle-tab-1 = 1.ª
puzzle-tab-2 = 2.ª
puzzle-tab-3 = 3.ª
puzzle-teaching = Baja fichas para cada tirada, en orden, y úsalas todas.
puzzle-dare = Marge vio las tiradas de una en una, y se atascó. Tú las ves todas.
puzzle-for-gold = El oro es sin pistas y sin retroceder.
puzzle-for-silver = Ahora juegas por la plata.
puzzle-result = Resultado
puzzle-medal-gold = Oro
puzzle-medal-silver = Plata
puzzle-verdict-gold = Todas las tiradas usadas, sin ayuda.
puzzle-verdict-silver = Todas las tiradas usadas.
puzzle-streak =
    { $days ->
        [one] { $days } día de racha.
       *[other] { $days } días seguidos.
    }
puzzle-stuck = Nada suma { $roll }.
puzzle-marges-box = Caja de Marge

puzzle-take-back = Retroceder
puzzle-start-again = Reiniciar
puzzle-hint = Pista
puzzle-next-box = Otra caja
puzzle-more = Más series
puzzle-calendar = Calendario
puzzle-see-marge = Ver a Marge
puzzle-copy = Copiar resultado

puzzle-box-said = { $box }.
puzzle-rolls = Tiradas: { $rolls }
puzzle-rolls-said = Tiradas: { $rolls }.
puzzle-used = Usadas: { $used } de { $all }.
puzzle-position = En pie: { $tiles }. Suma { $roll }.
puzzle-to-come = Por venir: { $rolls }.
puzzle-last-roll = Esta es la última tirada.
puzzle-next-roll = Ahora suma { $roll }.
puzzle-way-out = Retrocede o reinicia.
puzzle-took-back = Jugada anulada.
puzzle-started-again = Caja reiniciada.
puzzle-won-gold = Oro. { puzzle-verdict-gold }
puzzle-won-silver = Plata. { puzzle-verdict-silver }

puzzle-hint-shut =
    { $count ->
        [one] Baja el { $tiles }.
       *[other] Baja { $tiles }.
    }
puzzle-hint-only-move = No hay otra forma de sumar { $roll }.
puzzle-hint-any-move = Sirve cualquier forma de sumar este { $roll }.
puzzle-hint-only-taker = El { $tile } tiene que caer, y solo este { $roll } puede con él.
puzzle-hint-needed-later =
    { $count ->
        [one] Ninguna otra opción deja lo necesario para el { $later } que viene.
       *[other] Ninguna otra opción deja lo necesario para las tiradas de { $later } que vienen.
    }
puzzle-hint-some-moves =
    { $count ->
        [one] Solo con { $moves } queda lo necesario para el { $later } que viene.
       *[other] Solo con { $moves } queda lo necesario para las tiradas de { $later } que vienen.
    }

puzzle-hint-take-back =
    { $moves ->
        [one] Retrocede una jugada.
       *[other] Retrocede { $moves } jugadas.
    }
puzzle-wrong-move =
    { $count ->
        [one] Bajaste el { $tiles } para el { $roll }.
       *[other] Bajaste { $tiles } para el { $roll }.
    }
puzzle-marges-move =
    { $count ->
        [one] Marge bajó el { $tiles } para el { $roll }, que es lo mejor en promedio.
       *[other] Marge bajó { $tiles } para el { $roll }, que es lo mejor en promedio.
    }
puzzle-spoilt =
    { $count ->
        [one] Así no quedó nada para el { $later } que venía.
        [2] Así no quedó forma de sumar las dos tiradas que venían, { $later }.
       *[other] Así no quedó forma de sumar todas estas tiradas que venían: { $later }.
    }
puzzle-marges-score = Se quedó sin jugada, y se anotó { $score }.

puzzle-shared-daily = Shut the Box, acertijo { $day }.
puzzle-shared-extra = Shut the Box, acertijo extra { $number }.
puzzle-shared-streak =
    { $days ->
        [one] Racha: { $days } día.
       *[other] Racha: { $days } días.
    }

puzzle-calendar-title = El acertijo del día
puzzle-calendar-show-puzzles = Acertijos
puzzle-calendar-show-boxes = Cajas del día
puzzle-calendar-today = Acertijo de hoy
puzzle-calendar-streak =
    { $days ->
        [one] { $figure } día de racha
       *[other] { $figure } días seguidos
    }
puzzle-calendar-standing = Tus acertijos
puzzle-calendar-about = Basta una caja, empezada en su día y terminada, para mantener la racha. Los días pasados aún se pueden jugar.
puzzle-calendar-play = Jugar

puzzle-day-medals = Acertijo: { $gold } de oro y { $silver } de plata.
puzzle-day-played = { $day }.
puzzle-day-coming = { $day }. Aún no ha llegado.
puzzle-day-unplayed = { $day }. Su acertijo no tiene ninguna caja resuelta.

daily-title = La caja del día
daily-earlier = Mes anterior
daily-later = Mes siguiente
daily-standing = Contra Marge
daily-at-par =
    { $days ->
        [one] { $figure } día al par o mejor
       *[other] { $figure } días al par o mejor
    }
daily-at-par-figure = { $atPar } de { $days }
daily-streak =
    { $days ->
        [one] { $days } día de racha
       *[other] { $days } días seguidos
    }
daily-about = Marge juega los mismos dados a la perfección, y su total es el par. Igualarlo es oro; para mejorarlo hace falta suerte. Si faltas un día, puedes jugarlo más tarde.
daily-today-none = Jugar la caja de hoy
daily-today-open = Seguir la caja de hoy
daily-today-finished = Ver el resultado de hoy

daily-mark-today = Jugar
daily-mark-missed = Pendiente
daily-mark-open = Seguir
daily-mark-spent = Gastada
daily-mark-won = Suerte
daily-mark-tied = Par
daily-mark-lost = Encima
daily-mark-late = tarde

daily-state-won = Bajo par, con suerte: { $total } contra { $par } de Marge.
daily-state-tied = Par: empate a { $total } con Marge.
daily-state-lost = Sobre par: { $total } contra { $par } de Marge.
daily-state-today = Aún sin jugar.
daily-state-missed = Pendiente. Puedes jugarla con retraso.
daily-state-coming = Aún no ha llegado.
daily-state-open = En curso.
daily-state-spent = Gastada, sin resultado.
daily-played-late = Jugada con retraso.

daily-others = El resto de la casa, con los mismos dados
daily-other-scored = { $name } hizo { $total }.
daily-others-more = y { $people } más

daily-share-name = caja del día
daily-share-won = { $title }: { $gap } bajo par, con suerte.
daily-share-tied = { $title }: ¡par, empate con Marge!
daily-share-lost = { $title }: { $gap } sobre par.
daily-share-helped = Jugada con ayuda.
daily-share-own = Yo: { $sum }
daily-share-marge = Marge: { $sum }

daily-spend-heading = ¿Gastar una caja del día?
daily-spend-coming = Estos son los dados de la caja del { $day }. Si los juegas ahora, ese día no contará para el calendario ni para tu racha.
daily-spend-today = Estos son los dados de la caja de hoy. Si los juegas antes así, hoy no contará para el calendario ni para tu racha. Para que cuente, elige Caja del día.
daily-spend-past = Estos son los dados de la caja del { $day }, que aún puedes jugar con retraso desde Calendario. Si los juegas antes así, ese día quedará sin resultado.
daily-spend-yes = Jugar de todos modos

daily-spent-today = Hoy no hay caja del día
daily-spent-today-given = El código de hoy se jugó como un código de caja cualquiera, y solo cuenta su primera partida. Mañana habrá una caja nueva.
daily-spent-today-abandoned = La caja de hoy se abandonó, y solo cuenta su primera partida. Mañana habrá una caja nueva.
daily-spent-past = La caja de ese día está gastada
daily-spent-past-given = Su código se jugó como un código de caja cualquiera, y solo cuenta su primera partida.
daily-spent-past-abandoned = Se abandonó, y solo cuenta su primera partida.
daily-spent-struck = Su partida está tachada, y sus dados ya se conocen. Puedes recuperarla en Historial.

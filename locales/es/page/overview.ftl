overview-trend-too-few = Es pronto para saber si estás mejorando.
overview-trend-needs = Hacen falta al menos { $rounds } rondas, en varios días.
overview-trend-better = Estás mejorando.
overview-trend-worse = Tus puntos han ido subiendo.
overview-trend-steady = Te mantienes estable.
overview-trend-detail =
    { $isSteady ->
        [yes] Tu promedio fue de { $earlier } en la primera mitad de estas rondas y de { $later } en la segunda, lo que puede ser pura suerte.
       *[no] Tu promedio fue de { $earlier } en la primera mitad de estas rondas y de { $later } en la segunda. Cuanto menos, mejor.
    }
overview-period-too-few = Hay muy pocas rondas para comparar este periodo con el anterior.
overview-period-needs = Hacen falta al menos { $rounds } rondas en cada uno.
overview-period-better = Mejoraste durante este periodo.
overview-period-worse = Tus puntos fueron subiendo durante este periodo.
overview-period-steady = Te mantuviste estable durante este periodo.
overview-boxes-in-rounds =
    { $boxes ->
        [0]
            { $rounds ->
                [one] No cerraste ninguna caja en { $rounds } ronda.
               *[other] No cerraste ninguna caja en { $rounds } rondas.
            }
        [one]
            { $rounds ->
                [one] Cerraste la caja una vez en { $rounds } ronda.
               *[other] Cerraste la caja una vez en { $rounds } rondas.
            }
       *[other] Cerraste la caja { $boxes } veces en { $rounds } rondas.
    }
overview-child-rounds =
    { $rounds ->
        [one] Has jugado una ronda.
       *[other] Has jugado { $rounds } rondas.
    }
overview-child-boxes =
    { $boxes ->
        [one] Has cerrado la caja una vez.
       *[other] Has cerrado la caja { $boxes } veces.
    }
overview-compare = ¿Qué tal juego?

overview-average = Promedio
overview-average-note = por ronda
overview-average-note-perfect = por ronda; con juego perfecto, { $perfect }
overview-boxes = Cajas cerradas
overview-boxes-note = { $share } de las rondas
overview-boxes-note-perfect = { $share } de las rondas; con juego perfecto, { $perfect }
overview-best = Mejor solitario
overview-best-note = el { $day }, sin ayuda
overview-best-none = requiere terminar una partida sin ayuda y con dados al azar
overview-rounds = Rondas jugadas
overview-rounds-note =
    { $rounds ->
        [one] caja que jugaste hasta el final
       *[other] cajas que jugaste hasta el final
    }
overview-games = Partidas
overview-games-finished =
    { $games ->
        [one] terminada
       *[other] terminadas
    }
overview-games-abandoned =
    { $games ->
        [one] { $games } abandonada
       *[other] { $games } abandonadas
    }
overview-games-open = { $games } en curso
overview-days = Días seguidos
overview-days-note =
    { $longest ->
        [one] con alguna ronda; récord: { $longest } día
       *[other] con alguna ronda; récord: { $longest } días
    }
overview-days-note-period = como máximo en este periodo, con alguna ronda
overview-matches = Contra { $name }
overview-matches-note =
    { $abandoned ->
        [0] duelos ganados–perdidos
        [one] duelos ganados–perdidos, { $abandoned } abandonado
       *[other] duelos ganados–perdidos, { $abandoned } abandonados
    }
overview-matches-rounds =
    { $tied ->
        [one] Rondas: { $won }–{ $lost }, { $tied } empate
       *[other] Rondas: { $won }–{ $lost }, { $tied } empates
    }
overview-matches-streak = Victorias seguidas: { $current }; récord: { $longest }
overview-matches-streak-period = Récord de victorias seguidas: { $longest }
overview-dailies = Cajas del día
overview-dailies-figure = { $atPar } de { $days }
overview-dailies-note =
    { $days ->
        [one] día al par o mejor
       *[other] días al par o mejor
    }
overview-dailies-split = { $tied } igual que Marge, { $won } bajo par con suerte
overview-dailies-averages = Tu promedio es { $own }, y el suyo, { $hers }, con los mismos dados

rivals-heading = Rivales
rivals-column-rival = Rival
rivals-column-leader = Quién gana
rivals-column-games = Partidas
rivals-column-won = Ganadas
rivals-column-lost = Perdidas
rivals-column-tied = Empates
rivals-level = Iguales
rivals-you-lead = Ganas tú
rivals-rival-leads = Gana { $name }
rivals-cell =
    { $result ->
        [won] Victorias contra { $name }: { $games }
        [lost] Derrotas contra { $name }: { $games }
        [tied] Empates con { $name }: { $games }
       *[played] Partidas contra { $name }: { $games }
    }
rivals-note = Según los retos y respuestas que llevan nombre. Solo cuenta el primer intento con los mismos dados.

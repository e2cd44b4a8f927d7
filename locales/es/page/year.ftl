year-better = En { $year } te fue mejor que el año anterior.
year-worse = En { $year } te fue peor que el año anterior.
year-steady = En { $year } te fue más o menos igual que el año anterior.
year-boxes =
    { $boxes ->
        [0] No cerraste ninguna caja en { $year }.
        [one] Cerraste la caja una vez en { $year }.
       *[other] Cerraste la caja { $boxes } veces en { $year }.
    }
year-save = Guardar como imagen…
year-behind = Las partidas del año
year-saved-heading = Imagen guardada
year-saved-body = Tu año está en { $path }.
year-unsaved-heading = No se guardó ninguna imagen

year-picture-title = Mi { $year }
year-picture-game = Shut the Box
year-picture-subtitle =
    { $rounds ->
        [one] { $rounds } ronda en { $days } día
       *[other]
            { $days ->
                [one] { $rounds } rondas en { $days } día
               *[other] { $rounds } rondas en { $days } días
            }
    }
year-picture-months = Rondas por mes
year-picture-roll = Mi tirada maldita
year-picture-tile = La ficha más terca

year-picture-average = puntos de promedio
year-picture-boxes =
    { $count ->
        [one] caja cerrada
       *[other] cajas cerradas
    }
year-picture-best = mejor solitario
year-picture-matches = duelos contra Marge
year-picture-dailies =
    { $count ->
        [one] día al par o mejor
       *[other] días al par o mejor
    }
year-picture-run =
    { $count ->
        [one] día de racha
       *[other] días seguidos
    }
year-picture-games =
    { $count ->
        [one] partida terminada
       *[other] partidas terminadas
    }

year-picture-spoken-figure = { $caption }: { $figure }.
year-picture-spoken = { $title }: { $subtitle }.

statistics-title = Estadísticas
statistics-busy = Sumando…
statistics-unread = No se pudieron leer las estadísticas
statistics-no-averages = Los puntos en cifras no tienen totales ni promedios, porque una mala ronda taparía todas las demás.

statistics-tab-overview = Resumen
statistics-tab-sums = Sumas
statistics-tab-records = Récords
statistics-tab-coach = Suerte y maña
statistics-tab-dice = Dados
statistics-tab-year = Tu año
statistics-tab-history = Historial
statistics-tab-household = En casa
statistics-tab-data = Tus datos
statistics-tab-league = Liga

statistics-filter-mode = Modo
statistics-filter-period = Periodo
statistics-filter-rules = Reglas
statistics-filter-year = Año
statistics-mode-own = Solitario y Marge
statistics-mode-solo = Solitario
statistics-mode-match = Contra Marge
statistics-mode-friends = Amigos

statistics-hidden-heading = Nada con estos filtros
statistics-hidden-body = Tus partidas siguen aquí.
statistics-no-league-heading = Aún no hay liga
statistics-no-league-body = Juega una partida entre amigos, y aquí aparecerá la clasificación.
statistics-no-rounds-heading = La pizarra está limpia
statistics-no-rounds-body = Termina una ronda, y aquí empezarán tus cifras.
statistics-more-ways = Más formas de jugar
statistics-play-solo = Jugar un solitario
statistics-play-match = Jugar con Marge
statistics-filter-quoted = «{ $setting }»
statistics-filters-hide =
    { $filters ->
        [one]
            { $games ->
                [one] El filtro { $names } oculta { $games } partida.
               *[other] El filtro { $names } oculta { $games } partidas.
            }
       *[other]
            { $games ->
                [one] Los filtros { $names } ocultan { $games } partida.
               *[other] Los filtros { $names } ocultan { $games } partidas.
            }
    }
statistics-show-hidden = Mostrar: { $settings }

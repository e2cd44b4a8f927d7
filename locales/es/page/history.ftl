history-name = Historial
history-list-games = Partidas
history-list-rounds = Rondas
history-games-all =
    { $count ->
        [one] Una partida hasta ahora, guardada tirada a tirada.
       *[other] { $count } partidas hasta ahora, guardadas tirada a tirada.
    }
history-rounds-all =
    { $count ->
        [one] Una ronda hasta ahora, guardada tirada a tirada.
       *[other] { $count } rondas hasta ahora, guardadas tirada a tirada.
    }
history-games-fitting =
    { $count ->
        [0] No coincide ninguna partida.
        [one] Coincide una partida.
       *[other] Coinciden { $count } partidas.
    }
history-rounds-fitting =
    { $count ->
        [0] No coincide ninguna ronda.
        [one] Coincide una ronda.
       *[other] Coinciden { $count } rondas.
    }
history-none-fit-heading = Nada coincide con estos filtros
history-none-fit-body =
    { $games ->
        [one] Ocultan la única partida que hay.
       *[other] Ocultan las { $games } partidas que hay.
    }

history-column-when = Cuándo
history-column-game = Partida
history-column-result = Resultado
history-column-rounds = Rondas
history-column-hands = Cajas jugadas
history-column-boxes = Cajas cerradas
history-column-average = Promedio
history-column-ending = Cómo acabó
history-column-score = Puntos

history-games-shown = Partidas { $first } a { $last } de { $all }
history-rounds-shown = Rondas { $first } a { $last } de { $all }
history-page-first = Primera
history-page-previous = Anterior
history-page-next = Siguiente
history-page-last = Última

history-filter-list = Lista
history-filter-month = Ir a un mes
history-filter-category = Tipo de partida
history-filter-any-category = Cualquier tipo
history-category-solo = Solitario normal
history-category-daily = Caja del día
history-category-friends = Amigos
history-filter-result = Resultado
history-filter-any-result = Cualquier resultado
history-game-result =
    { $result ->
        [won] Ganada
        [lost] Perdida
        [tied] Empatada
        [close] Reñida
        [abandoned] Abandonada
        [open] En curso
       *[finished] Terminada
    }
history-round-outcome =
    { $outcome ->
        [won] Ganada
        [lost] Perdida
       *[tied] Empatada
    }
history-against-rival =
    { $outcome ->
        [won] Delante
        [lost] Detrás
       *[tied] Empate
    }
history-against-par =
    { $outcome ->
        [won] Bajo par
        [lost] Sobre par
       *[tied] Par
    }
history-filter-shut-box = Con caja cerrada
history-filter-player = Participante
history-filter-any-player = Cualquiera
history-filter-rival = Contra { $name }
history-filter-ending = Final
history-filter-any-ending = Cualquier final
history-ending-shut = Cajas cerradas
history-ending-score = Puntos: { $value }
history-ending-standing = Ficha { $value } en pie
history-ending-stuck = Sin jugada con un { $value }
history-trait-challenge = Retos
history-trait-sets-bests = Solitario sin ayuda, con dados al azar
history-trait-random-dice = Dados al azar
history-trait-counted-daily = Cajas del día terminadas
history-among-opponents = Rondas de Marge
history-among-records = Una caja del día por fecha
history-among-longest-wait = Mayor espera por una caja cerrada
history-filters-on = Filtros activos
history-filter-remove = Quitar el filtro { $name }
history-filters-clear = Quitar estos filtros

history-challenge = Reto
history-helped = Con ayuda
history-spare-daily = Ese día cuenta otra
history-winners =
    { $winners ->
        [one] Ganó { $names }
       *[other] Ganaron { $names }
    }
history-daily-result =
    { $outcome ->
        [won] Bajo par, con suerte: { $own } contra { $par } de Marge
        [lost] Sobre par: { $own } contra { $par } de Marge
       *[tied] Par: empate a { $own } con Marge
    }
history-challenge-result =
    { $outcome ->
        [won] Victoria: { $own } contra { $theirs } de { $name }
        [lost] Derrota: { $own } contra { $theirs } de { $name }
       *[tied] Empate a { $own } con { $name }
    }
history-challenge-result-unnamed =
    { $outcome ->
        [won] Victoria: { $own } contra { $theirs } de tu rival
        [lost] Derrota: { $own } contra { $theirs } de tu rival
       *[tied] Empate a { $own } con tu rival
    }
history-total = Total: { $own }
history-match-result =
    { $isWon ->
        [yes] Victoria { $wins }–{ $losses }
       *[no] Derrota { $wins }–{ $losses }
    }
history-to-beat = Por batir: el { $theirs } de { $name }
history-to-beat-unnamed = Por batir: { $theirs }
history-challenge-note =
    { $outcome ->
        [won] Victoria sobre el { $theirs } de { $name }
        [lost] Derrota ante el { $theirs } de { $name }
       *[tied] Empate con el { $theirs } de { $name }
    }
history-challenge-note-unnamed =
    { $outcome ->
        [won] Victoria sobre el { $theirs } de alguien
        [lost] Derrota ante el { $theirs } de alguien
       *[tied] Empate con el { $theirs } de alguien
    }

history-round = { $title }, ronda { $round }
history-round-shut = Caja cerrada
history-round-stuck =
    { $count ->
        [one] Sin jugada con un { $roll }; quedó el { $tiles }
       *[other] Sin jugada con un { $roll }; quedaron { $tiles }
    }

past-game-when =
    { $status ->
        [open] { $when }, en curso
        [abandoned] { $when }, abandonada
       *[finished] { $when }
    }
past-game-resume = Seguir
past-game-standings = Clasificación
past-game-no-turn = sin turno
past-game-scored = hizo { $score }
past-game-wins =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
past-game-out = { $total }, fuera en la ronda { $round }
past-game-rounds = Rondas
past-game-round = Ronda
past-game-player = Nombre
past-game-turns = Tiradas
past-game-score = Puntos
past-game-took-round = Ganó la ronda
past-game-turn-shut = { $roll }: abajo { $tiles }
past-game-turn-stuck = { $roll }: sin jugada
past-game-turn-open = { $roll }: aún sin bajar

league-verdict =
    { $leaders ->
        [0] Nadie ha ganado todavía una partida.
        [one] { $names } es quien más partidas ha ganado.
       *[other] { $names } empatan con más victorias que nadie.
    }
league-heading = Clasificación
league-player = Nombre
league-wins = Victorias
league-games = Partidas
league-rounds = Rondas
league-average = Promedio
league-boxes = Cajas cerradas
league-order =
    { $hasAverages ->
        [yes] Por victorias, y luego por promedio.
       *[no] Por victorias.
    }
league-note = Cuentan las partidas terminadas en cualquier formato, y un primer puesto compartido es una victoria para cada cual.
league-cell = { $count }: { $column }, { $name }

head-to-head-heading = Cara a cara
head-to-head-whose = De quién
head-to-head-friends = { $name } contra cada rival
head-to-head-household = { $name } contra cada persona de la casa
head-to-head-rival = Contra
head-to-head-leader = Quién gana
head-to-head-won = Delante
head-to-head-lost = Detrás
head-to-head-tied = Empate
head-to-head-level = Iguales
head-to-head-leads = Gana { $name }
head-to-head-note = Quién quedó en mejor puesto, en las partidas en que coincidieron.

household-record-friends = Entre amigos
household-record-dailies = En la caja del día
household-record-note = El mejor puesto en las partidas compartidas, y el total más bajo los días en que ambas personas terminaron la caja.
household-record-only-dailies = Solo hay coincidencias en la caja del día.
household-record-friends-hidden = Ninguna partida entre amigos coincide con estos filtros.
household-record-none-heading = Aún no hay nada que comparar
household-record-none-body = Cuando dos personas de la casa jueguen en Amigos, o la misma caja del día, su balance aparecerá aquí.
household-record-hidden-heading = Nada que comparar con estos filtros
household-record-hidden-body = Las partidas entre amigos se filtran por periodo y reglas. Las cajas del día, por periodo.

home-motto-roll = Tira los dados.
home-motto-shut = Baja las fichas.
home-motto-win = Suma poco y gana.

home-showcase = La caja, con el 4 y el 7 bajados tras sacar 11.
home-showcase-little = La cajita, con el 2 y el 5 bajados tras sacar 7.

home-solo = Solitario
home-solo-detail = Cinco rondas
home-marge = Contra Marge
home-marge-detail = A tres victorias
home-marge-easy-detail = Te lo pone fácil
home-friends = Amigos
home-friends-detail = En este equipo
home-puzzle = Acertijo
home-puzzle-detail = Tres al día
home-more-ways = Más formas de jugar
home-daily = Caja del día
home-daily-detail = Mismos dados para todos
home-daily-spent = Vuelve mañana

home-daily-unplayed = Sin jugar
home-daily-open = En curso
home-daily-scored = Hiciste { $total }
home-daily-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }

home-resume-solo = Seguir la partida
home-resume-match = Seguir el duelo
home-resume-friends = Seguir con amigos
home-resume-daily = Seguir la caja del día
home-challenge = Jugar el reto
home-resume-detail = Ronda { $round } · { $game }

home-elsewhere = Otras secciones
home-statistics = Estadísticas
home-help = Cómo se juega
home-corner-news = Novedad

home-record = Duelos ganados
home-record-easy = Amistosos ganados
home-record-you = Tú
home-record-marge = Marge
home-games-played =
    { $games ->
        [one] { $games } partida jugada
       *[other] { $games } partidas jugadas
    }

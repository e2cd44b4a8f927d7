home-motto-roll = Würfel werfen.
home-motto-shut = Klappen zu.
home-motto-win = Weniger gewinnt.

home-showcase = Die Box: Für eine gewürfelte 11 sind 4 und 7 geschlossen.
home-showcase-little = Die kleine Box: Für eine gewürfelte 7 sind 2 und 5 geschlossen.

home-solo = Solo
home-solo-detail = Fünf Runden
home-marge = Gegen Marge
home-marge-detail = Drei Gewinnrunden
home-marge-easy-detail = Sie schont dich
home-friends = Freunde
home-friends-detail = An diesem Gerät
home-puzzle = Rätsel
home-puzzle-detail = Drei am Tag
home-more-ways = Mehr Spielarten
home-daily = Tagesbox
home-daily-detail = Gleiche Würfel für alle
home-daily-spent = Morgen wieder

home-daily-unplayed = Noch offen
home-daily-open = Angefangen
home-daily-scored = Deine Summe: { $total }
home-daily-streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }

home-resume-solo = Spiel fortsetzen
home-resume-match = Match fortsetzen
home-resume-friends = Weiter mit Freunden
home-resume-daily = Tagesbox fortsetzen
home-challenge = Zur Herausforderung
home-resume-detail = Runde { $round } · { $game }

home-elsewhere = Weitere Bereiche
home-statistics = Statistik
home-help = Anleitung
home-corner-news = Etwas Neues

home-record = Gewonnene Matches
home-record-easy = Siege mit Schonung
home-record-you = Du
home-record-marge = Marge
home-games-played =
    { $games ->
        [one] { $games } Spiel gespielt
       *[other] { $games } Spiele gespielt
    }

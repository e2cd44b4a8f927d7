statistics-title = Statistik
statistics-busy = Wird gezählt …
statistics-unread = Die Statistik ließ sich nicht lesen
statistics-no-averages = Bei Ziffernwertung gibt es weder Summen noch Schnitt, denn eine schlechte Runde würde alle anderen erdrücken.

statistics-tab-overview = Übersicht
statistics-tab-sums = Rechnen
statistics-tab-records = Rekorde
statistics-tab-coach = Glück & Können
statistics-tab-dice = Würfel
statistics-tab-year = Dein Jahr
statistics-tab-history = Verlauf
statistics-tab-household = Haushalt
statistics-tab-data = Deine Daten
statistics-tab-league = Liga

statistics-filter-mode = Modus
statistics-filter-period = Zeitraum
statistics-filter-rules = Regeln
statistics-filter-year = Jahr
statistics-mode-own = Solo und Marge
statistics-mode-solo = Solo
statistics-mode-match = Gegen Marge
statistics-mode-friends = Freunde

statistics-hidden-heading = Keine Treffer mit diesen Filtern
statistics-hidden-body = Deine Spiele sind noch da.
statistics-no-league-heading = Noch keine Liga
statistics-no-league-body = Spiel mit Freunden, dann erscheint hier eure Tabelle.
statistics-no-rounds-heading = Die Tafel ist noch leer
statistics-no-rounds-body = Beende eine Runde, dann stehen hier deine Zahlen.
statistics-more-ways = Mehr Spielarten
statistics-play-solo = Solo spielen
statistics-play-match = Gegen Marge
statistics-filter-quoted = „{ $setting }“
statistics-filters-hide =
    { $filters ->
        [one]
            { $games ->
                [one] Der Filter { $names } verbirgt { $games } Spiel.
               *[other] Der Filter { $names } verbirgt { $games } Spiele.
            }
       *[other]
            { $games ->
                [one] Die Filter { $names } verbergen { $games } Spiel.
               *[other] Die Filter { $names } verbergen { $games } Spiele.
            }
    }
statistics-show-hidden = Anzeigen: { $settings }

history-name = Verlauf
history-list-games = Spiele
history-list-rounds = Runden
history-games-all =
    { $count ->
        [one] Bisher ein Spiel, Wurf für Wurf festgehalten.
       *[other] Bisher { $count } Spiele, Wurf für Wurf festgehalten.
    }
history-rounds-all =
    { $count ->
        [one] Bisher eine Runde, Wurf für Wurf festgehalten.
       *[other] Bisher { $count } Runden, Wurf für Wurf festgehalten.
    }
history-games-fitting =
    { $count ->
        [0] Kein Spiel passt.
        [one] Ein Spiel passt.
       *[other] { $count } Spiele passen.
    }
history-rounds-fitting =
    { $count ->
        [0] Keine Runde passt.
        [one] Eine Runde passt.
       *[other] { $count } Runden passen.
    }
history-none-fit-heading = Zu diesen Filtern passt nichts
history-none-fit-body =
    { $games ->
        [one] Sie verbergen das einzige Spiel.
       *[other] Sie verbergen alle { $games } Spiele.
    }

history-column-when = Wann
history-column-game = Spiel
history-column-result = Ergebnis
history-column-rounds = Runden
history-column-hands = Boxen gespielt
history-column-boxes = Boxen zu
history-column-average = Schnitt
history-column-ending = Ausgang
history-column-score = Punkte

history-games-shown = Spiele { $first } bis { $last } von { $all }
history-rounds-shown = Runden { $first } bis { $last } von { $all }
history-page-first = Erste
history-page-previous = Vorige
history-page-next = Nächste
history-page-last = Letzte

history-filter-list = Liste
history-filter-month = Zu einem Monat
history-filter-category = Spielart
history-filter-any-category = Jede Spielart
history-category-solo = Einfaches Solo
history-category-daily = Tagesbox
history-category-friends = Freunde
history-filter-result = Ergebnis
history-filter-any-result = Jedes Ergebnis
history-game-result =
    { $result ->
        [won] Gewonnen
        [lost] Verloren
        [tied] Unentschieden
        [close] Knapp
        [abandoned] Aufgegeben
        [open] Angefangen
       *[finished] Beendet
    }
history-round-outcome =
    { $outcome ->
        [won] Gewonnen
        [lost] Verloren
       *[tied] Unentschieden
    }
history-against-rival =
    { $outcome ->
        [won] Vorn
        [lost] Hinten
       *[tied] Gleichauf
    }
history-against-par =
    { $outcome ->
        [won] Unter Par
        [lost] Über Par
       *[tied] Par
    }
history-filter-shut-box = Mit geschlossener Box
history-filter-player = Person
history-filter-any-player = Alle Personen
history-filter-rival = Gegen { $name }
history-filter-ending = Ausgang
history-filter-any-ending = Jeder Ausgang
history-ending-shut = Geschlossene Boxen
history-ending-score = Punktzahl { $value }
history-ending-standing = Klappe { $value } offen
history-ending-stuck = Schluss bei Wurf { $value }
history-trait-challenge = Herausforderungen
history-trait-sets-bests = Solo ohne Hilfe, mit Zufallswürfeln
history-trait-random-dice = Zufallswürfel
history-trait-counted-daily = Beendete Tagesboxen
history-among-opponents = Marges Runden
history-among-records = Eine Tagesbox pro Tag
history-among-longest-wait = Längstes Warten auf eine geschlossene Box
history-filters-on = Aktive Filter
history-filter-remove = Filter { $name } entfernen
history-filters-clear = Filter zurücksetzen

history-challenge = Herausforderung
history-helped = Mit Hilfe
history-spare-daily = Für den Tag zählt ein anderes
history-winners =
    { $winners ->
        [one] { $names } hat gewonnen
       *[other] { $names } haben gewonnen
    }
history-daily-result =
    { $outcome ->
        [won] Mit Glück unter Par, { $own } gegen Marges { $par }
        [lost] Über Par, { $own } gegen Marges { $par }
       *[tied] Par, { $own } wie Marge
    }
history-challenge-result =
    { $outcome ->
        [won] Gewonnen, { $own } zu { $theirs } gegen { $name }
        [lost] Verloren, { $own } zu { $theirs } gegen { $name }
       *[tied] Unentschieden mit { $own } gegen { $name }
    }
history-challenge-result-unnamed =
    { $outcome ->
        [won] Gewonnen, { $own } zu { $theirs } gegen dein Gegenüber
        [lost] Verloren, { $own } zu { $theirs } gegen dein Gegenüber
       *[tied] Unentschieden mit { $own } gegen dein Gegenüber
    }
history-total = Summe { $own }
history-match-result =
    { $isWon ->
        [yes] { $wins }:{ $losses } gewonnen
       *[no] { $wins }:{ $losses } verloren
    }
history-to-beat = Vorgabe: { $theirs } von { $name }
history-to-beat-unnamed = Vorgabe: { $theirs }
history-challenge-note =
    { $outcome ->
        [won] Sieg gegen die { $theirs } von { $name }
        [lost] Niederlage gegen die { $theirs } von { $name }
       *[tied] Unentschieden gegen die { $theirs } von { $name }
    }
history-challenge-note-unnamed =
    { $outcome ->
        [won] Sieg gegen eine Vorgabe von { $theirs }
        [lost] Niederlage gegen eine Vorgabe von { $theirs }
       *[tied] Unentschieden gegen eine Vorgabe von { $theirs }
    }

history-round = { $title }, Runde { $round }
history-round-shut = Box geschlossen
history-round-stuck = Schluss bei einer { $roll }, offen: { $tiles }

past-game-when =
    { $status ->
        [open] { $when }, angefangen
        [abandoned] { $when }, aufgegeben
       *[finished] { $when }
    }
past-game-resume = Fortsetzen
past-game-standings = Platzierungen
past-game-no-turn = kam nicht dran
past-game-scored = kam auf { $score }
past-game-wins =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
past-game-out = { $total }, raus in Runde { $round }
past-game-rounds = Runden
past-game-round = Runde
past-game-player = Name
past-game-turns = Züge
past-game-score = Punkte
past-game-took-round = Runde gewonnen
past-game-turn-shut = { $roll }: { $tiles } geschlossen
past-game-turn-stuck = { $roll }: nichts passt
past-game-turn-open = { $roll }: noch nichts geschlossen

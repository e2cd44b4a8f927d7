records-best-game = Dein bestes Solospiel war am { $day }, mit der Summe { $total }.
records-last-shut = Zuletzt hast du die Box am { $day } geschlossen.
records-none-yet = Das Beste kommt noch.
records-filtered-best-game = Von diesen Spielen war dein bestes Solo am { $day }, mit der Summe { $total }.
records-filtered-last-shut = In diesen Spielen hast du die Box zuletzt am { $day } geschlossen.
records-filtered-none = In diesen Spielen hast du keine Box geschlossen.

records-table-heading = Die zehn besten Solospiele
records-table-place = Platz
records-table-when = Wann
records-table-total = Summe
records-table-note = Hier zählen nur beendete Spiele mit Zufallswürfeln und ohne Hilfe.
records-table-open = { $day }: Summe { $total }

records-last-box = Zuletzt geschlossen
records-last-box-note =
    { $boxes ->
        [one] in Runde { $round }; die einzige
       *[other] in Runde { $round }; { $boxes } insgesamt
    }
records-most-boxes = Meiste geschlossene Boxen in einem Spiel
records-comeback = Größte Aufholjagd
records-comeback-figure =
    { $rounds ->
        [one] { $rounds } Runde zurück
       *[other] { $rounds } Runden zurück
    }
records-worst-round = Schlechteste Runde
records-wait = Längstes Warten auf eine geschlossene Box
records-busiest-day = Fleißigster Tag
records-rounds =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
records-when =
    { $times ->
        [1] am { $day }
        [2] zweimal, zuletzt am { $day }
       *[other] { $times }-mal, zuletzt am { $day }
    }

seat-owner = Du
seat-owner-aliases = Du, Dich, Dir, Ich
seat-friend-tag = (Gast)
seat-others = { $count } weitere
seat-box =
    { $who ->
        [you] Deine Box
       *[other] Box von { $name }
    }

mode-solo = Solo
mode-match = Gegen Marge
mode-friends = Freunde
game-against = Gegen { $name }
game-daily = Tagesbox
game-challenge = Herausforderung
game-dice-late = Nachgeholt
game-dice-given = Mit Boxcode
game-dice-own = Eigene Würfel

format-name-totals =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
format-name-rounds =
    { $wins ->
        [one] { $wins } Gewinnrunde
       *[other] { $wins } Gewinnrunden
    }
format-name-outright = Bis { $wins }, mit Sofortsieg
format-name-pub-round = Pubrunde
format-name-knockout = Raus bei { $limit }

format-kind-totals = Summe
format-kind-rounds = Runden
format-kind-knockout = K. o.
format-explained-totals =
    { $rounds ->
        [1] Je ein Durchgang, und die niedrigste Punktzahl gewinnt.
       *[other] Je { $rounds } Runden, und die niedrigste Summe gewinnt.
    }
format-explained-rounds =
    { $wins ->
        [1] Die niedrigste Punktzahl gewinnt. Bei Gleichstand spielen alle noch einmal.
       *[other] Die niedrigste Punktzahl holt die Runde. Wer zuerst { $wins } hat, gewinnt.
    }
format-explained-knockout = Wer nach einer Runde insgesamt { $limit } oder mehr hat, ist raus. Wer übrig bleibt, gewinnt.

rules-name-classic = Klassische Regeln
rules-name-little = Kleine Box
rules-name-tiles = { $tiles } Klappen
rules-name-digits = Ziffernwertung
rules-name-with-dice =
    { $oneDie ->
        [total] { $box }, ein Würfel bis Summe 6
        [never] { $box }, immer zwei Würfel
        [tiles-forced] { $box }, ein Würfel Pflicht
       *[total-forced] { $box }, ein Würfel Pflicht bis Summe 6
    }

rules-one-die-tiles = Sobald keine Klappe über 6 mehr offen ist, darfst du bei jedem Wurf einen oder zwei Würfel nehmen.
rules-one-die-total = Sobald die offenen Klappen höchstens 6 ergeben, darfst du bei jedem Wurf einen oder zwei Würfel nehmen.
rules-one-die-never = Es werden immer zwei Würfel geworfen, egal wie wenige Klappen noch stehen.
rules-one-die-tiles-forced = Sobald keine Klappe über 6 mehr offen ist, wird nur noch ein Würfel geworfen.
rules-one-die-total-forced = Sobald die offenen Klappen höchstens 6 ergeben, wird nur noch ein Würfel geworfen.
rules-one-die-little-tiles = An der kleinen Box darfst du bei jedem Wurf einen oder zwei Würfel nehmen.
rules-one-die-little-tiles-forced = An dieser kleinen Box wird immer nur ein Würfel geworfen.

choice-dice-title =
    { $dice ->
        [1] Ein Würfel
       *[2] Zwei Würfel
    }
choice-dice-quoted =
    { $dice ->
        [1] ein Würfel
       *[2] zwei Würfel
    }

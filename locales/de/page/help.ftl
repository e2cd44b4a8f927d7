help-title = Anleitung

help-rules = Die Regeln
help-other-rules = { $rules }: andere ansehen
help-other-rules-note = Das ändert nur diese Seite. „Ziffern“ wird mit neun Klappen und im Format „Runden“ gespielt.
help-step-roll = 1. Würfeln
help-step-shut = 2. Schließen
help-step-again = 3. Weiterwürfeln
help-step-score = 4. Zählen
help-roll = Zu Beginn jeder Runde sind alle { $tiles } Klappen offen.
help-shut = Wähle offene Klappen, die zusammen genau den Wurf ergeben, und schließe sie. Wenn es geht, musst du.
help-score-sum = Passt nichts zum Wurf, zählen die offenen Klappen als Punkte: hier { $score }. Schließt du alle, hast du 0.
help-score-digits = Passt nichts zum Wurf, liest du die offenen Klappen als eine Zahl: hier { $score }. Schließt du alle, hast du 0.

help-winning = So gewinnt man
help-your-game = Dein Spiel
help-game-in-force = { $format }: { $players }.
help-format-totals = Gleiche Summen teilen sich einen Platz. Solo hat immer fünf Runden; mit Freunden sind es 1, 3, 5 oder 10.
help-format-rounds = Gleichstand an der Spitze zählt für niemanden. Jede Runde beginnt jemand anderes, und wer nachlegt, kennt die Vorgabe. Gegen Marge geht es bis drei.
help-format-knockout = Scheiden alle Übrigen zugleich aus, gewinnt die niedrigste Summe.
help-outright = Eine geschlossene Box gewinnt die Runde sofort, und die Folgenden kommen nicht mehr dran.
help-may-be-outright = Mit Freunden kann eine geschlossene Box die Runde auf Wunsch sofort gewinnen.
help-not-in-digits = Nicht mit Ziffern spielbar, denn ein schlechter Durchgang würde jede Summe erdrücken.
help-many-seats = Bei { $seats } Plätzen nehmen Marge und der Coach an, dass alle Folgenden nur auf die Punktzahl dieses Durchgangs zielen.
help-friends = „Freunde“ auf der Startseite beginnt ein kurzes Spiel auf Summe. Alles andere findest du unter „Mehr Spielarten“ in den Optionen. Am Tisch sitzen zwei bis acht, auf Wunsch auch Marge, du brauchst also sonst niemanden.

help-story = Die Geschichte
help-story-of-box = Niemand weiß, wer die erste Box gebaut hat. In den Pubs schreibt man sie den Seeleuten und Fischern der Normandie zu, die ein Spiel brauchten, das nicht vom Tisch rutscht. Mitte des letzten Jahrhunderts hatte sie ihren Platz auf englischen Tresen, und dort wird sie bis heute gespielt.
help-story-of-marge = Marge sitzt seit 1962 am Ecktisch. Sie spielt perfekt und sieht nur, was du auch siehst. Die Würfel werden vor dem ersten Zug versiegelt, und du kannst sie danach prüfen: Drücke beim Ergebnis auf „Siegel“ oder wähle „Siegel prüfen“ im Menü „Spiel“.

tips-heading = Tipps, genau ausgerechnet
tips-about-shares = Mit Ziffern geht es um die Runde. Die Zahlen zeigen daher deinen Anteil an den Runden, wenn du gegen ein perfektes Gegenüber vorlegst. Ein Unentschieden zählt halb.
tips-big-first-title = Meistens die großen zuerst
tips-big-first =
    { $unit ->
        [points] Wo es darauf ankommt, ist die höchste Klappe in { $share } der Stellungen richtig. Hier aber ist { $best } um { $cost } Punkte besser als { $tempting }.
       *[share] Wo es darauf ankommt, ist die höchste Klappe in { $share } der Stellungen richtig. Hier aber gewinnt { $best } { $bestShare } der Runden und { $tempting } nur { $temptingShare }.
    }
tips-small-tiles-title = Kleine Klappen halten Wege offen
tips-small-tiles-points = Schließt du bei einer { $roll } im ersten Wurf die { $roll }, kommst du im Schnitt auf { $kept }. Mit { $small } kommst du auf { $spent }.
tips-small-tiles-share = Schließt du bei einer { $roll } im ersten Wurf die { $roll }, gewinnst du { $kept } der Runden. Mit { $small } sind es { $spent }.
tips-one-die-title = Ein Würfel nur bei fast leerer Box
tips-one-die =
    { $unit ->
        [points] Ein Würfel ist in { $allowed } Stellungen erlaubt. In { $better } davon bringt er den niedrigeren Schnitt, und nie, wenn die offenen Klappen mehr als { $mostOpen } ergeben.
       *[share] Ein Würfel ist in { $allowed } Stellungen erlaubt. In { $better } davon bringt er die bessere Chance, und nie, wenn die offenen Klappen mehr als { $mostOpen } ergeben.
    }
tips-no-harm-title = Der einzelne Würfel schadet nicht
tips-never-two-title = Ein Würfel macht die Box schwer
tips-compulsory-is-best = Ein Würfel ist in { $allowed } Stellungen Pflicht, und in jeder davon ist er auch die perfekte Wahl.
tips-compulsory = Ein Würfel ist in { $allowed } Stellungen Pflicht, wäre aber nur in { $better } die bessere Wahl.
tips-keep-two-dice-title = Eine große Klappe sichert dir zwei Würfel
tips-keep-two-dice =
    { $unit ->
        [points] Lass dir also Zeit mit der letzten Klappe über 6: Hier ist { $best } um { $cost } Punkte besser als { $tempting }.
       *[share] Lass dir also Zeit mit der letzten Klappe über 6: Hier gewinnt { $best } { $bestShare } der Runden und { $tempting } nur { $temptingShare }.
    }
tips-match-title = Im Match zählt eine Zahl
tips-match = Solo belohnt einen niedrigen Schnitt, ein Match nicht.
tips-match-example = Hier hat { $tempting } den besten Schnitt und gewinnt { $temptingShare } solcher Runden, { $best } aber { $bestShare }, Unentschieden halb gezählt.
tips-digits-title = Bei Ziffern zählt jede Klappe
tips-digits =
    { $unit ->
        [points] Weniger offene Klappen ergeben immer weniger Punkte, egal welche. Hier ist { $best } um { $cost } Punkte besser als { $tempting }, obwohl das für die Summe richtig wäre.
       *[share] Weniger offene Klappen ergeben immer weniger Punkte, egal welche. Hier gewinnt { $best } { $bestShare } der Runden und { $tempting } nur { $temptingShare }, obwohl das für die Summe richtig wäre.
    }

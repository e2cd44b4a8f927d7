own-sums-stuck = Nichts passt
own-sums-count = Zählen
own-sums-give-score = Punkte sagen

own-sums-rolled-one = Du wirfst einen Würfel: { $face }.
own-sums-rolled-two = Du würfelst { $first } und { $second }.
own-sums-to-shut = Welche Klappen ergeben deinen Wurf?
own-sums-or-stuck = Oder passt nichts?
own-sums-picked =
    { $count ->
        [0] Keine Klappe gewählt.
       *[other] Du hast { $tiles } gewählt.
    }
own-sums-rightly-stuck = Richtig: Nichts passt.
own-sums-to-score = Rechne jetzt deine Punkte aus.
own-sums-right = Richtig!
own-sums-second-go = Versuch es noch mal.
own-sums-not-stuck = Schau noch mal: Es geht.
own-sums-wrong-score = Nicht ganz: { $score } stimmt nicht.
own-sums-wrong-tiles =
    { $count ->
        [one] Nicht ganz: { $tiles } passt nicht.
       *[other] Nicht ganz: { $tiles } passen nicht.
    }

own-score-heading = Wie viele Punkte hast du?
own-score-one-tile = Nur eine Klappe ist übrig.
own-score-task-sum = Zähle deine Klappen zusammen.
own-score-task-digits = Lies deine Klappen als eine lange Zahl.
own-score-not-a-score = Gib zuerst mit den Zahlen deine Punkte ein.
own-score-count = Hilf mir zählen
own-score-answer = So viele sind es
own-score-field = Deine Punkte
own-score-keypad = Zahlen
own-score-rub-out = Wegwischen
own-score-entered = Eingegeben: { $typed }.
own-score-nothing-entered = Noch nichts eingegeben.

counting-heading = Wir zählen zusammen
counting-digits-heading = Wir lesen zusammen
counting-die = Ein Würfel mit { $amount }: { $numbers }.
counting-tile = Klappe { $amount }: { $numbers }.
counting-dice-make =
    { $count ->
        [one] Der Würfel zeigt { $roll }.
       *[other] Die Würfel ergeben { $roll }.
    }
counting-tiles-made =
    { $count ->
        [one] Deine Klappe ergibt { $amount }.
       *[other] Deine Klappen ergeben { $amount }.
    }
counting-a-way = Du kannst die { $roll } schaffen. Findest du heraus, wie?
counting-no-way = Keine offenen Klappen ergeben { $roll }. Also passt nichts.
counting-score =
    { $score ->
        [one] Du hast { $score } Punkt.
       *[other] Du hast { $score } Punkte.
    }
counting-read =
    { $count ->
        [one] Die Klappe { $tiles } liest du als { $score }.
       *[other] Nebeneinander ergeben { $tiles } die Zahl { $score }.
    }
counting-find = Ich finde es
counting-chalk = { $score } anschreiben

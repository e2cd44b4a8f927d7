luck-solo =
    { $fortune ->
        [kind] Im Solo meinten es die Würfel gut mit dir.
        [unkind] Im Solo meinten es die Würfel schlecht mit dir.
       *[even] Im Solo hielten sich Glück und Pech etwa die Waage.
    }
luck-matches =
    { $fortune ->
        [kind] In Matches waren die Würfel auf deiner Seite.
        [unkind] In Matches waren die Würfel auf Marges Seite.
       *[even] In Matches war das Glück etwa gleich verteilt.
    }
luck-terms = Glück ist, was die Würfel taten. Kosten sind, was deine Züge verschenkt haben.
luck-no-cost = Kein Zug in diesen Runden hat dich etwas gekostet.

luck-accuracy = Genauigkeit
luck-accuracy-note = bester Zug, wo es darauf ankam: { $best } von { $graded }
luck-solo-cost = Kosten im Solo
luck-solo-cost-note =
    { $rounds ->
        [one] Punkte pro Runde, in { $rounds } Runde
       *[other] Punkte pro Runde, in { $rounds } Runden
    }
luck-solo-luck = Glück im Solo
luck-solo-luck-note =
    { $rounds ->
        [one] Punkte insgesamt, in { $rounds } Runde; Plus heißt Glück
       *[other] Punkte insgesamt, in { $rounds } Runden; Plus heißt Glück
    }
luck-match-cost = Kosten in Matches
luck-match-cost-note =
    { $rounds ->
        [one] von 100 Runden verschenkt, in { $rounds } Runde
       *[other] von 100 Runden verschenkt, in { $rounds } Runden
    }
luck-match-luck = Glück in Matches
luck-match-luck-note =
    { $rounds ->
        [one] Runden insgesamt, in { $rounds } Runde von dir
       *[other] Runden insgesamt, in deinen { $rounds } Runden
    }
luck-opponent = Marges Glück
luck-opponent-note =
    { $rounds ->
        [one] Runden insgesamt, in { $rounds } Runde von ihr
       *[other] Runden insgesamt, in ihren { $rounds } Runden
    }

luck-habit-heading =
    { $unit ->
        [share] Deine teuerste Gewohnheit gegen Marge
       *[points] Deine teuerste Gewohnheit im Solo
    }
luck-habit-cost-points =
    { $choices ->
        [one] Sie hat dich in { $choices } Zug { $cost } Punkte gekostet.
       *[other] Sie hat dich in { $choices } Zügen { $cost } Punkte gekostet.
    }
luck-habit-cost-share =
    { $choices ->
        [one] Sie hat dich in { $choices } Zug { $cost } Runden gekostet.
       *[other] Sie hat dich in { $choices } Zügen { $cost } Runden gekostet.
    }
luck-habit-example-tiles = Am { $day } hast du hier { $made } gewählt; am besten war { $best }.
luck-habit-example-dice =
    { $dice ->
        [1] Am { $day } hast du hier einen Würfel gewählt; am besten waren zwei.
       *[other] Am { $day } hast du hier zwei Würfel gewählt; am besten war einer.
    }
luck-habit-review = Rückblick auf das Spiel
luck-habit-rounds = Runden mit dieser Gewohnheit
luck-habit-practise = Trainieren

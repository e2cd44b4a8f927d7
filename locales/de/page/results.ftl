result-name = Ergebnis
result-copy = Ergebnis kopieren
result-league = Ligatabelle

verdict-solo = Fünf Runden gespielt
verdict-solo-won = Besser als Marge
verdict-solo-tied = Gleichauf mit Marge
verdict-solo-lost = { $gap } hinter Marge
verdict-match =
    { $who ->
        [you] Du holst das Match
       *[other] { $name } holt das Match
    }
verdict-winner = { $name } gewinnt
verdict-winners =
    { $count ->
        [2] { $names } teilen sich den Sieg
       *[other] { $count } von euch teilen sich den Sieg
    }
verdict-all-win = Ihr teilt euch alle den Sieg
verdict-shared = Der Sieg wird geteilt
verdict-par-won = { $gap } unter Par, mit Glück
verdict-par-tied = Par, gleichauf mit Marge
verdict-par-lost = { $gap } über Par
verdict-rival-won = Du schlägst { $name }
verdict-rival-tied = Gleichauf mit { $name }
verdict-rival-lost = { $name } schlägt dich
verdict-challenge-won = Vorgabe geschlagen
verdict-challenge-tied = Vorgabe eingestellt
verdict-challenge-lost = Vorgabe verfehlt

result-total = Summe { $total }
result-total-to-par = Summe { $total }, sie hat mit diesen Würfeln { $par }
result-total-to-rival =
    { $who ->
        [rival] Summe { $total }, dein Gegenüber hat { $theirs }
       *[other] Summe { $total }, { $name } hat { $theirs }
    }
result-first-to = Zuerst { $wins } Runden geholt
result-with-shut-box = Mit geschlossener Box
result-with-score =
    { $score ->
        [one] Mit { $score } Punkt
       *[other] Mit { $score } Punkten
    }

result-reason-totals =
    { $rounds ->
        [1] Die niedrigste Punktzahl in einer Runde.
       *[other] Die niedrigste Summe in { $rounds } Runden.
    }
result-reason-rounds =
    { $wins ->
        [1] Die niedrigste Punktzahl der Runde.
       *[other] Zuerst { $wins } Runden geholt.
    }
result-reason-last-in = Bis zuletzt unter { $limit } geblieben.
result-reason-last-out = Die niedrigste Summe unter den zuletzt Ausgeschiedenen.

placing-no-turn = Kam nicht dran
placing-score =
    { $score ->
        [one] { $score } Punkt
       *[other] { $score } Punkte
    }
placing-won = { $wins } gewonnen
placing-total = Summe { $total }
placing-out = Raus in Runde { $round }

result-best-total = Ein neuer Rekord! Dein alter war { $previous }.
result-best-streak = Ein neuer Rekord: { $matches } Matches in Folge gewonnen!
result-rival-won = Du hast die { $target } von { $name } geschlagen.
result-rival-tied = Mit { $target } liegst du gleichauf mit { $name }.
result-rival-lost = { $name } hat dich mit { $target } geschlagen.
result-challenge-won = Du hast die Vorgabe von { $target } geschlagen.
result-challenge-tied = Du hast die Vorgabe von { $target } eingestellt.
result-challenge-lost = Die Vorgabe von { $target } bleibt ungeschlagen.
result-par-record = Tage mit Par oder besser: { $atPar } von { $days }.
result-streak =
    { $days ->
        [one] Serie: { $days } Tag.
       *[other] Serie: { $days } Tage.
    }
result-late = Nachgeholt, zählt also nicht für die Serie.

summary-heading = So ging es aus
summary-turned-on-tiles =
    { $who ->
        [you] Die Wende kam in Runde { $round }, als du { $made } wähltest; am besten war { $best }.
       *[other] Die Wende kam in Runde { $round }, als { $name } { $made } wählte; am besten war { $best }.
    }
summary-turned-on-dice =
    { $who ->
        [you]
            { $dice ->
                [1] Die Wende kam in Runde { $round }: Du hast einen Würfel genommen, besser waren zwei.
               *[2] Die Wende kam in Runde { $round }: Du hast zwei Würfel genommen, besser war einer.
            }
       *[other]
            { $dice ->
                [1] Die Wende kam in Runde { $round }: { $name } hat einen Würfel genommen, besser waren zwei.
               *[2] Die Wende kam in Runde { $round }: { $name } hat zwei Würfel genommen, besser war einer.
            }
    }
summary-turned-lucky =
    { $who ->
        [you] Die Wende kam in Runde { $round }, mit deiner glücklichen { $roll }.
       *[other] Die Wende kam in Runde { $round }, mit der glücklichen { $roll } von { $name }.
    }
summary-turned-stuck =
    { $who ->
        [you] Die Wende kam in Runde { $round }, als zu deiner { $roll } nichts passte.
       *[other] Die Wende kam in Runde { $round }, als zu der { $roll } von { $name } nichts passte.
    }
summary-turned-awkward =
    { $who ->
        [you] Die Wende kam in Runde { $round }, mit deiner ungünstigen { $roll }.
       *[other] Die Wende kam in Runde { $round }, mit der ungünstigen { $roll } von { $name }.
    }
summary-rivalry =
    { $who ->
        [he] Insgesamt steht es nach Matches { $won } für dich und { $lost } für ihn.
       *[other] Insgesamt steht es nach Matches { $won } für dich und { $lost } für sie.
    }
summary-rivalry-mood =
    { $who ->
        [he] In dieser Laune steht es nach Matches { $won } für dich und { $lost } für ihn.
       *[other] In dieser Laune steht es nach Matches { $won } für dich und { $lost } für sie.
    }
summary-rivalry-rules =
    { $who ->
        [he] Mit diesen Regeln steht es nach Matches { $won } für dich und { $lost } für ihn.
       *[other] Mit diesen Regeln steht es nach Matches { $won } für dich und { $lost } für sie.
    }
summary-rivalry-mood-and-rules =
    { $who ->
        [he] In dieser Laune und mit diesen Regeln steht es nach Matches { $won } für dich und { $lost } für ihn.
       *[other] In dieser Laune und mit diesen Regeln steht es nach Matches { $won } für dich und { $lost } für sie.
    }
summary-best-total = Das ist dein Rekord. Dein zweitbestes Ergebnis ist { $previous }.
summary-best-streak = Damit waren es { $matches } gewonnene Matches in Folge, dein Rekord.
summary-best-so-far = Dein Rekord ist { $total }.
summary-helped =
    { $choices ->
        [one] Du hattest bei { $choices } Zug Hilfe.
       *[other] Du hattest bei { $choices } Zügen Hilfe.
    }
summary-helped-no-best =
    { $choices ->
        [one] Mit Hilfe bei { $choices } Zug zählt es nicht als Rekord.
       *[other] Mit Hilfe bei { $choices } Zügen zählt es nicht als Rekord.
    }
summary-help-without-choice = Hilfe war nur zu sehen, als es nichts zu wählen gab. Das Spiel gilt also als ohne Hilfe gespielt.

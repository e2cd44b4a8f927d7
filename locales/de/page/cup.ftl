cup-name = Küstenpokal
cup-resume-from-home = Partie fortsetzen
cup-to-win = Sechs Partien zum Sieg
cup-to-win-again = Hol ihn noch einmal
cup-stage = Partie { $place } von { $ties }
cup-stage-final = Das Finale

cup-tie = Küstenpokal · Gegen { $name }
cup-harder-tie = Schwerer Küstenpokal · Gegen { $name }
cup-final = Küstenpokal · Das Finale
cup-harder-final = Schwerer Küstenpokal · Das Finale

cup-verdict-lost = { $name } gewinnt die Partie
cup-verdict-helped = Mit Hilfe, also nicht weiter
cup-verdict-final = Du gewinnst das Finale
cup-verdict-level = Gleichauf, und weiter
cup-verdict-through = Du bist weiter

cup-result-lost = Verloren, { $total } zu { $theirs } gegen { $name }
cup-result-helped = Nicht gewertet, { $total } zu { $theirs } gegen { $name }
cup-result-level = Weiter, { $total } zu { $total } gegen { $name }
cup-result-through = Weiter, { $total } zu { $theirs } gegen { $name }

cup-draw = Der Spielplan
cup-welcome = Marge hat fünf alte Bekannte zurück an den Tisch gebeten, so wie sie ihr am liebsten in Erinnerung sind.
cup-terms = Eine Partie hat fünf Runden mit denselben Würfeln, und Gleichstand reicht zum Weiterkommen.
cup-harder-terms = Für den schweren Pokal haben alle geübt, und du hast weder Tipps noch Chancen noch Tutor.
cup-house-rule = Hausregel:
cup-resume = Partie fortsetzen
cup-restart = Neu beginnen
cup-totals = { $total }:{ $theirs }
cup-passed = Weiter, { $total } zu { $theirs }
cup-next = Jetzt dran
cup-under-way = Läuft
cup-won = Du hast den Küstenpokal gewonnen
cup-won-harder = Du hast den schweren Pokal gewonnen
cup-presentation = Er kommt ins Regal und dein Name auf die Ehrentafel. In Gold, Herzchen. Selbst gemalt.
cup-harder-presentation = Und ganz ohne Hilfe. Ich habe einen Stern an deinen Namen gemacht.
cup-play-harder = Schweren Pokal spielen
cup-board = Ehrentafel
cup-you = Du
cup-sign = Namen eintragen
cup-harder-cups =
    { $cups ->
        [one] Schweren Pokal einmal gewonnen
       *[other] Schweren Pokal { $cups }-mal gewonnen
    }

tie-next = Nächste Partie
tie-collect = Pokal abholen
tie-cup-won = Der Küstenpokal gehört dir.
tie-speaks = { $name }:
tie-says = { $name } sagt: { $remark }
tie-playing = { $name } hat dieselben Würfel.

lapse-one-die =
    { $count ->
        [one] Als noch { $tiles } stand, nahm { $name } einen Würfel statt zwei.
       *[other] Als noch { $tiles } standen, nahm { $name } einen Würfel statt zwei.
    }
lapse-two-dice =
    { $count ->
        [one] Als noch { $tiles } stand, nahm { $name } zwei Würfel statt einen.
       *[other] Als noch { $tiles } standen, nahm { $name } zwei Würfel statt einen.
    }
lapse-tiles = Bei einer { $roll } schloss { $name } { $made } statt { $best }.
lapse-free = Diesmal machte es keinen Unterschied.
lapse-cost =
    { $points ->
        [one] Die Marotte kostete { $points } Punkt.
       *[other] Die Marotte kostete { $points } Punkte.
    }
lapse-saved =
    { $points ->
        [one] Mit Glück sparte sie { $points } Punkt.
       *[other] Mit Glück sparte sie { $points } Punkte.
    }
lapse-round = Runde { $round }.
lapse-total =
    { $points ->
        [one] Insgesamt kostete sie { $points } Punkt.
       *[other] Insgesamt kostete sie { $points } Punkte.
    }
lapse-none = { $name } hat diese Würfel perfekt gespielt.

mats-title =
    { $isChild ->
        [yes] Untersetzer
       *[no] Bierdeckel
    }
mats-count = { $earned } von { $all }
mats-unread = Die Sammlung ließ sich nicht lesen
mats-retry = Erneut versuchen

mats-row-first-evenings = Erste Abende
mats-row-against-marge = Marge abgeluchst
mats-row-good-head = Mit Köpfchen
mats-row-long-game = Langer Atem
mats-row-regulars = Stammgäste
mats-row-puzzlers = Zum Tüfteln

mats-new-tag = Neu
mats-is-new = Er ist neu.
mats-earned-on = Verdient am { $date }.
mats-not-earned = Noch nicht verdient.
mats-see-game = Spiel ansehen
mats-fair-only = Nicht mit kleiner Box, Boxcode, Tagesbox, echten Würfeln oder Hilfe.
mats-not-little = Nicht mit der kleinen Box.

mats-near-moods-so-far = Bisher { $reached } von { $goal } Launen.
mats-near-games-so-far = Bisher { $reached } von { $goal } Spielen.
mats-near-boxes-so-far = Bisher { $reached } von { $goal } Boxen.
mats-near-matches-so-far = Bisher { $reached } von { $goal } Matches.
mats-near-days-so-far = Bisher { $reached } von { $goal } Tagen.
mats-near-golds-so-far = Bisher { $reached } von { $goal } Goldmedaillen.
mats-near-rounds-at-best = Dein Rekord: { $reached } von { $goal } Runden.
mats-near-rounds-unanswered-at-best = Dein Rekord: { $reached } von { $goal } Runden, bevor sie eine gewann.
mats-near-rounds-won-back-at-best = Dein Rekord: { $reached } von { $goal } Runden aufgeholt.
mats-near-matches-running-at-best = Dein Rekord: { $reached } von { $goal } in Folge.
mats-near-boxes-at-best = Dein Rekord: { $reached } von { $goal } Boxen.
mats-near-days-at-best = Dein Rekord: { $reached } von { $goal } Tagen.
mats-near-lowest-round = Deine niedrigste Runde: { $reached }.
mats-near-lowest-decider = Deine niedrigste Runde zum Matchgewinn: { $reached }.
mats-near-lowest-total = Deine beste Summe: { $reached }.
mats-near-fewest-slips =
    { $reached ->
        [one] Einmal fehlte nur ein Zug.
       *[other] Einmal fehlten nur { $reached } Züge.
    }

mats-news-named =
    { $mats ->
        [one]
            { $isChild ->
                [yes] Ein neuer Untersetzer: { $names }
               *[no] Ein neuer Bierdeckel: { $names }
            }
       *[other]
            { $isChild ->
                [yes] Neue Untersetzer: { $names }
               *[no] Neue Bierdeckel: { $names }
            }
    }
mats-news-counted =
    { $isChild ->
        [yes] { $mats } neue Untersetzer
       *[no] { $mats } neue Bierdeckel
    }

mats-earned-by-game =
    { $isChild ->
        [yes] Dieses Spiel brachte am { $date } den Untersetzer „{ $name }“.
       *[no] Dieses Spiel brachte am { $date } den Bierdeckel „{ $name }“.
    }
mats-earned-by-rounds =
    { $count ->
        [one] Runde { $rounds } dieses Spiels brachte am { $date } den Bierdeckel „{ $name }“.
       *[other] Die Runden { $rounds } dieses Spiels brachten am { $date } den Bierdeckel „{ $name }“.
    }

finish-title = Deine Box
finish-needs = Braucht „{ $mat }“
finish-part-wood = Holz
finish-part-baize = Filz
finish-part-dice = Würfel

finish-walnut = Nussbaum
finish-walnut-unlocks = Schaltet die Nussbaumbox frei.
finish-walnut-use = Nussbaumbox nehmen
finish-oak = Eiche
finish-oak-unlocks = Schaltet die Eichenbox frei.
finish-oak-use = Eichenbox nehmen
finish-mahogany = Mahagoni
finish-mahogany-unlocks = Schaltet die Mahagonibox frei.
finish-mahogany-use = Mahagonibox nehmen
finish-ebony = Ebenholz
finish-ebony-unlocks = Schaltet die Ebenholzbox frei.
finish-ebony-use = Ebenholzbox nehmen
finish-green = Grün
finish-green-unlocks = Schaltet den grünen Filz frei.
finish-green-use = Grünen Filz nehmen
finish-blue = Blau
finish-blue-unlocks = Schaltet den blauen Filz frei.
finish-blue-use = Blauen Filz nehmen
finish-heather = Violett
finish-heather-unlocks = Schaltet den violetten Filz frei.
finish-heather-use = Violetten Filz nehmen
finish-bone = Knochen
finish-bone-unlocks = Schaltet die Knochenwürfel frei.
finish-bone-use = Knochenwürfel nehmen
finish-amber = Bernstein
finish-amber-unlocks = Schaltet die Bernsteinwürfel frei.
finish-amber-use = Bernsteinwürfel nehmen
finish-jet = Onyx
finish-jet-unlocks = Schaltet die Onyxwürfel frei.
finish-jet-use = Onyxwürfel nehmen

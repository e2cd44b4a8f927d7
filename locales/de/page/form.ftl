form-title = Form
form-unread = Deine Form ließ sich nicht lesen
form-retry = Erneut versuchen
form-practise = Training
form-play = Gegen Marge

title-glass-collector = Aushilfe
title-passing-trade = Laufkundschaft
title-regular = Stammgast
title-dark-horse = Geheimtipp
title-old-hand = Urgestein
title-pub-champion = Pub-Ass
title-marges-equal = Marge ebenbürtig

form-verdict-untitled = Ich habe noch zu wenig von dir gesehen. Setz dich und spiel.
form-verdict-glass-collector = Alle fangen irgendwo an, Herzchen. Ich damals an der Tür.
form-verdict-passing-trade = Du spielst wie ich nach einem großen Essen.
form-verdict-regular = Der Hund steht nicht mehr auf, wenn du kommst. Das ist eine Ehre.
form-verdict-dark-horse = Wenn du dran bist, stricke ich nicht mehr.
form-verdict-old-hand = Neuerdings stehen Leute hinter deinem Hocker und nicken.
form-verdict-pub-champion = Hier kann dir nur noch eine etwas beibringen, und die strickt gerade.
form-verdict-marges-equal = Tja. Dass ich das mal sage: Setz dich auf meine Seite, wenn du magst.

form-board = Titel des Hauses
form-board-you = Du
form-board-threshold = ab { $threshold }
form-like-sleepy = Wie die müde Marge
form-like-chatty = Wie die redselige Marge
form-like-sharp = Wie die hellwache Marge

form-standing = Wo du stehst
form-untitled = Noch kein Titel
form-provisional = Vorläufig
form-rating = { $rating } von 100
form-scale = Glück spielt keine Rolle: Raten ergibt 0, perfektes Spiel 100.
form-basis =
    { $games ->
        [one]
            { $choices ->
                [one] Aus einem Zug in einem Spiel.
               *[other] Aus { $choices } Zügen in einem Spiel.
            }
       *[other] Aus { $choices } Zügen in deinen letzten { $games } Spielen.
    }
form-firm-in =
    { $choices ->
        [one] Die Wertung bleibt noch einen Zug lang vorläufig.
       *[other] Die Wertung bleibt noch { $choices } Züge lang vorläufig.
    }
form-lapsing =
    { $choices ->
        [one] Um den Titel zu behalten, komm im nächsten Spiel wieder auf { $threshold }.
       *[other] Um den Titel zu behalten, komm innerhalb von { $choices } Zügen wieder auf { $threshold }.
    }

form-way-up = Der Weg zum Titel „{ $title }“
form-way-to-first = Der Weg zu einem Titel
form-rating-wanted = Dafür braucht es eine Wertung von { $threshold }, also noch { $gap } mehr.
form-choices-wanted =
    { $choices ->
        [one] Deine Wertung reicht. Halte sie noch einen Zug lang.
       *[other] Deine Wertung reicht. Halte sie noch { $choices } Züge lang.
    }
form-first-choices-wanted =
    { $choices ->
        [one] Mach noch einen Zug ohne Hilfe, an einer Box mit mindestens neun Klappen.
       *[other] Mach noch { $choices } Züge ohne Hilfe, an einer Box mit mindestens neun Klappen. Ein Spiel hat etwa fünfzehn.
    }
form-top = Ganz oben auf der Tafel
form-nothing-higher = Höher geht es nicht. Jetzt heißt es oben bleiben.
form-habit =
    { $habit ->
        [one-die-early] Deine teuerste Gewohnheit: zu früh ein Würfel
        [two-dice-late] Deine teuerste Gewohnheit: zu lange zwei Würfel
        [small-tiles] Deine teuerste Gewohnheit: kleine Klappen verbrauchen
        [ignoring-target] Deine teuerste Gewohnheit: die Vorgabe übersehen
       *[wrong-tiles] Deine teuerste Gewohnheit: sperrige Klappen stehen lassen
    }
form-without-habit = Ohne sie läge deine Wertung bei { $rating }.

form-method = So wird die Form berechnet
form-method-rating = Jeder deiner letzten rund { $choices } Züge wird mit dem besten verglichen. Die Wertung sagt, wie viel du von dem gerettet hast, was bloßes Raten verschenkt hätte.
form-method-games = Es zählen Solo, Matches und die Tagesbox. Spiele mit Freunden, an der kleinen Box, mit Boxcode oder echten Würfeln zählen nicht, ebenso wenig Züge mit Tipp oder sichtbaren Chancen. Beim Tutor zählt dein erster Gedanke.
form-method-titles = Ein Titel gehört dir, sobald du seine Marke erreichst. Du verlierst ihn nur, wenn du { $choices } Züge lang darunter bleibst, also etwa vierzig Spiele.

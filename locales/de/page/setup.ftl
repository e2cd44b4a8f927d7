setup-title = Mehr Spielarten
setup-start = Starten

setup-options = Optionen
setup-options-detail = Plätze, Hausregeln und Würfel
setup-use-code = Boxcode nutzen
setup-use-code-detail = Dieselben Würfel wie andere
setup-usual = Wie immer

setup-named-games = Bekannte Spielarten
named-game-classic = Klassisch
named-game-classic-detail = Neun Klappen, weniger gewinnt.
named-game-little-box = { rules-name-little }
named-game-little-box-detail = Sechs Klappen. Geht jedes fünfte Mal zu.
named-game-pub-round = { format-name-pub-round }
named-game-pub-round-detail = Je ein Durchgang. Box zu gewinnt.
named-game-out-at-45 = Raus bei 45
named-game-out-at-45-detail = Wer 45 erreicht, scheidet aus.
named-game-say-what-you-see = Hausnummer
named-game-say-what-you-see-detail = Bleiben 1, 2 und 5, hast du 125.
named-game-full-house = Volles Haus
named-game-full-house-detail = Zwölf Klappen, schwer zu schließen.

setup-mode = Spiel
setup-solo-explained = Fünf Runden allein, auf die niedrigste Summe.
setup-match-explained = Wer weniger Punkte hat, holt die Runde. Wer zuerst drei hat, gewinnt.
setup-own-dice-detail = Wirf echte Würfel und gib die Augen ein.
setup-challenge-rules = Die Herausforderung gibt die Regeln vor.
setup-format = Format
setup-length = Länge
setup-outright = Geschlossene Box gewinnt sofort

setup-mood = Wie gut Marge spielt
setup-mood-sharp = Hellwach
setup-mood-chatty = Redselig
setup-mood-sleepy = Müde
setup-mood-sharp-detail = In Bestform: Sie macht nie einen Fehler.
setup-mood-chatty-detail = Vor lauter Reden schließt sie die größte Klappe und nimmt einen Würfel, sobald sie darf.
setup-mood-sleepy-detail = Im Halbschlaf verplempert sie dazu ihre kleinen Klappen bei kleinen Würfen.
setup-mood-share = Wer perfekt spielt, gewinnt gegen sie etwa { $rounds } von 100 Runden, Unentschieden halb gezählt.
setup-mood-fair-dice = Keine Laune ändert etwas an den Würfeln.

rules-field-tiles = Klappen
rules-field-scoring = Wertung
rules-field-scoring-sum = Summe
rules-field-scoring-digits = Ziffern
rules-field-one-die = Einzelner Würfel erlaubt
rules-field-one-die-tiles = Keine über 6
rules-field-one-die-total = Summe bis 6
rules-field-one-die-never = Nie
rules-field-compulsory = Einzelner Würfel ist Pflicht

knock-on-marge-sits-in = Dieses Spiel braucht Gesellschaft, also hat sich Marge dazugesetzt. Drücke „Starten“ oder füge unter „Optionen“ weitere Personen hinzu.
knock-on-company-sits-in = Dieses Spiel läuft unter „Freunde“, also sitzt deine Runde mit am Tisch. Eine Person und Marge genügen.
knock-on-solo-format = Solo hat immer fünf Runden. Für ein anderes Format wähle „Freunde“: Eine Person und Marge genügen.
knock-on-match-format = Ein Match geht immer bis drei. Für ein anderes Format gegen Marge wähle „Freunde“ und gib ihr einen Platz.
knock-on-friends-keep-format = „Freunde“ behält das zuletzt dafür gewählte Format.
knock-on-digits-need-nine = Ziffern brauchen neun Klappen, also hat die Box jetzt neun.
knock-on-digits-need-rounds = Ziffern werden nie addiert, also ist das Format jetzt „Runden“.
knock-on-digits-need-a-rival = Ziffern werden nie addiert wie im Solo, also spielst du jetzt gegen Marge.
knock-on-other-box-needs-sum = Ziffern brauchen neun Klappen, also zählt jetzt die Summe.
knock-on-totals-need-sum = Ziffern gibt es nur im Format „Runden“, also zählt jetzt die Summe.
knock-on-solo-needs-sum = Solo addiert seine Runden, also zählt jetzt die Summe.

code-dialog-heading = Boxcode oder Herausforderung

friends-dialog-heading = Wer spielt mit?
friends-dialog-game =
    { $rounds ->
        [1] Ihr spielt je eine Runde, und die niedrigste Punktzahl gewinnt.
       *[other] Ihr spielt je { $rounds } Runden, und die niedrigste Summe gewinnt.
    }
line-up-label = Plätze, in Spielreihenfolge
line-up-household = Der Haushalt
line-up-marge = Marge
line-up-player = Person { $seat }
line-up-optional-name = Dein Name, wenn du magst
line-up-unnamed = Gast
line-up-add-player = Person hinzufügen
line-up-add-marge = Marge dazuholen
line-up-full = Der Tisch hat acht Plätze.

line-up-player-up = Person { $seat } nach oben
line-up-player-down = Person { $seat } nach unten
line-up-player-remove = Person { $seat } entfernen
line-up-marge-up = Marge nach oben
line-up-marge-down = Marge nach unten
line-up-marge-remove = Marge entfernen

table-name = Der Tisch

table-hint = Tipp
table-odds = Chancen
table-calendar = Kalender
table-take-back = Wurf zurück

table-next-throwing = Wurf läuft …
table-next-to-enter = Bestätigen
table-next-hurry = Schneller, { $name }
table-next-handover = Weiter
table-next-round-over = Nächste Runde
table-next-result = Noch mal

table-face = Augenzahl { $face }
table-undo = Rückgängig
table-hint-news = Tipp: { $advice }.

table-box-shut = Box zu!
table-nothing-standing = Keine Klappe steht mehr.
table-nth-shut-box =
    { $count ->
        [1] Deine erste geschlossene Box.
       *[other] Deine { $nth } geschlossene Box.
    }

odds-now =
    { $who ->
        [you] Deine Chancen
       *[other] Chancen: { $name }
    }
odds-next =
    { $who ->
        [you] Deine nächste Box
       *[other] Nächste Box: { $name }
    }
odds-fits = Wurf passt
odds-either-fits = 1 / 2 Würfel passen
odds-shut = Box geht zu
odds-tie-with = Remis mit { $name }
odds-tie = Remis
odds-value-points = Erwartete Punkte
odds-value-share = Sieg (Remis = ½)

tutor-heading = Hinweis vom Tutor
tutor-better = Es gibt einen besseren Zug.
tutor-play = Trotzdem
tutor-show = Zeig ihn mir
tutor-think = Neu überlegen

help-warning-heading = Dieses Spiel mit Hilfe spielen?
help-warning-yes = Hilf mir
help-warning-no = Ich schaffe das

prompt-to-roll =
    { $who ->
        [you] Du bist mit Würfeln dran.
       *[other] { $name } ist mit Würfeln dran.
    }
prompt-to-roll-one =
    { $who ->
        [you] Du bist dran: nur noch ein Würfel.
       *[other] { $name } ist dran: nur noch ein Würfel.
    }
prompt-choose-dice =
    { $who ->
        [you] Du bist dran: ein Würfel oder zwei?
       *[other] { $name } ist dran: ein Würfel oder zwei?
    }
prompt-throwing =
    { $who ->
        [you] Du würfelst …
       *[other] { $name } würfelt …
    }
prompt-to-shut = Schließe Klappen mit der Summe { $roll }.
prompt-rolled = { $name } würfelt eine { $roll }.
prompt-lifts = { $name } schließt { $tiles }.
prompt-to-enter =
    { $who ->
        [you]
            { $dice ->
                [single] Wirf einen Würfel und gib die Augen ein.
                [pair] Wirf zwei Würfel und gib die Augen ein.
               *[either] Wirf einen oder zwei Würfel und gib die Augen ein.
            }
       *[other]
            { $dice ->
                [single] Wirf für { $name } einen Würfel und gib die Augen ein.
                [pair] Wirf für { $name } zwei Würfel und gib die Augen ein.
               *[either] Wirf für { $name } einen oder zwei Würfel und gib die Augen ein.
            }
    }

prompt-up-next = Als Nächstes ist { $name } dran.
prompt-entered =
    { $count ->
        [0] Noch keine Augenzahl eingegeben.
       *[other] Eingegeben: { $faces }.
    }
prompt-score =
    { $scoring ->
        [digits] Die offenen Klappen zeigen { $score }.
       *[sum] Die offenen Klappen ergeben { $score }.
    }
prompt-score-beats =
    { $scoring ->
        [digits] Die offenen Klappen zeigen { $score }, schon weniger als { $target }.
       *[sum] Die offenen Klappen ergeben { $score }, schon weniger als { $target }.
    }
prompt-score-lowest =
    { $scoring ->
        [digits]
            { $players ->
                [one] Die offenen Klappen zeigen { $score }: bisher am wenigsten, aber eine Person kommt noch.
               *[other] Die offenen Klappen zeigen { $score }: bisher am wenigsten, aber { $players } kommen noch.
            }
       *[sum]
            { $players ->
                [one] Die offenen Klappen ergeben { $score }: bisher am wenigsten, aber eine Person kommt noch.
               *[other] Die offenen Klappen ergeben { $score }: bisher am wenigsten, aber { $players } kommen noch.
            }
    }
prompt-score-to-beat = Die Vorgabe ist { $score }.

objection-shut-owed = Schließe erst Klappen mit der Summe { $roll }. Gewählt hast du { $selected }.
objection-answer-owed = Wähle erst Klappen und drücke „Schließen“, oder sag, dass nichts passt.
objection-score-owed = Sag erst deine Punkte.
objection-roll-first = Erst würfeln.
objection-two-dice-only = Ein einzelner Würfel ist noch nicht erlaubt.
objection-opponents-turn = { $name } ist dran.
objection-box-finished = Hier gibt es nichts mehr zu würfeln: Diese Box ist zu Ende gespielt.
objection-enter-faces = Das sind deine eigenen Würfel: Gib ihre Augen ein.
objection-nothing-to-hint =
    { $dice ->
        [single] Noch gibt es nichts zu wählen. Wirf den Würfel.
       *[other] Noch gibt es nichts zu wählen. Wirf die Würfel.
    }
objection-no-help = Im schweren Pokal gibt es keine Hilfe.
objection-sealed-dice = Diese Würfel wurden vor dem Spiel versiegelt, kein Wurf lässt sich zurücknehmen.
objection-game-over = Das Spiel ist vorbei, seine Würfe gelten.
objection-nothing-to-take-back = Es gibt keinen Wurf zum Zurücknehmen.
objection-no-such-face = Ein Würfel zeigt 1 bis 6.
objection-wrong-face-count =
    { $dice ->
        [single] Dieser Wurf braucht einen Würfel.
        [pair] Dieser Wurf braucht zwei Würfel.
       *[either] Dieser Wurf braucht einen oder zwei Würfel.
    }

lesson-roll = Was offen bleibt, sind deine Punkte, und weniger ist besser. Würfle und schließe Klappen mit derselben Summe.
lesson-select = Wähle eine oder mehrere Klappen, die den Wurf ergeben, und drücke „Schließen“. Das geht auch mit den Zifferntasten.
lesson-stuck =
    { $scoring ->
        [digits] Passen keine offenen Klappen zum Wurf, ist Schluss. Als eine Zahl gelesen sind sie die Punktzahl.
       *[sum] Passen keine offenen Klappen zum Wurf, ist Schluss. Ihre Summe ist die Punktzahl.
    }
lesson-one-die = Jetzt darfst du einen oder zwei Würfel nehmen. Einer lohnt sich nur bei fast leerer Box.
lesson-one-die-always = Du darfst immer auch nur einen Würfel nehmen. Das hilft erst, wenn die Box fast leer ist.
lesson-one-die-digits = Jetzt darfst du bei jedem Wurf neu wählen: ein Würfel oder zwei.
lesson-help-costs = Ein Spiel mit Tipp, Chancen oder Tutor bringt keinen Rekord und keine Auszeichnung für Können.
lesson-match-round =
    { $players ->
        [2] Ihr spielt je eine Box, und wer weniger Punkte hat, holt die Runde.
       *[other] Ihr spielt je eine Box, und wer die wenigsten Punkte hat, holt die Runde.
    }
lesson-match-race =
    { $wins ->
        [1] Eine Runde entscheidet das Spiel.
        [2] Wer zuerst zwei Runden hat, gewinnt.
        [3] Wer zuerst drei Runden hat, gewinnt.
        [5] Wer zuerst fünf Runden hat, gewinnt.
       *[other] Wer zuerst { $wins } Runden hat, gewinnt.
    }

real-dice-taken-back = Wurf { $faces } zurückgenommen.
real-dice-taken-back-tiles =
    { $count ->
        [one] Wurf { $faces } zurückgenommen; { $tiles } steht wieder.
       *[other] Wurf { $faces } zurückgenommen; { $tiles } stehen wieder.
    }
real-dice-last-heading = Wirklich { $faces }?
real-dice-last-stuck = Zu diesem Wurf passt nichts, er beendet also das Spiel. Danach lässt er sich nicht mehr zurücknehmen.
real-dice-last-shut = Dieser Wurf schließt die Box und beendet das Spiel. Danach lässt er sich nicht mehr zurücknehmen.
real-dice-last-yes = Spiel beenden
real-dice-last-no = Neu eingeben

slate-round = Runde
slate-total = Summe
slate-rounds-won = Siege
slate-to-beat = Vorgabe: { $score }
slate-next-up = Gleich dran: { $name }

slate-name = Spielstand
slate-player = Name
slate-star = Box geschlossen
slate-winner = hat gewonnen
slate-won = gewonnen
slate-out = ausgeschieden
slate-next = als Nächstes dran
slate-not-played = kam nicht dran
slate-wins =
    { $needed ->
        [one] { $wins } von { $needed } Runde gewonnen
       *[other] { $wins } von { $needed } Runden gewonnen
    }

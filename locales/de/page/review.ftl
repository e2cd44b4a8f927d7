review-title = Rückblick
review-player = Person
review-nothing-finished = Keine Runde wurde beendet, also gibt es nichts zu bewerten.
review-sat-out = { $name } hat keine Box zu Ende gespielt, also gibt es nichts zu bewerten.

review-dice-kind =
    { $isWellPlayed ->
        [yes] Gute Würfel, und gut gespielt.
       *[no] Gute Würfel, aber ein paar teure Züge.
    }
review-dice-even =
    { $isWellPlayed ->
        [yes] Normale Würfel, und gut gespielt.
       *[no] Normale Würfel, und ein paar teure Züge.
    }
review-dice-unkind =
    { $isWellPlayed ->
        [yes] Schlechte Würfel, aber gut gespielt.
       *[no] Schlechte Würfel, und ein paar teure Züge.
    }

review-game-name = { $game }.
review-none-graded = Es gab keinen Zug ohne Hilfe zu bewerten.
review-all-best =
    { $graded ->
        [one] Nur auf einen Zug kam es an, und es war der beste.
       *[other] Alle { $graded } Züge, auf die es ankam, waren die besten.
    }
review-none-best =
    { $graded ->
        [one] Nur auf einen Zug kam es an, und es gab einen besseren.
       *[other] Bei allen { $graded } Zügen, auf die es ankam, gab es einen besseren.
    }
review-some-best = Bei { $best } von { $graded } Zügen, auf die es ankam, wurde der beste gefunden.
review-par = Mit denselben Würfeln wäre Marge auf { $par } gekommen, du kamst auf { $scored }.
review-taken-back =
    { $rolls ->
        [one] Ein Wurf dieses Spiels wurde zurückgenommen und zählt nicht mit.
       *[other] { $rolls } Würfe dieses Spiels wurden zurückgenommen und zählen nicht mit.
    }

review-graph-points = Worauf die Summe zusteuerte
review-graph-share =
    { $who ->
        [you] Deine Chance in jeder Runde
       *[other] Die Chance von { $name } in jeder Runde
    }
review-graph-points-said = Die Summe, auf die das Spiel zusteuerte, Wurf für Wurf
review-graph-share-said =
    { $who ->
        [you] Deine Chance auf jede Runde, Wurf für Wurf
       *[other] Die Chance von { $name } auf jede Runde, Wurf für Wurf
    }
review-graph-axis = Runde
review-graph-note = Oben ist besser. Die Linie zeigt die Würfel, jeder Punkt einen teuren Zug.
review-graph-note-with-rival =
    { $who ->
        [you] Oben ist besser. Die Linie zeigt die Würfel. Ein Punkt ist ein teurer Zug von dir, ein Ring einer von { $rival }.
       *[other] Oben ist besser. Die Linie zeigt die Würfel. Ein Punkt ist ein teurer Zug von { $name }, ein Ring einer von { $rival }.
    }
review-graph-limit = Die gestrichelte Linie liegt bei { $total }: Dort scheidet man aus.

review-costliest = Die teuersten Züge
review-costliest-none = Keine. Jeder Zug war so gut wie möglich.
review-decision =
    { $choice ->
        [one-die] Runde { $round }: ein Würfel statt zwei
        [two-dice] Runde { $round }: zwei Würfel statt einem
       *[tiles] Runde { $round }: { $tiles } statt { $best }
    }
review-was-helped = Hilfe war sichtbar, daher zählt er nicht für die Genauigkeit.
review-more-decisions =
    { $count ->
        [one] { $count } weiterer
       *[other] { $count } weitere
    }

review-turns = Zug für Zug
review-previous-roll = Voriger Wurf
review-next-roll = Nächster Wurf
review-keys = Die Pfeiltasten gehen die Würfe durch, mit Umschalt die Runden.
review-turn = Runde { $round }, Wurf { $roll }
review-turn-said = Runde { $round }, Wurf { $roll }.
review-rolls-one-die =
    { $who ->
        [you] Du wirfst mit einem Würfel eine { $total }.
       *[other] { $name } wirft mit einem Würfel eine { $total }.
    }
review-rolls-two-dice =
    { $who ->
        [you] Du würfelst { $first } und { $second }: { $total }.
       *[other] { $name } würfelt { $first } und { $second }: { $total }.
    }
review-stuck = Nichts passt. Das macht { $score }.
review-aim-lead =
    { $later ->
        [one] Beginnt die Runde; danach spielt noch eine Person.
       *[other] Beginnt die Runde; danach spielen noch { $later }.
    }
review-aim-between =
    { $later ->
        [one] Die Vorgabe ist { $target }; danach spielt noch eine Person.
       *[other] Die Vorgabe ist { $target }; danach spielen noch { $later }.
    }
review-no-luck = Glück spielte keine Rolle.
review-shut = Geschlossen: { $tiles }.
review-tutor-queried =
    { $choice ->
        [one-die] Der Tutor hat bei einem Würfel nachgefragt.
        [two-dice] Der Tutor hat bei zwei Würfeln nachgefragt.
       *[tiles] Der Tutor hat bei { $tiles } nachgefragt.
    }
review-help-hint = Ein Tipp war sichtbar.
review-help-odds = Die Chancen waren sichtbar.

review-reason-lowest =
    { $who ->
        [he] Darum spielt { $name } so: Er will möglichst wenige Punkte.
       *[she] Darum spielt { $name } so: Sie will möglichst wenige Punkte.
    }
review-reason-leads =
    { $who ->
        [he] Darum spielt { $name } so: Er legt vor und will die Punktzahl, die am schwersten zu schlagen ist.
       *[she] Darum spielt { $name } so: Sie legt vor und will die Punktzahl, die am schwersten zu schlagen ist.
    }
review-reason-between =
    { $who ->
        [he] Darum spielt { $name } so: Er muss unter { $target } kommen und danach vorn bleiben.
       *[she] Darum spielt { $name } so: Sie muss unter { $target } kommen und danach vorn bleiben.
    }
review-reason-last =
    { $who ->
        [he] Darum spielt { $name } so: Er muss nur unter { $target } kommen.
       *[she] Darum spielt { $name } so: Sie muss nur unter { $target } kommen.
    }
review-reason-tie = Darum spielt { $name } so: Nur eine geschlossene Box bringt den Gleichstand.
review-reason-as-good = Darum spielt { $name } so: Nichts anderes ist besser.
review-reason-habit = { $name } hat hier aus Gewohnheit gespielt.

review-child-ask = Wie gut habe ich gespielt?
review-child-boxes = Die Boxen
review-child-shut =
    { $who ->
        [you] Runde { $round }: Du hast sie geschlossen!
       *[other] Runde { $round }: { $name } hat sie geschlossen!
    }
review-child-scored =
    { $who ->
        [you]
            { $score ->
                [one] Runde { $round }: Du hattest { $score } Punkt.
               *[other] Runde { $round }: Du hattest { $score } Punkte.
            }
       *[other]
            { $score ->
                [one] Runde { $round }: { $name } hatte { $score } Punkt.
               *[other] Runde { $round }: { $name } hatte { $score } Punkte.
            }
    }

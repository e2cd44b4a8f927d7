bogey-roll = Am häufigsten beendet eine { $roll } deine Runden.
bogey-blame =
    { $blame ->
        [game] Das liegt am Spiel selbst, weder an den Würfeln noch an dir.
        [dice] Das liegt an den Würfeln, nicht an dir.
        [choices] Das liegt zum Teil an dir, nicht an den Würfeln.
        [both] Das liegt teils an den Würfeln, teils an dir.
       *[too-few] Woran das liegt, lässt sich noch nicht sagen.
    }
bogey-share = In { $share } deiner Runden war bei einer { $roll } Schluss.
bogey-needs = Es braucht { $rounds } Runden, um Würfel und Züge auseinanderzuhalten.
bogey-expected = Bei den Klappen, die du stehen ließest, wären es mit fairen Würfeln { $fair }; bei perfektem Spiel { $perfect }.

fairness-verdict =
    { $fairness ->
        [fair] Die Augenzahlen fielen so, wie es faire Würfel erwarten lassen.
        [unusual] Die Augenzahlen fielen ungleichmäßig, wie es auch bei fairen Würfeln vorkommt.
       *[too-few] Es wurde noch zu wenig gewürfelt, um zu sagen, ob die Würfel fair sind.
    }
fairness-owner-heading = Deine Würfel
fairness-opponent-heading = Marges Würfel
fairness-owner-label = Deine Augenzahlen im Vergleich zur Spanne fairer Würfel
fairness-opponent-label = Marges Augenzahlen im Vergleich zur Spanne fairer Würfel
fairness-rolled = { $faces } Würfel geworfen.
fairness-spread =
    { $fairness ->
        [fair] Sie verteilen sich wie bei fairen Würfeln.
        [unusual] So ungleichmäßig fallen faire Würfel seltener als einmal in hundert Fällen. Es kommt vor; schau, ob es so bleibt.
       *[too-few] Für ein Urteil ist das zu wenig: Es braucht mindestens { $fewest }.
    }
fairness-face = Augenzahl
fairness-times = Anzahl
fairness-range-column = Faire Spanne
fairness-range-legend = Faire Würfel, in 99 von 100 Fällen
fairness-range = { $low } bis { $high }
fairness-tip =
    Augenzahl { $face }: { $count }
    Faire Spanne: { $low } bis { $high }
fairness-note = Hier zählen nur die Zufallswürfel der App: keine eingegebenen Codes, keine Tagesbox und keine echten Würfel.

fairness-check-heading = Prüfe ein Spiel selbst
fairness-check-why = Jeder Wurf eines Spiels folgt aus seinem Boxcode, und dessen Siegel liegt vor dem ersten Zug auf dem Tisch. Das beweist, dass kein Wurf von einem Zug abhing; für den Rest sprechen die Zahlen oben. Öffne im Verlauf ein beendetes Spiel, um seinen Code zu kopieren.
fairness-check-example = Nimm den Code { $code } mit dem Siegel { $seal }.

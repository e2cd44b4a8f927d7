grade-best = Ideal
grade-slip = Ungenau
grade-mistake = Fehler
grade-blunder = Patzer

habit-one-die-early = Zu früh ein Würfel
habit-one-die-early-advice = Ein einzelner Würfel lohnt sich nur bei fast leerer Box.
habit-two-dice-late = Zu lange zwei Würfel
habit-two-dice-late-advice = Steht nur noch wenig, passt ein einzelner Würfel öfter.
habit-small-tiles = Kleine Klappen verbrauchen
habit-small-tiles-advice = Kleine Klappen passen zu vielen Würfen. Behalte sie, wenn es geht.
habit-ignoring-target = Die Vorgabe übersehen
habit-ignoring-target-advice = Wenn du nachlegst, spiel darauf, unter diese eine Zahl zu kommen, nicht auf einen niedrigen Schnitt.
habit-wrong-tiles = Sperrige Klappen stehen lassen
habit-wrong-tiles-advice = Zähle vor dem Schließen, zu wie vielen Würfen die übrigen Klappen passen.

coach-options-of-dice = Möglichkeiten zu würfeln, die beste zuerst
coach-options-of-tiles = Möglichkeiten zu schließen, die beste zuerst
coach-column-dice = Würfel
coach-column-tiles = Zug
coach-column-rolls = Danach passende Würfe
coach-column-points = Erwartete Punkte
coach-column-share = Siegchance
coach-column-grade = Urteil
coach-option-played = gespielt
coach-strip-one-die = 1 Würfel
coach-strip-shuts-box = Schließt die Box
coach-ties-note = Ein Unentschieden zählt als halber Sieg.
coach-estimates-note = Angenommen wird, dass alle Folgenden nur auf diese Punktzahl zielen.
coach-estimate = etwa { $figure }

coach-run-of-rolls = { $first } bis { $last }
coach-all-fit =
    { $dice ->
        [one] Mit einem Würfel passt jeder Wurf.
       *[other] Jeder Wurf passt.
    }
coach-none-fit =
    { $dice ->
        [one] Mit einem Würfel passt kein Wurf.
       *[other] Kein Wurf passt.
    }
coach-some-fit =
    { $dice ->
        [one] Mit einem Würfel ist Schluss bei { $ending }. Weiter geht es bei { $fitting }.
       *[other] Schluss ist bei { $ending }. Weiter geht es bei { $fitting }.
    }

coach-goal-target = Die Vorgabe ist { $target }.
coach-goal-lead = Du beginnst die Runde und setzt die Vorgabe.
coach-goal-score = Spiel auf möglichst wenige Punkte.

coach-worth-points =
    { $choice ->
        [one-die] Ein Würfel ergibt im Schnitt { $score } Punkte.
        [two-dice] Zwei Würfel ergeben im Schnitt { $score } Punkte.
       *[tiles] { $tiles } ergibt im Schnitt { $score } Punkte.
    }
coach-worth-share =
    { $choice ->
        [one-die] Ein Würfel ergibt eine Siegchance von { $chance }.
        [two-dice] Zwei Würfel ergeben eine Siegchance von { $chance }.
       *[tiles] { $tiles } ergibt eine Siegchance von { $chance }.
    }
coach-worth-estimate =
    { $choice ->
        [one-die] Ein Würfel ergibt eine Siegchance von etwa { $chance }.
        [two-dice] Zwei Würfel ergeben eine Siegchance von etwa { $chance }.
       *[tiles] { $tiles } ergibt eine Siegchance von etwa { $chance }.
    }
coach-worth-tie =
    { $choice ->
        [one-die] Ein Würfel ergibt eine Chance von { $chance } auf ein Unentschieden.
        [two-dice] Zwei Würfel ergeben eine Chance von { $chance } auf ein Unentschieden.
       *[tiles] { $tiles } ergibt eine Chance von { $chance } auf ein Unentschieden.
    }
coach-no-risk = Der nächste Wurf passt sicher.
coach-risk =
    { $who ->
        [he]
            { $dice ->
                [one] Würfelt er als Nächstes mit einem Würfel { $rolls }, ist Schluss.
               *[other] Würfelt er als Nächstes { $rolls }, ist Schluss.
            }
       *[she]
            { $dice ->
                [one] Würfelt sie als Nächstes mit einem Würfel { $rolls }, ist Schluss.
               *[other] Würfelt sie als Nächstes { $rolls }, ist Schluss.
            }
    }

hint-advice =
    { $choice ->
        [one-die] Nimm einen Würfel
        [two-dice] Nimm zwei Würfel
       *[tiles] Schließe { $tiles }
    }
hint-shuts-box = { $tiles } schließt die Box.
hint-move-is-safe = { $tiles } ist sicher: { $score } schlägt { $target }.
hint-any-roll-is-safe = Kein Wurf kann schaden: { $score } schlägt { $target }.
hint-only-choice = Es gibt keine andere Wahl.
hint-all-alike = Die anderen Möglichkeiten sind genauso gut.

hint-marge-shuts-box = Damit ist die Box zu, Herzchen. Ich würde nicht trödeln.
hint-marge-beaten = Du bist durch: { $score } schlägt meine { $target }, leider.
hint-marge-safe = Du bist durch, Herzchen: { $score } schlägt { $target }.
hint-marge-only-choice = Das oder gar nichts, Herzchen.
hint-marge-all-alike = Die anderen sind genauso gut. Ganz wie du magst.

hint-marge-warning = Obacht.
hint-marge-foresight = Denk voraus.
hint-marge-explaining = Hör zu.

reason-passes-win = { $tiles } lässt einen Zug aus, der sofort unter { $target } führt.
reason-misses-on-one-die = Nach { $tiles } passt mit einem Würfel keine { $rolls } mehr.
reason-misses-rolls = Nach { $tiles } passt beim nächsten Wurf keine { $rolls } mehr.
reason-misses-commonest =
    { $count ->
        [one] Nach { $tiles } passt keine { $rolls } mehr, und das ist einer der häufigsten Würfe.
       *[other] Nach { $tiles } passt keine { $rolls } mehr, und die gehören zu den häufigsten Würfen.
    }
reason-misses-winners = Nach { $tiles } passt keine { $rolls } mehr, und gerade damit ginge es unter { $target }.
reason-fits-less =
    { $choice ->
        [one-die] Ein Würfel passt hier seltener: { $now } von { $of } statt { $could } mit zweien.
        [two-dice] Zwei Würfel passen hier seltener: { $now } von { $of } statt { $could } mit einem.
       *[tiles] Nach { $tiles } passen weniger Würfe: { $now } von { $of } statt { $could }.
    }
reason-wins-less =
    { $choice ->
        [one-die] Mit einem Würfel führen weniger Würfe unter { $target }: { $now } von { $of } statt { $could } mit zweien.
        [two-dice] Mit zwei Würfeln führen weniger Würfe unter { $target }: { $now } von { $of } statt { $could } mit einem.
       *[tiles] Nach { $tiles } führen weniger Würfe unter { $target }: { $now } von { $of } statt { $could }.
    }
reason-one-die-falls-short = Ein Würfel räumt zu wenig ab: Er schafft nie eine { $rolls }.
reason-two-dice-overshoot = Zwei Würfel ergeben nie eine 1, und die 1 steht noch.
reason-reads-higher = Nach { $tiles } zeigen die Klappen { $score }, möglich wäre { $could }.
reason-forces-one-die = { $tiles } erzwingt den einzelnen Würfel früher, obwohl zwei noch nützlicher sind.
reason-too-many-tiles = { $tiles } verbraucht mehr Klappen als nötig, und die fehlen bei späteren Würfen.
reason-spends-tiles =
    { $count ->
        [one] { $tiles } verbraucht die { $spent }, und die fehlt bei späteren Würfen.
       *[other] { $tiles } verbraucht die { $spent }, und die fehlen bei späteren Würfen.
    }
reason-strands-tile = { $tiles } lässt die { $tile } stehen, mit der ein kleiner Wurf nichts anfangen kann.
reason-poor-swap = { $tiles } verbraucht Klappen, die später fehlen, und lässt die sperrige { $tile } stehen.
reason-no-one-cause =
    { $choice ->
        [one-die] Gegen einen Würfel spricht nichts Bestimmtes. Über die nächsten Würfe läuft es nur schlechter.
        [two-dice] Gegen zwei Würfel spricht nichts Bestimmtes. Über die nächsten Würfe läuft es nur schlechter.
       *[tiles] Gegen { $tiles } spricht nichts Bestimmtes. Über die nächsten Würfe läuft es nur schlechter.
    }

overview-trend-too-few = Ob du besser wirst, lässt sich noch nicht sagen.
overview-trend-needs = Dafür braucht es mindestens { $rounds } Runden an mehreren Tagen.
overview-trend-better = Du wirst besser.
overview-trend-worse = Deine Punkte sind etwas gestiegen.
overview-trend-steady = Du hältst dein Niveau.
overview-trend-detail =
    { $isSteady ->
        [yes] In der ersten Hälfte dieser Runden lag dein Schnitt bei { $earlier }, in der zweiten bei { $later }. Das kann reiner Zufall sein.
       *[no] In der ersten Hälfte dieser Runden lag dein Schnitt bei { $earlier }, in der zweiten bei { $later }. Weniger ist besser.
    }
overview-period-too-few = Für einen Vergleich mit dem Zeitraum davor wurde zu wenig gespielt.
overview-period-needs = Dafür braucht es in beiden mindestens { $rounds } Runden.
overview-period-better = In diesem Zeitraum bist du besser geworden.
overview-period-worse = In diesem Zeitraum sind deine Punkte etwas gestiegen.
overview-period-steady = In diesem Zeitraum hast du dein Niveau gehalten.
overview-boxes-in-rounds =
    { $rounds ->
        [one]
            { $boxes ->
                [0] Du hast die Box in { $rounds } Runde nicht geschlossen.
                [one] Du hast die Box in { $rounds } Runde einmal geschlossen.
               *[other] Du hast die Box in { $rounds } Runde { $boxes }-mal geschlossen.
            }
       *[other]
            { $boxes ->
                [0] Du hast die Box in { $rounds } Runden nicht geschlossen.
                [one] Du hast die Box in { $rounds } Runden einmal geschlossen.
               *[other] Du hast die Box in { $rounds } Runden { $boxes }-mal geschlossen.
            }
    }
overview-child-rounds =
    { $rounds ->
        [one] Du hast eine Runde gespielt.
       *[other] Du hast { $rounds } Runden gespielt.
    }
overview-child-boxes =
    { $boxes ->
        [one] Du hast die Box einmal geschlossen.
       *[other] Du hast die Box { $boxes }-mal geschlossen.
    }
overview-compare = Wie gut spiele ich?

overview-average = Punkteschnitt
overview-average-note = pro Runde
overview-average-note-perfect = pro Runde; bei perfektem Spiel { $perfect }
overview-boxes = Boxen zu
overview-boxes-note = { $share } der Runden
overview-boxes-note-perfect = { $share } der Runden; bei perfektem Spiel { $perfect }
overview-best = Bestes Solo
overview-best-note = am { $day }, ohne Hilfe
overview-best-none = braucht ein beendetes Spiel ohne Hilfe, mit Zufallswürfeln
overview-rounds = Runden
overview-rounds-note = bis zum Ende gespielt
overview-games = Spiele
overview-games-finished = beendet
overview-games-abandoned = { $games } aufgegeben
overview-games-open = { $games } angefangen
overview-days = Tage in Folge
overview-days-note =
    { $longest ->
        [one] mit gespielter Runde; Rekord: { $longest } Tag
       *[other] mit gespielter Runde; Rekord: { $longest } Tage
    }
overview-days-note-period = mit gespielter Runde, Rekord in diesem Zeitraum
overview-matches = Gegen { $name }
overview-matches-note =
    { $abandoned ->
        [0] Siege und Niederlagen
       *[other] Siege und Niederlagen, { $abandoned } aufgegeben
    }
overview-matches-rounds = Runden { $won }:{ $lost }, { $tied } unentschieden
overview-matches-streak = Siege in Folge: jetzt { $current }, Rekord { $longest }
overview-matches-streak-period = Siege in Folge: Rekord { $longest }
overview-dailies = Tagesboxen
overview-dailies-figure = { $atPar } von { $days }
overview-dailies-note =
    { $days ->
        [one] Tag mit Par oder besser
       *[other] Tagen mit Par oder besser
    }
overview-dailies-split = { $tied } gleichauf mit Marge, { $won } mit Glück unter Par
overview-dailies-averages = Dein Schnitt ist { $own }, ihrer mit denselben Würfeln { $hers }

rivals-heading = Fernduelle
rivals-column-rival = Gegen
rivals-column-leader = Wer führt
rivals-column-games = Spiele
rivals-column-won = Siege
rivals-column-lost = Verloren
rivals-column-tied = Remis
rivals-level = Gleichstand
rivals-you-lead = Du führst
rivals-rival-leads = { $name } führt
rivals-cell =
    { $result ->
        [won] { $games } gegen { $name } gewonnen
        [lost] { $games } gegen { $name } verloren
        [tied] { $games } gegen { $name } unentschieden
       *[played] { $games } gegen { $name } gespielt
    }
rivals-note = Aus Herausforderungen und Antworten mit Namen. Bei denselben Würfeln zählt nur der erste Versuch.

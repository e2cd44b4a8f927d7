narration-round = Runde { $round }
narration-round-of = Runde { $round } von { $rounds }

narration-turn =
    { $who ->
        [you] Du bist dran.
       *[other] { $name } ist dran.
    }
narration-roll-one =
    { $who ->
        [you] Du wirfst einen Würfel: { $face }.
       *[other] { $name } wirft einen Würfel: { $face }.
    }
narration-roll-two =
    { $who ->
        [you] Du würfelst { $first } und { $second }: { $roll }.
       *[other] { $name } würfelt { $first } und { $second }: { $roll }.
    }
narration-roll-is = Gewürfelt ist eine { $roll }.
narration-shut =
    { $who ->
        [you] Du schließt { $tiles }.
       *[other] { $name } schließt { $tiles }.
    }
narration-open = Offen: { $tiles }.
narration-one-die-or-two = Ein Würfel oder zwei?
narration-one-die-only = Nur ein Würfel.
narration-box-shut =
    { $who ->
        [you] Du schließt die Box: 0 Punkte!
       *[other] { $name } schließt die Box: 0 Punkte!
    }
narration-stuck =
    { $who ->
        [you]
            { $score ->
                [one] Nichts passt zur { $roll }. Du bekommst { $score } Punkt.
               *[other] Nichts passt zur { $roll }. Du bekommst { $score } Punkte.
            }
       *[other]
            { $score ->
                [one] Nichts passt zur { $roll }. { $name } bekommt { $score } Punkt.
               *[other] Nichts passt zur { $roll }. { $name } bekommt { $score } Punkte.
            }
    }

round-leader = { $name } führt.
round-leaders =
    { $count ->
        [2] { $names } führen gemeinsam.
       *[other] { $count } von euch führen gemeinsam.
    }
round-all-lead = Ihr liegt alle gleichauf.
round-one-out = { $name } scheidet mit { $total } aus.
round-several-out =
    { $count ->
        [2] { $names } scheiden aus.
       *[other] { $count } von euch scheiden aus.
    }
round-all-out = Alle Übrigen scheiden zugleich aus.
round-still-in = { $count } sind noch dabei.
round-all-tied = Runde { $round } endet mit { $score } unentschieden und zählt für niemanden.
round-some-tied =
    { $count ->
        [2] { $names } haben je { $score }, also geht Runde { $round } an niemanden.
       *[other] { $count } von euch haben je { $score }, also geht Runde { $round } an niemanden.
    }
round-taken-outright = { $name } holt Runde { $round } mit einem Sofortsieg.
round-taken-with = { $name } holt Runde { $round } mit { $score }.
round-taken =
    { $who ->
        [you] Du holst Runde { $round } mit { $score } zu { $other }.
       *[other] { $name } holt Runde { $round } mit { $score } zu { $other }.
    }

standing-tally = { $name } { $tally }
standing-tally-out = { $name } { $tally } (raus)
standing-totals = Summen: { $tallies }.
standing-rounds-won = Gewonnene Runden: { $tallies }.
standing-alone = Deine Summe ist { $total }.

duel-rival = Vorgabe
duel-rival-shut =
    { $who ->
        [rival] Dein Gegenüber hat die Box geschlossen.
       *[other] { $name } hat die Box geschlossen.
    }
duel-rival-scored =
    { $who ->
        [rival] Dein Gegenüber kam auf { $score }.
       *[other] { $name } kam auf { $score }.
    }
duel-ahead = Du führst mit { $total } zu { $theirs }.
duel-level = Ihr liegt mit { $total } gleichauf.
duel-behind =
    { $who ->
        [rival] Dein Gegenüber führt mit { $theirs } zu { $total }.
       *[other] { $name } führt mit { $theirs } zu { $total }.
    }

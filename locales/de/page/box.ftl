box-one-die = 1 Würfel

box-name = Die Box
box-tile = Klappe { $tile }
box-tile-shut = geschlossen
box-tile-idle = passt in keine Kombination
box-tile-best = bester Zug
box-die = Würfel: { $face }
box-dice = Würfel: { $first } und { $second }
box-dice-flying = Die Würfel rollen
box-picture-shut = Eine Box, in der alle Klappen geschlossen sind.
box-picture-open =
    { $count ->
        [one] Eine Box, in der { $tiles } offen ist.
       *[other] Eine Box, in der { $tiles } offen sind.
    }
box-picture-dice =
    { $count ->
        [one] Der Würfel zeigt { $faces }.
       *[other] Die Würfel zeigen { $faces }.
    }
box-picture-selected = Gewählt: { $tiles }.
spoken-title = { $title }.

box-selection-exact = { $amount } von { $roll } gewählt: bereit zum Schließen.
box-selection-none = 0 von { $roll } gewählt.
box-selection-over = { $amount } von { $roll } gewählt: { $gap } zu viel.
box-selection-under = { $amount } von { $roll } gewählt: { $gap } zu wenig.

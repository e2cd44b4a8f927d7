box-one-die = Un dé

box-name = La boîte
box-tile = Clapet { $tile }
box-tile-shut = fermé
box-tile-idle = n’entre dans aucune combinaison
box-tile-best = meilleur coup
box-die = Dé : { $face }
box-dice = Dés : { $first } et { $second }
box-dice-flying = Les dés roulent
box-picture-shut = Une boîte dont tous les clapets sont fermés.
box-picture-open =
    { $count ->
        [one] Une boîte avec { $tiles } ouvert.
       *[other] Une boîte avec { $tiles } ouverts.
    }
box-picture-dice =
    { $count ->
        [one] Le dé montre { $faces }.
       *[other] Les dés montrent { $faces }.
    }
box-picture-selected = Sélection : { $tiles }.
spoken-title = { $title }.

box-selection-exact = Sélection : { $amount } sur { $roll }. Vous pouvez fermer.
box-selection-none = Sélection : 0 sur { $roll }.
box-selection-over = Sélection : { $amount } sur { $roll }, soit { $gap } de trop.
box-selection-under = Sélection : { $amount } sur { $roll }, il manque { $gap }.

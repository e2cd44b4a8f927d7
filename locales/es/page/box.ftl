box-one-die = Un dado

box-name = La caja
box-tile = Ficha { $tile }
box-tile-shut = bajada
box-tile-idle = no entra en ninguna combinación
box-tile-best = mejor jugada
box-die = Dado: { $face }
box-dice = Dados: { $first } y { $second }
box-dice-flying = Dados en el aire
box-picture-shut = Una caja con todas las fichas bajadas.
box-picture-open =
    { $count ->
        [one] Una caja con la ficha { $tiles } en pie.
       *[other] Una caja con las fichas { $tiles } en pie.
    }
box-picture-dice =
    { $count ->
        [one] El dado marca { $faces }.
       *[other] Los dados marcan { $faces }.
    }
box-picture-selected = Selección: { $tiles }.
spoken-title = { $title }.

box-selection-exact = Llevas { $amount } de { $roll }: ya puedes bajar.
box-selection-none = Llevas 0 de { $roll }.
box-selection-over =
    { $gap ->
        [one] Llevas { $amount } de { $roll }: sobra { $gap }.
       *[other] Llevas { $amount } de { $roll }: sobran { $gap }.
    }
box-selection-under =
    { $gap ->
        [one] Llevas { $amount } de { $roll }: falta { $gap }.
       *[other] Llevas { $amount } de { $roll }: faltan { $gap }.
    }

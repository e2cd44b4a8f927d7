review-title = Repaso
review-player = Partida de
review-nothing-finished = No se terminó ninguna ronda, así que no hay nada que valorar.
review-sat-out = { $name } no jugó ninguna caja hasta el final, así que no hay nada que valorar.

review-dice-kind =
    { $isWellPlayed ->
        [yes] Dados generosos, y buen juego.
       *[no] Dados generosos, pero algunas decisiones costosas.
    }
review-dice-even =
    { $isWellPlayed ->
        [yes] Dados normales, y buen juego.
       *[no] Dados normales, y algunas decisiones costosas.
    }
review-dice-unkind =
    { $isWellPlayed ->
        [yes] Dados ingratos, pero buen juego.
       *[no] Dados ingratos, y algunas decisiones costosas.
    }

review-game-name = { $game }.
review-none-graded = No hubo ninguna decisión sin ayuda que valorar.
review-all-best =
    { $graded ->
        [one] Solo importaba una decisión, y fue la mejor.
       *[other] Las { $graded } decisiones que importaban fueron las mejores.
    }
review-none-best =
    { $graded ->
        [one] Solo importaba una decisión, y había otra mejor.
       *[other] Había una jugada mejor en cada una de las { $graded } decisiones que importaban.
    }
review-some-best = Se eligió la mejor jugada en { $best } de las { $graded } decisiones que importaban.
review-par = Con los mismos dados, Marge habría hecho { $par }, frente a tu { $scored }.
review-taken-back =
    { $rolls ->
        [one] Una tirada de esta partida se anuló, y no se incluye.
       *[other] { $rolls } tiradas de esta partida se anularon, y no se incluyen.
    }

review-graph-points = Hacia dónde iba el total
review-graph-share =
    { $who ->
        [you] Tus opciones en cada ronda
       *[other] Las opciones de { $name } en cada ronda
    }
review-graph-points-said = El total al que se encaminaba la partida, tirada a tirada
review-graph-share-said =
    { $who ->
        [you] Tu probabilidad de ganar cada ronda, tirada a tirada
       *[other] La probabilidad de que { $name } gane cada ronda, tirada a tirada
    }
review-graph-axis = Ronda
review-graph-note = Arriba es mejor. La línea son los dados; cada punto, una decisión costosa.
review-graph-note-with-rival =
    { $who ->
        [you] Arriba es mejor. La línea son los dados. Un punto es una decisión costosa tuya, y un aro, una de { $rival }.
       *[other] Arriba es mejor. La línea son los dados. Un punto es una decisión costosa de { $name }, y un aro, una de { $rival }.
    }
review-graph-limit = La línea discontinua marca { $total }, el total que elimina.

review-costliest = Las decisiones más costosas
review-costliest-none = Ninguna. Todas fueron inmejorables.
review-decision =
    { $choice ->
        [one-die] Ronda { $round }: un dado en vez de dos
        [two-dice] Ronda { $round }: dos dados en vez de uno
       *[tiles] Ronda { $round }: { $tiles } en vez de { $best }
    }
review-was-helped = Había ayuda a la vista, así que no cuenta para la precisión.
review-more-decisions = { $count } más

review-turns = Tirada a tirada
review-previous-roll = Tirada anterior
review-next-roll = Tirada siguiente
review-keys = Las flechas recorren las tiradas; con Mayús, las rondas.
review-turn = Ronda { $round }, tirada { $roll }
review-turn-said = Ronda { $round }, tirada { $roll }.
review-rolls-one-die =
    { $who ->
        [you] Sacas { $total } con un dado.
       *[other] { $name } saca { $total } con un dado.
    }
review-rolls-two-dice =
    { $who ->
        [you] Sacas { $first } y { $second }: { $total }.
       *[other] { $name } saca { $first } y { $second }: { $total }.
    }
review-stuck = No hay jugada. Puntos: { $score }.
review-aim-lead =
    { $later ->
        [one] Es la primera mano, y queda { $later } por jugar.
       *[other] Es la primera mano, y quedan { $later } por jugar.
    }
review-aim-between =
    { $later ->
        [one] La marca que batir es { $target }, y queda { $later } por jugar.
       *[other] La marca que batir es { $target }, y quedan { $later } por jugar.
    }
review-no-luck = La suerte no influyó.
review-shut =
    { $count ->
        [one] Ficha bajada: { $tiles }.
       *[other] Fichas bajadas: { $tiles }.
    }
review-tutor-queried =
    { $choice ->
        [one-die] El tutor desaconsejó tirar un dado.
        [two-dice] El tutor desaconsejó tirar dos dados.
       *[tiles] El tutor desaconsejó bajar { $tiles }.
    }
review-help-hint = Había una pista a la vista.
review-help-odds = El pronóstico estaba a la vista.

review-reason-lowest = El motivo de { $name }: busca la puntuación más baja.
review-reason-leads = El motivo de { $name }: abre la ronda, así que busca la marca más difícil de batir.
review-reason-between = El motivo de { $name }: tiene que bajar de { $target }, y que luego nadie le gane.
review-reason-last = El motivo de { $name }: le basta con bajar de { $target }.
review-reason-tie = El motivo de { $name }: solo empata si cierra la caja.
review-reason-as-good = El motivo de { $name }: no hay nada mejor.
review-reason-habit = Aquí { $name } se dejó llevar por la costumbre.

review-child-ask = ¿Qué tal jugué?
review-child-boxes = Las cajas
review-child-shut =
    { $who ->
        [you] Ronda { $round }: ¡la cerraste!
       *[other] Ronda { $round }: ¡{ $name } la cerró!
    }
review-child-scored =
    { $who ->
        [you] Ronda { $round }: hiciste { $score }.
       *[other] Ronda { $round }: { $name } hizo { $score }.
    }

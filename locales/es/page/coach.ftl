grade-best = Óptima
grade-slip = Desliz
grade-mistake = Error
grade-blunder = Error grave

habit-one-die-early = Un dado antes de tiempo
habit-one-die-early-advice = Un solo dado compensa únicamente con la caja casi vacía.
habit-two-dice-late = Dos dados demasiado tiempo
habit-two-dice-late-advice = Cuando queda poco en pie, un dado sirve más a menudo.
habit-small-tiles = Gastar las fichas pequeñas
habit-small-tiles-advice = Las fichas pequeñas sirven para muchas tiradas. Guárdalas cuando puedas.
habit-ignoring-target = Olvidar la marca que batir
habit-ignoring-target-advice = Si juegas en segundo lugar, busca bajar de ese número, no un buen promedio.
habit-wrong-tiles = Dejar fichas incómodas
habit-wrong-tiles-advice = Antes de bajar, cuenta las tiradas que podrás sumar con las fichas restantes.

coach-options-of-dice = Formas de tirar, de mejor a peor
coach-options-of-tiles = Formas de bajar, de mejor a peor
coach-column-dice = Tirar
coach-column-tiles = Bajar
coach-column-rolls = Tiradas que servirán
coach-column-points = Puntos esperados
coach-column-share = Probabilidad de ganar
coach-column-grade = Valoración
coach-option-played = elegida
coach-strip-one-die = un dado
coach-strip-shuts-box = Cierra la caja
coach-ties-note = Un empate cuenta como media victoria.
coach-estimates-note = Se supone que quienes juegan después solo buscan batir esta marca.
coach-estimate = aprox. { $figure }

coach-run-of-rolls = de { $first } a { $last }
coach-all-fit =
    { $dice ->
        [one] Con un dado, sirve cualquier tirada.
       *[other] Sirve cualquier tirada.
    }
coach-none-fit =
    { $dice ->
        [one] Con un dado, no sirve ninguna tirada.
       *[other] No sirve ninguna tirada.
    }
coach-some-fit =
    { $dice ->
        [one] Con un dado, no hay jugada si sale { $ending }. La hay si sale { $fitting }.
       *[other] No hay jugada si sale { $ending }. La hay si sale { $fitting }.
    }

coach-goal-target = La marca que batir es { $target }.
coach-goal-lead = Abres la ronda y pones la marca que batir.
coach-goal-score = Busca la puntuación más baja.

coach-worth-points =
    { $choice ->
        [one-die] Tirar un dado da una puntuación esperada de { $score }.
        [two-dice] Tirar dos dados da una puntuación esperada de { $score }.
       *[tiles] Bajar { $tiles } da una puntuación esperada de { $score }.
    }
coach-worth-share =
    { $choice ->
        [one-die] Tirar un dado da esta probabilidad de ganar: { $chance }.
        [two-dice] Tirar dos dados da esta probabilidad de ganar: { $chance }.
       *[tiles] Bajar { $tiles } da esta probabilidad de ganar: { $chance }.
    }
coach-worth-estimate =
    { $choice ->
        [one-die] Tirar un dado da esta probabilidad aproximada de ganar: { $chance }.
        [two-dice] Tirar dos dados da esta probabilidad aproximada de ganar: { $chance }.
       *[tiles] Bajar { $tiles } da esta probabilidad aproximada de ganar: { $chance }.
    }
coach-worth-tie =
    { $choice ->
        [one-die] Tirar un dado da esta probabilidad de empatar: { $chance }.
        [two-dice] Tirar dos dados da esta probabilidad de empatar: { $chance }.
       *[tiles] Bajar { $tiles } da esta probabilidad de empatar: { $chance }.
    }
coach-no-risk = La próxima tirada servirá seguro.
coach-risk =
    { $dice ->
        [one] Si luego saca { $rolls } con un dado, se queda sin jugada.
       *[other] Si luego saca { $rolls }, se queda sin jugada.
    }

hint-advice =
    { $choice ->
        [one-die] Tira un dado
        [two-dice] Tira dos dados
       *[tiles] Baja { $tiles }
    }
hint-shuts-box = Con { $tiles } cierras la caja.
hint-move-is-safe = Con { $tiles } estás a salvo: { $score } le gana a { $target }.
hint-any-roll-is-safe = Salga lo que salga, estás a salvo: { $score } le gana a { $target }.
hint-only-choice = No hay otra opción.
hint-all-alike = Las demás opciones son igual de buenas.

hint-marge-shuts-box = Así cierras la caja, cielo. Yo no me entretendría.
hint-marge-beaten = Estás a salvo: tu { $score } le gana a mi { $target }, por desgracia.
hint-marge-safe = Estás a salvo, cielo: { $score } le gana a { $target }.
hint-marge-only-choice = Es eso o nada, cielo.
hint-marge-all-alike = Las otras son igual de buenas. Como gustes.

hint-marge-warning = Ojo, cielo.
hint-marge-foresight = Piensa en lo que viene.
hint-marge-explaining = Te explico.

reason-passes-win = Con { $tiles } dejas pasar una jugada que baja de { $target } ahora mismo.
reason-misses-on-one-die = Tras { $tiles } no hay forma de sumar { $rolls } con un dado.
reason-misses-rolls = Tras { $tiles } no hay forma de sumar { $rolls } en la próxima tirada.
reason-misses-commonest =
    { $count ->
        [one] Tras { $tiles } no hay forma de sumar { $rolls }, una de las tiradas más comunes.
       *[other] Tras { $tiles } no hay forma de sumar { $rolls }, que están entre las tiradas más comunes.
    }
reason-misses-winners = Tras { $tiles } no hay forma de sumar { $rolls }, con lo que se bajaría de { $target }.
reason-fits-less =
    { $choice ->
        [one-die] Con estas fichas, un dado sirve menos veces: { $now } de { $of }, frente a { $could } con dos.
        [two-dice] Con estas fichas, dos dados sirven menos veces: { $now } de { $of }, frente a { $could } con uno.
       *[tiles] Tras { $tiles } sirven menos tiradas: { $now } de { $of }, cuando podrían ser { $could }.
    }
reason-wins-less =
    { $choice ->
        [one-die] Con un dado, menos tiradas bajan de { $target }: { $now } de { $of }, frente a { $could } con dos.
        [two-dice] Con dos dados, menos tiradas bajan de { $target }: { $now } de { $of }, frente a { $could } con uno.
       *[tiles] Tras { $tiles }, menos tiradas bajan de { $target }: { $now } de { $of }, cuando podrían ser { $could }.
    }
reason-one-die-falls-short = Un dado quita muy poco: nunca puede sacar { $rolls }.
reason-two-dice-overshoot = Dos dados nunca pueden sacar 1, y el 1 sigue en pie.
reason-reads-higher = Tras { $tiles }, las fichas se leen { $score }, cuando podrían leerse { $could }.
reason-forces-one-die = Bajar { $tiles } obliga antes a tirar un dado, cuando aún convienen dos.
reason-too-many-tiles = Bajar { $tiles } gasta más fichas de las necesarias, y luego harán falta.
reason-spends-tiles =
    { $count ->
        [one] Bajar { $tiles } gasta el { $spent }, que luego hará falta.
       *[other] Bajar { $tiles } gasta las fichas { $spent }, que luego harán falta.
    }
reason-strands-tile = Bajar { $tiles } deja en pie el { $tile }, que no sirve para una tirada pequeña.
reason-poor-swap = Bajar { $tiles } gasta fichas que luego harán falta, y deja en pie el incómodo { $tile }.
reason-no-one-cause =
    { $choice ->
        [one-die] Tirar un dado no tiene un defecto concreto. Simplemente rinde menos en las tiradas siguientes.
        [two-dice] Tirar dos dados no tiene un defecto concreto. Simplemente rinde menos en las tiradas siguientes.
       *[tiles] Bajar { $tiles } no tiene un defecto concreto. Simplemente rinde menos en las tiradas siguientes.
    }

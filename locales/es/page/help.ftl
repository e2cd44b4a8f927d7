help-title = Cómo se juega

help-rules = Las reglas
help-other-rules = { $rules }: ver otras
help-other-rules-note = Esto solo cambia esta página. Con Cifras se juega con nueve fichas, y por Rondas.
help-step-roll = 1. Tira
help-step-shut = 2. Baja
help-step-again = 3. Vuelve a tirar
help-step-score = 4. Anota
help-roll = Cada ronda empieza con las { $tiles } fichas en pie.
help-shut = Elige fichas en pie que sumen justo la tirada, y bájalas. Si puedes, debes hacerlo.
help-score-sum = Cuando nada suma la tirada, te anotas las fichas en pie: aquí, { $score }. Si las bajas todas, te anotas 0.
help-score-digits = Cuando nada suma la tirada, las fichas en pie se leen como un solo número: aquí, { $score }. Si las bajas todas, te anotas 0.

help-winning = Cómo se gana una partida
help-your-game = Tu partida
help-game-in-force = { $format }: { $players }.
help-format-totals = Los totales iguales comparten puesto. El solitario siempre es de cinco rondas; entre amigos se juegan 1, 3, 5 o 10.
help-format-rounds = Si hay empate en la puntuación más baja, la ronda no es de nadie. Cada ronda la abre alguien distinto, y quien sigue conoce la marca que batir. Contra Marge, gana quien llegue a tres.
help-format-knockout = Si quienes quedan caen a la vez, gana el total más bajo.
help-outright = Cerrar la caja gana la ronda en el acto, y quienes faltaban ya no la juegan.
help-may-be-outright = Entre amigos se puede acordar que cerrar la caja gane la ronda en el acto.
help-not-in-digits = No se juega con cifras, porque una mala mano dispararía cualquier total.
help-many-seats = Con { $seats } asientos, Marge y el tutor suponen que quienes juegan después solo buscan batir esta mano.
help-friends = Amigos, en Inicio, empieza una partida corta por totales. Para cualquier otra, abre Opciones en Más formas de jugar. Entre amigos juegan de dos a ocho, y Marge puede ser una, así que no necesitas a nadie más.

help-story = La historia
help-story-of-box = Nadie sabe quién construyó la primera caja. En los pubs se la atribuyen a los marineros y pescadores de Normandía, que necesitaban un juego que no resbalara de la mesa. A mediados del siglo pasado ya tenía su sitio en las barras inglesas, donde se sigue jugando.
help-story-of-marge = Marge ocupa la mesa del rincón desde 1962. Juega a la perfección y solo ve lo mismo que tú. Los dados se sellan antes de la primera jugada, y puedes comprobarlos después: elige Sello en el resultado, o Comprobar el sello en el menú Juego.

tips-heading = Consejos, calculados con exactitud
tips-about-shares = Con cifras se juega a ganar la ronda, así que estos números son tu porcentaje de rondas cuando abres contra alguien que juega a la perfección. Un empate cuenta la mitad.
tips-big-first-title = Primero las grandes, casi siempre
tips-big-first =
    { $unit ->
        [points] La ficha más alta es la correcta en el { $share } de las posiciones en que importa. Pero aquí { $best } aventaja a { $tempting } en { $cost } puntos.
       *[share] La ficha más alta es la correcta en el { $share } de las posiciones en que importa. Pero aquí { $best } gana el { $bestShare } de las rondas, y { $tempting }, solo el { $temptingShare }.
    }
tips-small-tiles-title = Las pequeñas te dejan opciones
tips-small-tiles-points = Si empiezas sacando { $roll } y bajas el { $roll }, tu promedio es { $kept }. Si bajas { $small }, es { $spent }.
tips-small-tiles-share = Si empiezas sacando { $roll } y bajas el { $roll }, ganas el { $kept } de las rondas. Si bajas { $small }, ganas el { $spent }.
tips-one-die-title = Un dado, solo con la caja casi vacía
tips-one-die =
    { $unit ->
        [points] Se puede tirar un dado en { $allowed } posiciones. Da mejor promedio en { $better } de ellas, y nunca cuando las fichas en pie suman más de { $mostOpen }.
       *[share] Se puede tirar un dado en { $allowed } posiciones. Da más opciones en { $better } de ellas, y nunca cuando las fichas en pie suman más de { $mostOpen }.
    }
tips-no-harm-title = El dado único no perjudica
tips-never-two-title = Un solo dado complica la caja
tips-compulsory-is-best = Un solo dado es obligatorio en { $allowed } posiciones, y en todas es lo que elegiría el juego perfecto.
tips-compulsory = Un solo dado es obligatorio en { $allowed } posiciones, y solo sería la mejor opción en { $better }.
tips-keep-two-dice-title = Una ficha grande te guarda los dos dados
tips-keep-two-dice =
    { $unit ->
        [points] Así que no corras a bajar tu última ficha mayor que 6: aquí { $best } aventaja a { $tempting } en { $cost } puntos.
       *[share] Así que no corras a bajar tu última ficha mayor que 6: aquí { $best } gana el { $bestShare } de las rondas, y { $tempting }, solo el { $temptingShare }.
    }
tips-match-title = En un duelo, bate un solo número
tips-match = El solitario premia un promedio bajo; el duelo, no.
tips-match-example = Aquí { $tempting } da el mejor promedio y gana el { $temptingShare } de estas rondas, pero { $best } gana el { $bestShare }, contando el empate como la mitad.
tips-digits-title = Con cifras, cada ficha cuenta
tips-digits =
    { $unit ->
        [points] Menos fichas en pie siempre dan menos puntos, sean las que sean. Aquí { $best } aventaja en { $cost } puntos a { $tempting }, que sería lo correcto si se sumaran.
       *[share] Menos fichas en pie siempre dan menos puntos, sean las que sean. Aquí { $best } gana el { $bestShare } de las rondas, y { $tempting }, solo el { $temptingShare }, aunque sería lo correcto si se sumaran.
    }

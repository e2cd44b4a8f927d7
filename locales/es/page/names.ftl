seat-owner = Tú
seat-owner-aliases = Tú, Tu, Yo, Vos, Usted
seat-friend-tag = (visita)
seat-others = { $count } más
seat-box =
    { $who ->
        [you] Tu caja
       *[other] Caja de { $name }
    }

mode-solo = Solitario
mode-match = Contra Marge
mode-friends = Amigos
game-against = Contra { $name }
game-daily = Caja del día
game-challenge = Reto
game-dice-late = Con retraso
game-dice-given = Código elegido
game-dice-own = Dados propios

format-name-totals =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
format-name-rounds =
    { $wins ->
        [one] A { $wins } victoria
       *[other] A { $wins } victorias
    }
format-name-outright = A { $wins }, cierre directo
format-name-pub-round = Mano de pub
format-name-knockout = Fuera con { $limit }

format-kind-totals = Totales
format-kind-rounds = Rondas
format-kind-knockout = Eliminación
format-explained-totals =
    { $rounds ->
        [1] Una mano por persona, y gana quien haga menos puntos.
       *[other] { $rounds } rondas por persona, y gana el total más bajo.
    }
format-explained-rounds =
    { $wins ->
        [1] Gana quien haga menos puntos. Si hay empate, se repite la ronda.
       *[other] Quien hace menos puntos se lleva la ronda. Gana quien llegue a { $wins }.
    }
format-explained-knockout = Si acabas una ronda con un total de { $limit } o más, quedas fuera. Gana quien quede al final.

rules-name-classic = Reglas clásicas
rules-name-little = La cajita
rules-name-tiles = { $tiles } fichas
rules-name-digits = Puntos en cifras
rules-name-with-dice =
    { $oneDie ->
        [total] { $box }, un dado con 6 o menos
        [never] { $box }, siempre dos dados
        [tiles-forced] { $box }, un dado obligatorio
       *[total-forced] { $box }, un dado obligatorio con 6 o menos
    }

rules-one-die-tiles = Cuando no quede en pie ninguna ficha mayor que 6, puedes elegir uno o dos dados en cada tirada.
rules-one-die-total = Cuando las fichas en pie sumen 6 o menos, puedes elegir uno o dos dados en cada tirada.
rules-one-die-never = Siempre se tiran dos dados, por pocas fichas que queden.
rules-one-die-tiles-forced = Cuando no quede en pie ninguna ficha mayor que 6, se tira siempre un solo dado.
rules-one-die-total-forced = Cuando las fichas en pie sumen 6 o menos, se tira siempre un solo dado.
rules-one-die-little-tiles = En la cajita puedes elegir uno o dos dados en cada tirada.
rules-one-die-little-tiles-forced = En esta cajita se tira siempre un solo dado.

choice-dice-title =
    { $dice ->
        [1] Un dado
       *[2] Dos dados
    }
choice-dice-quoted =
    { $dice ->
        [1] un dado
       *[2] dos dados
    }

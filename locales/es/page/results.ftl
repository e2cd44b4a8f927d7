result-name = Resultado
result-copy = Copiar resultado
result-league = Clasificación

verdict-solo = Cinco rondas jugadas
verdict-solo-won = Mejor que Marge
verdict-solo-tied = Empate con Marge
verdict-solo-lost = A { $gap } de Marge
verdict-match =
    { $who ->
        [you] Ganas el duelo
       *[other] { $name } gana el duelo
    }
verdict-winner = Gana { $name }
verdict-winners =
    { $count ->
        [2] Ganan { $names }
       *[other] Ganan { $count } personas
    }
verdict-all-win = Gana todo el mundo
verdict-shared = Victoria compartida
verdict-par-won = { $gap } bajo par, con suerte
verdict-par-tied = Par: empate con Marge
verdict-par-lost = { $gap } sobre par
verdict-rival-won = Le ganaste a { $name }
verdict-rival-tied = Empataste con { $name }
verdict-rival-lost = Te ganó { $name }
verdict-challenge-won = Reto ganado
verdict-challenge-tied = Reto empatado
verdict-challenge-lost = Reto perdido

result-total = Total: { $total }
result-total-to-par = Total: { $total }, contra su { $par } con estos dados
result-total-to-rival =
    { $who ->
        [rival] Total: { $total }, contra el { $theirs } de tu rival
       *[other] Total: { $total }, contra el { $theirs } de { $name }
    }
result-first-to = Llegó antes a { $wins } victorias
result-with-shut-box = Con la caja cerrada
result-with-score = Con una puntuación de { $score }

result-reason-totals =
    { $rounds ->
        [1] La puntuación más baja en una ronda.
       *[other] El total más bajo en { $rounds } rondas.
    }
result-reason-rounds =
    { $wins ->
        [1] La puntuación más baja de la ronda.
       *[other] Llegó antes que nadie a { $wins } rondas.
    }
result-reason-last-in = No queda nadie más por debajo de { $limit }.
result-reason-last-out = El total más bajo de quienes cayeron al final.

placing-no-turn = Sin turno
placing-score = Puntos: { $score }
placing-won =
    { $wins ->
        [one] { $wins } ganada
       *[other] { $wins } ganadas
    }
placing-total = Total: { $total }
placing-out = Fuera en la ronda { $round }

result-best-total = ¡Nuevo récord personal! El anterior era { $previous }.
result-best-streak = Nuevo récord personal: ¡{ $matches } duelos ganados seguidos!
result-rival-won = Batiste el { $target } de { $name }.
result-rival-tied = Empataste a { $target } con { $name }.
result-rival-lost = Te ganó { $name }, con { $target }.
result-challenge-won = Batiste el reto de { $target }.
result-challenge-tied = Igualaste el reto de { $target }.
result-challenge-lost = El reto de { $target } sigue en pie.
result-par-record = Días al par o mejor: { $atPar } de { $days }.
result-streak =
    { $days ->
        [one] Racha: { $days } día.
       *[other] Racha: { $days } días.
    }
result-late = Jugada con retraso: no cuenta para la racha.

summary-heading = Cómo acabó
summary-turned-on-tiles =
    { $who ->
        [you] Se decidió en la ronda { $round }, cuando elegiste { $made } y lo mejor era { $best }.
       *[other] Se decidió en la ronda { $round }, cuando { $name } eligió { $made } y lo mejor era { $best }.
    }
summary-turned-on-dice =
    { $who ->
        [you]
            { $dice ->
                [1] Se decidió en la ronda { $round }, cuando elegiste un dado y lo mejor era tirar dos.
               *[2] Se decidió en la ronda { $round }, cuando elegiste dos dados y lo mejor era tirar uno.
            }
       *[other]
            { $dice ->
                [1] Se decidió en la ronda { $round }, cuando { $name } eligió un dado y lo mejor era tirar dos.
               *[2] Se decidió en la ronda { $round }, cuando { $name } eligió dos dados y lo mejor era tirar uno.
            }
    }
summary-turned-lucky =
    { $who ->
        [you] Se decidió en la ronda { $round }, con tu afortunado { $roll }.
       *[other] Se decidió en la ronda { $round }, con el afortunado { $roll } de { $name }.
    }
summary-turned-stuck =
    { $who ->
        [you] Se decidió en la ronda { $round }, cuando un { $roll } te dejó sin jugada.
       *[other] Se decidió en la ronda { $round }, cuando un { $roll } dejó a { $name } sin jugada.
    }
summary-turned-awkward =
    { $who ->
        [you] Se decidió en la ronda { $round }, con tu inoportuno { $roll }.
       *[other] Se decidió en la ronda { $round }, con el inoportuno { $roll } de { $name }.
    }
summary-rivalry =
    { $who ->
        [he] El balance de duelos es de { $won } para ti y { $lost } para él.
       *[other] El balance de duelos es de { $won } para ti y { $lost } para ella.
    }
summary-rivalry-mood =
    { $who ->
        [he] Con este humor, el balance de duelos es de { $won } para ti y { $lost } para él.
       *[other] Con este humor, el balance de duelos es de { $won } para ti y { $lost } para ella.
    }
summary-rivalry-rules =
    { $who ->
        [he] Con estas reglas, el balance de duelos es de { $won } para ti y { $lost } para él.
       *[other] Con estas reglas, el balance de duelos es de { $won } para ti y { $lost } para ella.
    }
summary-rivalry-mood-and-rules =
    { $who ->
        [he] Con este humor y estas reglas, el balance de duelos es de { $won } para ti y { $lost } para él.
       *[other] Con este humor y estas reglas, el balance de duelos es de { $won } para ti y { $lost } para ella.
    }
summary-best-total = Es tu récord personal. Tu segunda mejor marca es { $previous }.
summary-best-streak = Con este fueron { $matches } duelos ganados seguidos, tu récord personal.
summary-best-so-far = Tu récord es { $total }.
summary-helped =
    { $choices ->
        [one] Tuviste ayuda en { $choices } decisión.
       *[other] Tuviste ayuda en { $choices } decisiones.
    }
summary-helped-no-best =
    { $choices ->
        [one] Con ayuda en { $choices } decisión, no vale como récord personal.
       *[other] Con ayuda en { $choices } decisiones, no vale como récord personal.
    }
summary-help-without-choice = La ayuda solo apareció cuando no había nada que elegir, así que cuenta como sin ayuda.

cup-name = Copa del Estuario
cup-resume-from-home = Seguir en la Copa
cup-to-win = Seis encuentros
cup-to-win-again = Gánala otra vez
cup-stage = Rival { $place } de { $ties }
cup-stage-final = La final

cup-tie = Copa del Estuario · Contra { $name }
cup-harder-tie = Copa del Estuario difícil · Contra { $name }
cup-final = Copa del Estuario · La final
cup-harder-final = Copa del Estuario difícil · La final

cup-verdict-lost = { $name } gana el encuentro
cup-verdict-helped = Con ayuda no se pasa
cup-verdict-final = Ganas la final
cup-verdict-level = Empatas, y pasas
cup-verdict-through = Te clasificas

cup-result-lost = Derrota: { $total } contra { $theirs } de { $name }
cup-result-helped = No cuenta: { $total } contra { $theirs } de { $name }
cup-result-level = Superado: empate a { $total } con { $name }
cup-result-through = Superado: { $total } contra { $theirs } de { $name }

cup-draw = El cuadro
cup-welcome = Marge ha invitado a cinco viejos rivales, cada cual tal como mejor lo recuerda.
cup-terms = Cada encuentro son cinco rondas con los mismos dados, y te basta empatar para pasar.
cup-harder-terms = En la Copa difícil todos han practicado, y tú no tienes pistas, pronóstico ni tutor.
cup-house-rule = Regla de la casa:
cup-resume = Seguir el encuentro
cup-restart = Empezar de nuevo
cup-totals = { $total }–{ $theirs }
cup-passed = Superado, { $total } a { $theirs }
cup-next = Siguiente
cup-under-way = En curso
cup-won = Ganaste la Copa del Estuario
cup-won-harder = Ganaste la Copa difícil
cup-presentation = La Copa va al estante, y tu nombre, al cuadro de honor. En oro, cielo. Lo pinté yo misma.
cup-harder-presentation = Y sin una palabra de ayuda de nadie. Le puse una estrella a tu nombre.
cup-play-harder = Jugar la Copa difícil
cup-board = Palmarés
cup-you = Tú
cup-sign = Poner tu nombre
cup-harder-cups =
    { $cups ->
        [one] Ganó la Copa difícil una vez
       *[other] Ganó la Copa difícil { $cups } veces
    }

tie-next = Siguiente rival
tie-collect = Recibir la Copa
tie-cup-won = La Copa del Estuario es tuya.
tie-speaks = { $name }:
tie-says = { $name } dice: { $remark }
tie-playing = { $name } tiene los mismos dados.

lapse-one-die =
    { $count ->
        [one] Con el { $tiles } en pie, { $name } tiró un dado en vez de dos.
       *[other] Con { $tiles } en pie, { $name } tiró un dado en vez de dos.
    }
lapse-two-dice =
    { $count ->
        [one] Con el { $tiles } en pie, { $name } tiró dos dados en vez de uno.
       *[other] Con { $tiles } en pie, { $name } tiró dos dados en vez de uno.
    }
lapse-tiles = Al sacar { $roll }, { $name } bajó { $made } en vez de { $best }.
lapse-free = Esta vez dio igual.
lapse-cost =
    { $points ->
        [one] La manía le costó { $points } punto.
       *[other] La manía le costó { $points } puntos.
    }
lapse-saved =
    { $points ->
        [one] Por pura suerte, le ahorró { $points } punto.
       *[other] Por pura suerte, le ahorró { $points } puntos.
    }
lapse-round = Ronda { $round }.
lapse-total =
    { $points ->
        [one] En total, le costó { $points } punto.
       *[other] En total, le costó { $points } puntos.
    }
lapse-none = { $name } jugó estos dados a la perfección.

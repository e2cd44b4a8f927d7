mats-title = Posavasos
mats-count = { $earned } de { $all }
mats-unread = No se pudieron leer los posavasos
mats-retry = Reintentar

mats-row-first-evenings = Primeras veladas
mats-row-against-marge = Ganados a Marge
mats-row-good-head = Buena cabeza
mats-row-long-game = A largo plazo
mats-row-regulars = Habituales
mats-row-puzzlers = Ingenio

mats-new-tag = Nuevo
mats-is-new = Es nuevo.
mats-earned-on = Ganado el { $date }.
mats-not-earned = Aún por ganar.
mats-see-game = Ver la partida
mats-fair-only = No vale con la cajita, un código de caja, la caja del día, dados de verdad ni ayuda.
mats-not-little = No vale con la cajita.

mats-near-moods-so-far = Llevas { $reached } de { $goal } humores.
mats-near-games-so-far = Llevas { $reached } de { $goal } partidas.
mats-near-boxes-so-far = Llevas { $reached } de { $goal } cajas.
mats-near-matches-so-far = Llevas { $reached } de { $goal } duelos.
mats-near-days-so-far = Llevas { $reached } de { $goal } días.
mats-near-golds-so-far = Llevas { $reached } de { $goal } oros.
mats-near-rounds-at-best = Tu mejor marca: { $reached } de { $goal } rondas.
mats-near-rounds-unanswered-at-best = Tu mejor marca: { $reached } de { $goal } rondas antes de que ella ganara una.
mats-near-rounds-won-back-at-best = Tu mejor marca: { $reached } de { $goal } rondas remontadas.
mats-near-matches-running-at-best = Tu mejor marca: { $reached } de { $goal } seguidos.
mats-near-boxes-at-best = Tu mejor marca: { $reached } de { $goal } cajas.
mats-near-days-at-best = Tu mejor marca: { $reached } de { $goal } días.
mats-near-lowest-round = Tu ronda más baja es de { $reached }.
mats-near-lowest-decider = Tu ronda más baja para ganar un duelo es de { $reached }.
mats-near-lowest-total = Tu mejor total es { $reached }.
mats-near-fewest-slips =
    { $reached ->
        [one] Has estado a una decisión de lograrlo.
       *[other] Has estado a { $reached } decisiones de lograrlo.
    }

mats-news-named =
    { $mats ->
        [one] Un posavasos nuevo: { $names }
       *[other] Posavasos nuevos: { $names }
    }
mats-news-counted = { $mats } posavasos nuevos

mats-earned-by-game = Esta partida te dio el posavasos «{ $name }», el { $date }.
mats-earned-by-rounds =
    { $count ->
        [one] La ronda { $rounds } de esta partida te dio el posavasos «{ $name }», el { $date }.
       *[other] Las rondas { $rounds } de esta partida te dieron el posavasos «{ $name }», el { $date }.
    }

finish-title = Tu caja
finish-needs = Gana «{ $mat }»
finish-part-wood = Madera
finish-part-baize = Tapete
finish-part-dice = Dados

finish-walnut = Nogal
finish-walnut-unlocks = Desbloquea la caja de nogal.
finish-walnut-use = Usar la caja de nogal
finish-oak = Roble
finish-oak-unlocks = Desbloquea la caja de roble.
finish-oak-use = Usar la caja de roble
finish-mahogany = Caoba
finish-mahogany-unlocks = Desbloquea la caja de caoba.
finish-mahogany-use = Usar la caja de caoba
finish-ebony = Ébano
finish-ebony-unlocks = Desbloquea la caja de ébano.
finish-ebony-use = Usar la caja de ébano
finish-green = Verde
finish-green-unlocks = Desbloquea el tapete verde.
finish-green-use = Usar el tapete verde
finish-blue = Azul
finish-blue-unlocks = Desbloquea el tapete azul.
finish-blue-use = Usar el tapete azul
finish-heather = Malva
finish-heather-unlocks = Desbloquea el tapete malva.
finish-heather-use = Usar el tapete malva
finish-bone = Hueso
finish-bone-unlocks = Desbloquea los dados de hueso.
finish-bone-use = Usar los dados de hueso
finish-amber = Ámbar
finish-amber-unlocks = Desbloquea los dados de ámbar.
finish-amber-use = Usar los dados de ámbar
finish-jet = Azabache
finish-jet-unlocks = Desbloquea los dados de azabache.
finish-jet-use = Usar los dados de azabache

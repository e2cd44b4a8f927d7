own-sums-stuck = No hay jugada
own-sums-count = Contar
own-sums-give-score = Decir mis puntos

own-sums-rolled-one = Tiras un dado: { $face }.
own-sums-rolled-two = Sacas { $first } y { $second }.
own-sums-to-shut = ¿Qué fichas suman lo mismo?
own-sums-or-stuck = ¿O no hay jugada?
own-sums-picked =
    { $count ->
        [0] No has elegido ninguna ficha.
        [one] Elegiste el { $tiles }.
       *[other] Elegiste { $tiles }.
    }
own-sums-rightly-stuck = Eso es: no hay jugada.
own-sums-to-score = Ahora calcula tus puntos.
own-sums-right = ¡Muy bien!
own-sums-second-go = Prueba otra vez.
own-sums-not-stuck = Mira otra vez: sí se puede.
own-sums-wrong-score = Casi, pero no es { $score }.
own-sums-wrong-tiles =
    { $count ->
        [one] Casi, pero con el { $tiles } no sale.
       *[other] Casi, pero con { $tiles } no sale.
    }

own-score-heading = ¿Cuántos puntos tienes?
own-score-one-tile = Solo queda una ficha.
own-score-task-sum = Suma tus fichas.
own-score-task-digits = Lee tus fichas como un número largo.
own-score-not-a-score = Primero escribe tus puntos con los números.
own-score-count = Ayúdame a contar
own-score-answer = ¡Ya está!
own-score-field = Tus puntos
own-score-keypad = Números
own-score-rub-out = Borrar
own-score-entered = Escribiste { $typed }.
own-score-nothing-entered = Todavía no has escrito nada.

counting-heading = Vamos a contar
counting-digits-heading = Vamos a leerlo
counting-die = Un dado con { $amount }: { $numbers }.
counting-tile = Ficha { $amount }: { $numbers }.
counting-dice-make =
    { $count ->
        [one] El dado marca { $roll }.
       *[other] Los dados suman { $roll }.
    }
counting-tiles-made =
    { $count ->
        [one] Tu ficha valía { $amount }.
       *[other] Tus fichas sumaban { $amount }.
    }
counting-a-way = Hay una forma de sumar { $roll }. ¿La encuentras?
counting-no-way = Con tus fichas no se puede sumar { $roll }, así que no hay jugada.
counting-score = Te anotas { $score }.
counting-read =
    { $count ->
        [one] La ficha { $tiles } se lee { $score }.
       *[other] Una junto a otra, las fichas { $tiles } se leen { $score }.
    }
counting-find = Voy a buscarla
counting-chalk = Anotar { $score }

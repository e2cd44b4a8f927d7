tales-ask = Oír una historia
tales-heading = { $title }, { $year }
tales-aloud = Marge recuerda { $year }. { $title }. { $text }
tales-waiting = Marge tiene una historia que contar.

tales-title = Historias de Marge
tales-contents = Índice
tales-earlier = Anterior
tales-later = Siguiente
tales-place = { $place } de { $count }
tales-to-come =
    { $count ->
        [one] Queda una más, tras tu próximo duelo con ella.
       *[other] Quedan { $count } más, una tras cada duelo con ella.
    }
tales-all-told = Y esa es toda la historia.
tales-rest-wait = Eso es todo por ahora. Marge guarda el resto para cuando seas mayor.
tales-none-yet = Aún no ha contado nada
tales-invitation = Marge ocupa la mesa del rincón desde 1962, y se le han escapado pocas cosas. Termina un duelo con ella, ganes o pierdas, y te contará un poco. Cada historia se guarda aquí.
tales-play = Jugar con Marge
tales-unread = No se pudo consultar qué historias has oído
tales-retry = Reintentar

practice-title = Práctica
practice-sheet = Ejercicio
practice-heading-said = { $heading }.
practice-place = { $place } de { $all }
practice-from-game = De tu partida del { $day }
practice-comes-back = Un error vuelve a salir hasta que lo aciertes otro día.
practice-unread = No se pudieron leer tus errores.
practice-unsaved = Esa respuesta no se guardó.
practice-ask-dice = ¿Un dado o dos?
practice-ask-tiles = Sacaste { $roll }. ¿Qué fichas bajas?
practice-open-tiles = En pie: { $tiles }.
practice-right = Correcto.
practice-none-better = No hay nada mejor.
practice-wrong = No del todo.
practice-best =
    { $choice ->
        [one-die] Lo mejor es tirar un dado.
        [two-dice] Lo mejor es tirar dos dados.
       *[tiles] Lo mejor es { $tiles }.
    }
practice-tally =
    { $right ->
        [one] { $right } acierto de { $all }
       *[other] { $right } aciertos de { $all }
    }
practice-faultless = Ni Marge lo habría hecho mejor.
practice-to-remember = Para recordar en tu próxima partida:

practice-go-again = Reintentar
practice-go-next = Siguiente
practice-go-ending = Terminar
practice-more = Cinco más
practice-done = Listo

practice-advice-few-tiles = Baja tan pocas fichas como puedas.
practice-advice-big-tile = Quítate una ficha grande cuando la tirada lo permita.
practice-advice-common-rolls = Mira qué tiradas podrán sumar las demás fichas.
practice-advice-dice = Piensa si a lo que queda le conviene un dado o dos.
practice-advice-target = Cuenta las tiradas que te dejan por debajo de la marca que batir.
practice-advice-handy-tiles = Guarda las fichas que entran en muchas tiradas.
practice-advice-digits = Con cifras, mira qué número formarán las fichas en pie.
practice-advice-other = Algunas decisiones dependen de tiradas más lejanas.

course-title = El cursillo
course-take = Hacer el cursillo
course-offer = Cinco ideas, probadas en la caja, acercan a cualquier principiante al juego perfecto.
course-place = Idea { $idea } de { $ideas } · Ejercicio { $attempt } de { $attempts }
course-ending = Ese es todo el cursillo
course-worth = En la caja clásica, con estas cinco ideas te quedas a menos de una décima de punto por ronda del juego perfecto.

course-few-tiles = Baja tan pocas fichas como puedas
course-few-tiles-teaching = Una ficha es mejor que dos, y dos, mejor que tres. Cada una que guardas ayuda a sumar otra tirada.
course-big-tile = Luego, busca la más grande
course-big-tile-teaching = Entre las jugadas que bajan menos fichas, elige la que tenga la más grande. Cuesta quitarse las grandes.
course-common-rolls = Que puedas sumar 6, 7 y 8
course-common-rolls-teaching = Son las tiradas más comunes. Si una jugada permite sumar más de ellas que las demás, elígela, sean cuales sean sus fichas.
course-dice = Deja el dado único para el final
course-dice-teaching = Sigue con dos dados hasta que las fichas en pie sumen 6 o menos. Entonces tira uno.
course-target = Apunta a la marca que batir
course-target-teaching = Si la próxima tirada puede dejarte por debajo, elige las fichas y los dados que lo hagan más probable. Esto va antes que todo lo demás.

corrections-failed = No se pudo hacer el cambio

struck-strike = Tachar
struck-put-back = Recuperar
struck-put-back-game = Recuperar la partida del { $when }
struck-count =
    { $games ->
        [one] { $games } partida tachada
       *[other] { $games } partidas tachadas
    }
struck-heading = Tachadas
struck-note = Estas partidas no entran en ninguna cifra ni exportación, sean cuales sean los filtros. No se pierde nada de ellas.
struck-other-way = Otra versión de la partida
struck-about-game = Esta partida está tachada, así que no entra en ninguna cifra ni exportación.
struck-about-other-way = Esta partida se siguió en dos lugares, y cuenta la otra versión. Si recuperas esta, contará en su lugar.
struck-done = Partida tachada. Puedes recuperarla desde Historial.
struck-undone = Partida recuperada.
corrections-given = Ahora la partida es de { $name }.

renaming-open = Cambiar un nombre…
renaming-heading = Cambiar el nombre de alguien
renaming-friend = Persona
renaming-name = Nombre nuevo
renaming-note = Cambia en todas sus partidas. Para unir dos formas de escribirlo, ponle a una el nombre de la otra.
renaming-unchanged = Ya se llama así.
renaming-empty = Escribe su nuevo nombre.
renaming-rename = Cambiar
renaming-cancel = Cancelar
renaming-list = Nombres cambiados
renaming-made = { $from } ahora es { $to }.
renaming-undo = Deshacer
renaming-undo-of = Deshacer el cambio de nombre de { $name }
renaming-undone = { $name } vuelve a tener su nombre.
renaming-join-heading = ¿Unir a { $from } con { $to }?
renaming-join-body = Todas las partidas de { $from } contarán como de { $to }, salvo aquellas en que figuren los dos nombres. Puedes deshacerlo cuando quieras.
renaming-join-yes = Unir

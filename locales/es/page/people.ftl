person-first-unnamed = Persona 1
person-unnamed = Alguien

people-heading = Quién juega
people-door = Quién juega: { $name }
people-playing-now = Juega { $name }.

people-add = Añadir a alguien
people-add-name = Nombre
people-add-name-note = Tendrá sus propias partidas, estadísticas y ajustes.
people-add-own-name = ¿Y cómo quieres que te llame Marge?
people-add-own-name-note = Las partidas jugadas siguen siendo tuyas. Puedes dejar esto para luego.
people-add-confirm = Añadir
people-added = Se añadió a { $name }.
people-child = Modo infantil
people-child-detail = Un juego más suave, y Marge cuida sus palabras.

people-name-empty-name = Escribe un nombre.
people-name-taken = Ya hay alguien con ese nombre. Añade una inicial o usa un apodo.
people-name-unchanged = Ya se llama así.
people-name-full = Ya hay { $most } personas, que es el máximo. Quita a una, o une a dos, para hacer sitio.

people-edit = Renombrar o quitar…
people-edit-heading = Renombrar, unir o quitar
people-edit-alone = Renombrar…
people-edit-alone-heading = Cambia tu nombre
people-edit-person = Persona
people-new-name = Nombre nuevo
people-rename = Renombrar
people-renamed = { $before } ahora es { $after }.

people-join = Unir con…
people-join-note = Para una persona que figura dos veces.
people-join-whom = ¿Quién más es { $name }?
people-join-whom-body = Se conserva el nombre que elijas.
people-join-question = ¿Unir a { $name } con { $into }?
people-join-question-body = Serán una sola persona, llamada { $into }, con todas sus partidas. Podrás deshacer la unión cualquier día.
people-join-yes = Unir
people-join-no = No unir
people-now-one = Ahora son una sola persona
people-now-one-body = { $name } tiene todas las partidas. Para deshacerlo, elige { people-part } donde se cambian los nombres.
people-joined = Se unió a { $name } con { $into }.
people-part = Separar
people-parted = Vuelven a ser dos personas
people-parted-body = Cada una recupera sus partidas.

people-remove = Quitar…
people-remove-note = Sus partidas también se van, tras una copia de seguridad.
people-remove-question = ¿Quitar a { $name }?
people-remove-question-body = Se irán también sus partidas, acertijos, práctica y posavasos. Las partidas entre amigos se conservan.
people-remove-yes = Quitar a { $name }
people-remove-no = No quitar
people-removed = Se quitó a { $name }
people-removed-body = Para que vuelva con sus partidas, restaura la copia anterior al borrado en Tus datos, dentro de Estadísticas.

people-namesake-question = ¿{ $name } es la misma persona?
people-namesake-cause = Una copia de seguridad trajo a otra persona llamada { $name }.
people-namesake-choice = Si es la misma persona, se juntan sus partidas. Si no, la nueva se llamará { $renamed } hasta que le cambies el nombre.
people-namesake-yes = La misma persona
people-namesake-no = Otra persona

people-give = Pasar a…
people-give-question = ¿De quién era la partida?
people-give-question-body = Pasa a su historial y cuenta en sus cifras. Desde allí podrá devolverla.

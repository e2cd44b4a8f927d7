seal-heading = Estos dados se sellaron antes de la primera jugada
seal-real-dice-heading = Estos dados son los tuyos
seal-name = Sello
seal-code = Código de caja
seal-copy-code = Copiar código
seal-real-dice = Esta partida se jugó con dados de verdad, así que no tiene sello ni código de caja.
seal-hidden-code = El código de caja que hay tras este sello se muestra al terminar la partida. Con él puedes comprobar que ninguna tirada dependió de una jugada.
seal-check = Compruébalo con un comando
seal-print-windows = En PowerShell, esto muestra el sello:
seal-print-macos = En Terminal, esto muestra el sello:
seal-print-linux = En una terminal, esto muestra el sello:
seal-print-roll = Cada tirada es el hash de { $recipe }. Esta es la primera:
seal-recipe = código:ronda:asiento:tirada
seal-read-hash = Lee el hash de dos en dos dígitos, saltándote los pares de { $from } a { $to }. Divide cada uno entre 6 y suma 1 al resto: aquí, { $first } y luego { $second }.

code-field-label = Código de caja
code-field-empty = Escribe cualquier palabra, o pega un código, un reto o una respuesta.
code-field-code = «{ $code }» da los mismos dados en cualquier equipo.
code-field-not-solo = Un reto es un solitario. Aquí solo aporta sus dados y sus reglas. { $rules }.
code-field-as-daily = Se juega como la caja de hoy.
code-field-against-daily = Es sobre la caja de hoy, así que se compara con tu propia partida.
code-field-coming-daily = Ojo: es la caja de un día que no ha llegado. Si la juegas ahora, no contará en su día.
code-field-todays-daily = Ojo: es la caja de hoy. Solo cuenta si la empiezas con Caja del día.
challenge-note = Un reto: baja de { $total }. { $rules }.
challenge-note-from = Un reto de { $name }: baja de { $total }. { $rules }.

challenge-without-heading = ¿Jugar sin el reto?
challenge-without-body = Un reto es un solitario: elige Solitario para jugar contra su { $total }. Esta partida solo tomaría sus dados y sus reglas ({ $rules }).
challenge-without-yes = Jugar sin él
challenge-drop-heading = ¿Descartar el reto?
challenge-drop-body = Tienes uno esperando su primera tirada, y puedes jugarlo desde Inicio. Si lo descartas, podrás volver a pegarlo más tarde.
challenge-drop-yes = Descartar y empezar
challenge-drop-no = Conservarlo
abandon-game-heading = ¿Abandonar tu partida?
abandon-game-body = Tienes una sin terminar, que puedes seguir desde Inicio. Si la abandonas, sus rondas terminadas siguen contando.
abandon-match-heading = ¿Abandonar tu duelo?
abandon-match-body = Tienes uno sin terminar, que puedes seguir desde Inicio. Si lo abandonas, sus rondas terminadas siguen contando. No es victoria ni derrota, pero corta una racha de victorias.
abandon-tie-heading = ¿Abandonar tu encuentro?
abandon-tie-body = Sus rondas terminadas siguen contando, y conservas tu lugar en la Copa. El próximo será con dados nuevos.
abandon-yes = Abandonar y empezar
abandon-no = No abandonar
game-unopened = No se pudo abrir esa partida

sending-copy-challenge = Copiar reto
sending-copy-reply = Copiar respuesta
sending-from = de { $name }
sending-add-name = Poner tu nombre
sending-change-name = Cambiar tu firma
sending-heading = ¿De parte de quién?
sending-name = Tu nombre
sending-note = Quien lo reciba lo verá junto a tus puntos. Déjalo vacío para no firmar.
sending-copy = Copiar

replies-heading = { $count } respuestas
reply-won = Ganaste
reply-tied = Hay empate
reply-lost = Ganó tu rival
reply-scores =
    { $named ->
        [yes] Tú hiciste { $total }, y { $name } hizo { $theirs } con los mismos dados.
       *[no] Tú hiciste { $total }, y tu rival hizo { $theirs } con los mismos dados.
    }
reply-sender-won =
    { $named ->
        [yes] { $sender } le ganó a { $name }
       *[no] Ganó { $sender }
    }
reply-sender-tied =
    { $named ->
        [yes] { $sender } empató con { $name }
       *[no] Hay empate
    }
reply-sender-lost =
    { $named ->
        [yes] { $name } le ganó a { $sender }
       *[no] Perdió { $sender }
    }
reply-sender-scores = Esta respuesta es a una partida de { $sender }, y va a su historial. Trae un total de { $theirs }, contra el { $total } de { $sender }.
reply-repeat-same = Este resultado ya estaba en la pizarra, y cuenta una sola vez.
reply-repeat-second-go = Esta respuesta es de un segundo intento con esos dados, así que vale la primera.
reply-struck = Esa partida está tachada, así que solo cuenta si se recupera.
reply-unread = No se pudo comprobar la respuesta
reply-own-heading = Esa respuesta es la tuya
reply-own-body = Envíasela a quien te retó, para que la pegue.
reply-no-game-heading = Esa respuesta es a otra partida
reply-no-game-scores =
    { $named ->
        [yes] { $name } hizo { $theirs }, contra un reto de { $total }.
       *[no] Quien la escribió hizo { $theirs }, contra un reto de { $total }.
    }
reply-no-game-body = No tienes ninguna partida con ese total y esos dados. Puede que sea de otra persona, que esté en otro equipo o que se haya borrado.

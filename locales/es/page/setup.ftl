setup-title = Más formas de jugar
setup-start = Empezar

setup-options = Opciones
setup-options-detail = Participantes, reglas y dados
setup-use-code = Usar un código
setup-use-code-detail = Los dados de otra persona
setup-usual = Lo de siempre

setup-named-games = Juegos con nombre
named-game-classic = Clásico
named-game-classic-detail = Nueve fichas; gana quien suma menos.
named-game-little-box = { rules-name-little }
named-game-little-box-detail = Seis fichas. Se cierra una de cada cinco.
named-game-pub-round = { format-name-pub-round }
named-game-pub-round-detail = Una sola mano. Quien cierra, gana.
named-game-out-at-45 = Fuera con 45
named-game-out-at-45-detail = Si llegas a 45, quedas fuera.
named-game-say-what-you-see = Di lo que ves
named-game-say-what-you-see-detail = Dejas 1, 2 y 5, y te anotas 125.
named-game-full-house = Lleno total
named-game-full-house-detail = Doce fichas, y difícil de cerrar.

setup-mode = Partida
setup-solo-explained = Cinco rondas por tu cuenta, en busca del total más bajo.
setup-match-explained = Quien hace menos puntos se lleva la ronda. Gana quien llegue a tres.
setup-own-dice-detail = Tira dados de verdad y anota lo que salga.
setup-challenge-rules = El reto fija las reglas.
setup-format = Formato
setup-length = Duración
setup-outright = Cerrar la caja gana en el acto

setup-mood = Cómo juega Marge
setup-mood-sharp = Despierta
setup-mood-chatty = Habladora
setup-mood-sleepy = Dormilona
setup-mood-sharp-detail = En plena forma: nunca se equivoca.
setup-mood-chatty-detail = Distraída con la charla, baja la ficha más grande y pasa a un dado en cuanto puede.
setup-mood-sleepy-detail = Medio dormida, además malgasta las fichas pequeñas en tiradas pequeñas.
setup-mood-share = Con juego perfecto se le ganan unas { $rounds } rondas de cada 100, contando el empate como la mitad.
setup-mood-fair-dice = Su humor nunca afecta a los dados.

rules-field-tiles = Fichas
rules-field-scoring = Puntuación
rules-field-scoring-sum = Suma
rules-field-scoring-digits = Cifras
rules-field-one-die = Se permite un dado
rules-field-one-die-tiles = Fichas hasta el 6
rules-field-one-die-total = Total hasta 6
rules-field-one-die-never = Nunca
rules-field-compulsory = Un dado obligatorio

knock-on-marge-sits-in = Este juego necesita compañía, así que Marge tomó asiento. Elige Empezar, o añade a más gente en Opciones.
knock-on-company-sits-in = Este juego es entre amigos, así que tu grupo ya está a la mesa. Basta con una persona y Marge.
knock-on-solo-format = El solitario siempre es de cinco rondas. Para otro formato, elige Amigos: basta con una persona y Marge.
knock-on-match-format = Un duelo siempre es a tres victorias. Para jugar con ella en otro formato, elige Amigos y dale un asiento.
knock-on-friends-keep-format = Entre amigos se mantiene el último formato elegido.
knock-on-digits-need-nine = Las cifras requieren nueve fichas, así que ahora la caja tiene nueve.
knock-on-digits-need-rounds = Las cifras nunca se suman, así que ahora el formato es Rondas.
knock-on-digits-need-a-rival = Las cifras nunca se suman como en el solitario, así que ahora juegas contra Marge.
knock-on-other-box-needs-sum = Las cifras requieren nueve fichas, así que ahora se puntúa con la suma.
knock-on-totals-need-sum = Con cifras solo se juega por Rondas, así que ahora se puntúa con la suma.
knock-on-solo-needs-sum = El solitario suma sus rondas, así que ahora se puntúa con la suma.

code-dialog-heading = Un código de caja o un reto

friends-dialog-heading = ¿Quiénes juegan?
friends-dialog-game =
    { $rounds ->
        [1] Cada cual juega una ronda, y gana quien haga menos puntos.
       *[other] Cada cual juega { $rounds } rondas, y gana el total más bajo.
    }
line-up-label = Asientos, en orden de juego
line-up-household = La gente de casa
line-up-marge = Marge
line-up-player = Persona { $seat }
line-up-optional-name = Tu nombre, si quieres
line-up-unnamed = Aspirante
line-up-add-player = Añadir a alguien
line-up-add-marge = Añadir a Marge
line-up-full = En la mesa caben ocho.

line-up-player-up = Subir a la persona { $seat }
line-up-player-down = Bajar a la persona { $seat }
line-up-player-remove = Quitar a la persona { $seat }
line-up-marge-up = Subir a Marge
line-up-marge-down = Bajar a Marge
line-up-marge-remove = Quitar a Marge

table-name = La mesa

table-hint = Pista
table-odds = Pronóstico
table-calendar = Calendario
table-take-back = Retroceder

table-next-throwing = Tirando…
table-next-to-enter = Confirmar
table-next-hurry = Acelerar a { $name }
table-next-handover = Continuar
table-next-round-over = Siguiente ronda
table-next-result = Jugar otra vez

table-face = Cara { $face }
table-undo = Deshacer
table-hint-news = Pista: { $advice }.

table-box-shut = ¡Caja cerrada!
table-nothing-standing = Ni una ficha en pie.
table-nth-shut-box =
    { $count ->
        [1] Tu primera caja cerrada.
       *[other] Tu { $count }.ª caja cerrada.
    }

odds-now =
    { $who ->
        [you] Tu pronóstico
       *[other] { $name }: pronóstico
    }
odds-next =
    { $who ->
        [you] Tu próxima caja
       *[other] { $name }: próxima caja
    }
odds-fits = Habrá jugada
odds-either-fits = Con 1 / 2 dados
odds-shut = Cerrar la caja
odds-tie-with = Igualar a { $name }
odds-tie = Empatar
odds-value-points = Puntos esperados
odds-value-share = Ganar (empate ½)

tutor-heading = Un consejo del tutor
tutor-better = Hay una opción mejor.
tutor-play = Seguir así
tutor-show = Ver cuál
tutor-think = Pensarlo mejor

help-warning-heading = ¿Jugar esta partida con ayuda?
help-warning-yes = Ayúdame
help-warning-no = Me las arreglo

prompt-to-roll =
    { $who ->
        [you] Te toca tirar.
       *[other] Le toca tirar a { $name }.
    }
prompt-to-roll-one =
    { $who ->
        [you] Te toca: ahora, un solo dado.
       *[other] Le toca a { $name }: ahora, un solo dado.
    }
prompt-choose-dice =
    { $who ->
        [you] Te toca: ¿un dado o dos?
       *[other] Le toca a { $name }: ¿un dado o dos?
    }
prompt-throwing =
    { $who ->
        [you] Tiras…
       *[other] { $name } tira…
    }
prompt-to-shut = Baja fichas que sumen { $roll }.
prompt-rolled = { $name } saca { $roll }.
prompt-lifts = { $name } baja { $tiles }.
prompt-to-enter =
    { $who ->
        [you]
            { $dice ->
                [single] Tira un dado y anota lo que salga.
                [pair] Tira dos dados y anota lo que salga.
               *[either] Tira uno o dos dados y anota lo que salga.
            }
       *[other]
            { $dice ->
                [single] Tira un dado por { $name } y anota lo que salga.
                [pair] Tira dos dados por { $name } y anota lo que salga.
               *[either] Tira uno o dos dados por { $name } y anota lo que salga.
            }
    }

prompt-up-next = Sigue { $name }.
prompt-entered =
    { $count ->
        [0] Aún no has anotado ninguna cara.
       *[other] Anotado: { $faces }.
    }
prompt-score =
    { $scoring ->
        [digits] Las fichas en pie se leen { $score }.
       *[sum] Las fichas en pie suman { $score }.
    }
prompt-score-beats =
    { $scoring ->
        [digits] Las fichas en pie se leen { $score }, que ya le gana a { $target }.
       *[sum] Las fichas en pie suman { $score }, que ya le gana a { $target }.
    }
prompt-score-lowest =
    { $scoring ->
        [digits] Las fichas en pie se leen { $score }: lo más bajo hasta ahora, con { $players } por jugar.
       *[sum] Las fichas en pie suman { $score }: lo más bajo hasta ahora, con { $players } por jugar.
    }
prompt-score-to-beat = La marca que batir es { $score }.

objection-shut-owed = Primero baja fichas que sumen { $roll }. Llevas { $selected }.
objection-answer-owed = Primero elige fichas y dale a Bajar, o di que no hay jugada.
objection-score-owed = Primero di tus puntos.
objection-roll-first = Primero tira los dados.
objection-two-dice-only = Todavía no se puede tirar un solo dado.
objection-opponents-turn = Es el turno de { $name }.
objection-box-finished = No hay nada que tirar: esta caja ya terminó.
objection-enter-faces = Juegas con tus propios dados: anota sus caras.
objection-nothing-to-hint =
    { $dice ->
        [single] Aún no hay nada que elegir. Tira el dado.
       *[other] Aún no hay nada que elegir. Tira los dados.
    }
objection-no-help = En la Copa difícil no hay ayudas.
objection-sealed-dice = Estos dados se sellaron antes de la partida, así que no se puede anular ninguna tirada.
objection-game-over = La partida terminó, así que sus tiradas se quedan.
objection-nothing-to-take-back = No hay ninguna tirada que anular.
objection-no-such-face = Un dado marca de 1 a 6.
objection-wrong-face-count =
    { $dice ->
        [single] Esta tirada es con un dado.
        [pair] Esta tirada es con dos dados.
       *[either] Esta tirada es con uno o dos dados.
    }

lesson-roll = Las fichas que queden en pie son tus puntos, y gana quien haga menos. Tira, y baja fichas que sumen la tirada.
lesson-select = Elige una o varias fichas que sumen la tirada, y dale a Bajar. También sirven las teclas de números.
lesson-stuck =
    { $scoring ->
        [digits] Cuando las fichas en pie no pueden sumar la tirada, la caja termina. Leídas como un solo número, son los puntos.
       *[sum] Cuando las fichas en pie no pueden sumar la tirada, la caja termina. Lo que sumen son los puntos.
    }
lesson-one-die = Ahora puedes elegir uno o dos dados. Uno solo compensa únicamente con la caja casi vacía.
lesson-one-die-always = Siempre puedes tirar un solo dado. Ayuda únicamente con la caja casi vacía.
lesson-one-die-digits = Ahora puedes elegir uno o dos dados, en cada tirada.
lesson-help-costs = Una partida con pistas, pronóstico o tutor no da récords personales ni posavasos de habilidad.
lesson-match-round = Cada cual juega una caja, y quien hace menos puntos se lleva la ronda.
lesson-match-race =
    { $wins ->
        [1] Con una ronda se gana la partida.
        [2] Gana quien se lleve dos rondas.
        [3] Gana quien se lleve tres rondas.
        [5] Gana quien se lleve cinco rondas.
       *[other] Gana quien se lleve { $wins } rondas.
    }

real-dice-taken-back = Se anuló la tirada de { $faces }.
real-dice-taken-back-tiles =
    { $count ->
        [one] Se anuló la tirada de { $faces }, y la ficha { $tiles } vuelve a estar en pie.
       *[other] Se anuló la tirada de { $faces }, y las fichas { $tiles } vuelven a estar en pie.
    }
real-dice-last-heading =
    { $count ->
        [one] ¿Salió { $faces }?
       *[other] ¿Salieron { $faces }?
    }
real-dice-last-stuck = Las fichas en pie no pueden sumar esa tirada, así que la partida termina. Después no se podrá anular.
real-dice-last-shut = Esa tirada cierra la caja y termina la partida. Después no se podrá anular.
real-dice-last-yes = Terminar la partida
real-dice-last-no = Anotarla de nuevo

slate-round = Ronda
slate-total = Total
slate-rounds-won = Gana
slate-to-beat = Por batir: { $score }
slate-next-up = Sigue { $name }

slate-name = Puntos
slate-player = Nombre
slate-star = caja cerrada
slate-winner = gana la partida
slate-won = ganada
slate-out = fuera
slate-next = juega a continuación
slate-not-played = no jugó
slate-wins =
    { $wins ->
        [one] { $wins } ronda ganada de { $needed }
       *[other] { $wins } rondas ganadas de { $needed }
    }

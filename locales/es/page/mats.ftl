mat-name-first-game = La primera
mat-task-first-game = Termina una partida.
mat-print-first-game-top = LA PRIMERA
mat-print-first-game-foot = RUBIA O NEGRA
mat-print-first-game-foot-child = LIMONADA

mat-name-first-box = Tapa abajo
mat-task-first-box = Cierra la caja.
mat-print-first-box-lid = CERO
mat-print-first-box-main = TAPA ABAJO
mat-print-first-box-foot = ni una ficha en pie

mat-name-first-daily = Buenos días
mat-task-first-daily = Termina una caja del día.
mat-print-first-daily-first = BUENOS
mat-print-first-daily-second = DÍAS

mat-name-good-company = Buena compañía
mat-task-good-company = Termina una partida entre amigos.
mat-print-good-company-main = BUENA COMPAÑÍA
mat-print-good-company-foot = ¡Salud!

mat-name-house-rules = Cerveza de la casa
mat-name-house-rules-child = Estás en tu casa
mat-task-house-rules = Termina una partida con reglas de la casa, en Más formas de jugar.
mat-print-house-rules-main = DE LA CASA
mat-print-house-rules-main-child = EN TU CASA
mat-print-house-rules-foot = a tu manera

mat-name-real-dice = Puro hueso
mat-task-real-dice = Termina una partida con tus propios dados, en Más formas de jugar.
mat-print-real-dice-main = PURO HUESO
mat-print-real-dice-foot = tirados a mano

mat-name-first-win = Invita ella
mat-task-first-win = Gánale un duelo a Marge, esté del humor que esté.
mat-print-first-win-main = INVITA ELLA

mat-name-whitewash = En blanco
mat-task-whitewash = Gánale a Marge por 3–0.
mat-print-whitewash-main = EN BLANCO

mat-name-comeback = Ave fénix
mat-task-comeback = Gánale a Marge tras ir perdiendo 0–2.
mat-print-comeback-main = AVE FÉNIX

mat-name-last-tile = La campanada
mat-task-last-tile = Gana un duelo con la última ficha, cerrando la caja en la ronda decisiva.
mat-print-last-tile-top = LA CAMPANADA
mat-print-last-tile-foot = ¡CERRAMOS!

mat-name-three-moods = Tres copitas
mat-name-three-moods-child = Tres refrescos
mat-task-three-moods = Gánale a Marge dormilona, habladora y despierta.
mat-print-three-moods-first = Tres
mat-print-three-moods-second = COPITAS
mat-print-three-moods-second-child = REFRESCOS
mat-print-three-moods-foot = INGENIO · CHARLA · SIESTA

mat-name-hat-trick = Triplete
mat-task-hat-trick = Gánale tres duelos seguidos a Marge Despierta.
mat-print-hat-trick-main = TRIPLETE

mat-name-flawless = Impecable
mat-task-flawless = Termina una partida de diez decisiones o más, y toma siempre la mejor.
mat-print-flawless-main = IMPECABLE
mat-print-flawless-foot = extra fino

mat-name-clear-head = El búho sabio
mat-task-clear-head = Termina diez partidas sin ningún error. Los deslices se perdonan.
mat-print-clear-head-main = BÚHO SABIO
mat-print-clear-head-foot = con la cabeza fría

mat-name-hard-cheese = Duro de roer
mat-task-hard-cheese = Juega un duelo impecable contra Marge, y piérdelo de todos modos.
mat-print-hard-cheese-top = DURO DE ROER
mat-print-hard-cheese-foot = bien jugado

mat-name-under-30 = Menos de treinta
mat-task-under-30 = Termina un solitario clásico con un total menor que 30.
mat-print-under-30-top = MENOS DE
mat-print-under-30-foot = VE CON CUIDADO

mat-name-steady-hand = Buen pulso
mat-task-steady-hand = Haz menos de 10 en cada una de las cinco rondas de un solitario clásico.
mat-print-steady-hand-first = BUEN
mat-print-steady-hand-second = PULSO

mat-name-clockwork = Como un reloj
mat-task-clockwork = Juega 25 partidas impecables.
mat-print-clockwork-top = COMO UN RELOJ
mat-print-clockwork-foot = SIN FALTA

mat-name-double = Que sea doble
mat-task-double = Cierra la caja dos veces en una partida.
mat-print-double-first = que sea
mat-print-double-second = DOBLE

mat-name-bakers-dozen = Docena larga
mat-task-bakers-dozen = Cierra la caja 13 veces.
mat-print-bakers-dozen-first = DOCENA
mat-print-bakers-dozen-second = LARGA

mat-name-under-15 = Un traguito
mat-name-under-15-child = Poquita cosa
mat-task-under-15 = Termina un solitario clásico con un total menor que 15.
mat-print-under-15-top = UN TRAGUITO
mat-print-under-15-top-child = POQUITA COSA
mat-print-under-15-foot = LA MÁS LIGERA
mat-print-under-15-foot-child = A PASO DE RATÓN

mat-name-twelve-tiles = El drakkar
mat-task-twelve-tiles = Cierra una caja de doce fichas, en Más formas de jugar.
mat-print-twelve-tiles-main = DRAKKAR
mat-print-twelve-tiles-foot = doce escudos

mat-name-gross = Doce docenas
mat-task-gross = Cierra la caja 144 veces.
mat-print-gross-main = DOCE DOCENAS

mat-name-corner-table = La mesa del rincón
mat-task-corner-table = Gánale 100 duelos a Marge Despierta.
mat-print-corner-table-main = EL RINCÓN

mat-name-week-of-dailies = Osa Mayor
mat-task-week-of-dailies = Juega la caja del día en su fecha, siete días seguidos.
mat-print-week-of-dailies-main = OSA MAYOR
mat-print-week-of-dailies-weekdays = L M M J V S D

mat-name-regular = Lo de siempre
mat-task-regular = Termina una partida en 20 días distintos.
mat-print-regular-first = lo de
mat-print-regular-second = SIEMPRE

mat-name-hundred-games = Un quintal
mat-task-hundred-games = Termina 100 partidas.
mat-print-hundred-games-main = QUINTAL

mat-name-month-of-dailies = Luna llena
mat-task-month-of-dailies = Un mes de cajas del día: juega cada una en su fecha, 30 días seguidos.
mat-print-month-of-dailies-top = LUNA LLENA
mat-print-month-of-dailies-foot = TREINTA NOCHES

mat-name-thousand-games = Parte del mobiliario
mat-task-thousand-games = Termina mil partidas.
mat-print-thousand-games-first = parte del
mat-print-thousand-games-second = MOBILIARIO

mat-name-three-years = Viejo roble
mat-task-three-years = Termina una partida tres años después de la primera.
mat-print-three-years-main = VIEJO ROBLE
mat-print-three-years-foot = tres años de solera

mat-name-first-puzzle = Patos en fila
mat-task-first-puzzle = Usa todas las tiradas de una caja del acertijo.
mat-print-first-puzzle-first = PATOS
mat-print-first-puzzle-second = EN FILA

mat-name-twelve-in-gold = Mediodía
mat-task-twelve-in-gold = Gana el oro en la tercera caja de un acertijo, la de doce fichas.
mat-print-twelve-in-gold-main = MEDIODÍA
mat-print-twelve-in-gold-foot = doce fichas, sin ayuda

mat-name-three-golds = Triple corona
mat-task-three-golds = Gana el oro en las tres cajas del acertijo de un mismo día.
mat-print-three-golds-main = TRIPLE CORONA

mat-name-week-of-puzzles = Siete relojes
mat-task-week-of-puzzles = Resuelve una caja del acertijo en su fecha, siete días seguidos.
mat-print-week-of-puzzles-top = SIETE RELOJES
mat-print-week-of-puzzles-foot = UNO AL DÍA

mat-name-extra-rows = Otra igual
mat-task-extra-rows = Resuelve doce cajas extra del acertijo, en Más series.
mat-print-extra-rows-main = OTRA IGUAL
mat-print-extra-rows-foot = solo una más

mat-name-fifty-golds = Fiebre del oro
mat-task-fifty-golds = Gana el oro en 50 cajas del acertijo.
mat-print-fifty-golds-main = FIEBRE DEL ORO
mat-print-fifty-golds-foot = cincuenta, sin ayuda

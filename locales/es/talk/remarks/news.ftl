remark-your-first-match =
    .line-e3b0b4 = Tu primera victoria contra mí. Enmárcala.
    .line-52405b = Es el primer duelo que me ganas. De los primeros me acuerdo siempre.
    .line-099b75 = Me ganaste, y nunca había pasado. ¿A qué sabe?
    .child-585693 = ¡Es la primera vez que me ganas! ¡Hurra!

remark-your-first-over-sharp =
    .line-f7fb28 = Es la primera vez que me ganas estando yo despierta y en serio.
    .line-e6f7e6 = La primera contra mi mejor juego. No hay excusas; ya las busqué.
    .child-ac94d1 = ¡Me ganaste, y eso que me esforcé muchísimo!

remark-your-first-box =
    .line-4427b7 = ¡Tu primera caja cerrada aquí! Recordarás hasta el asiento.
    .line-ec4012 = Es tu primera, y esa es la campana. Ya eres de la casa.
    .child-ad8dbe = ¡Tu primera caja cerrada! Esa campana suena solo por ti.

remark-box-milestone =
    .line-e9ef06 = Ya llevas { $count } cajas cerradas. Habrá que engrasar la campana.
    .line-8d7453 = ¡Caja cerrada número { $count }! Llevo una lista, naturalmente.
    .line-636cd8 = { $count } veces has bajado esa tapa. Ojo con las bisagras.
    .child-8e92fe = Ya cerraste la caja { $count } veces. ¡Cuántas campanadas!

remark-match-milestone =
    .line-d85ab6 = Van { $count } duelos. He conocido matrimonios más cortos.
    .anyone-dd97b0 = Ya llevamos { $count }, tú y yo. Los repetiría todos.
    .anyone-df8a36 = Ese fue el duelo número { $count }. Debí hornear algo.
    .line-421095 = { $count } duelos, y nunca me has preguntado la edad. Lo valoro.

remark-win-milestone =
    .line-5958df = Ya me has ganado { $count }. Los sentí uno por uno.
    .line-ccd4b0 = Victoria número { $count }. En la maltería te darían un reloj.
    .line-2034fe = Me has ganado { $count } veces. Empiezo a ver una tendencia.
    .child-1014e7 = ¡Ya me has ganado { $count } veces!

remark-game-milestone =
    .line-127457 = Van { $count } partidas en esta mesa. El taburete ya tiene tu forma.
    .line-183a7c = Partida número { $count }. Pronto te llegará aquí el correo.
    .line-9867d7 = { $count } partidas en total. Es un buen comienzo.
    .child-1e28e2 = Ya jugaste { $count } partidas. ¡Cuántas tiradas!

remark-your-run =
    .line-e82135 = ¿Fue por algo que dije hace { $count } duelos?
    .line-78d43d = ¡{ $count } seguidos! Voy a llevar esos dados a revisar.
    .line-cd8aeb = Llevas { $count } al hilo. Me acuerdo de ganar. Era bonito.
    .line-c9e9d7 = Uno es suerte; dos, cortesía; { $count } seguidos ya es personal.
    .line-8e67bc = { $count } seguidos. Doreen ya me trae caldo.
    .line-17a4bc = Llevo { $count } derrotas seguidas, y con qué entereza.
    .child-c29137 = ¡{ $count } victorias seguidas! Qué racha.

remark-my-run =
    .line-bbcd75 = Llevo { $count } seguidos. No puede durar; hice las cuentas.
    .line-2ed2ee = Con { $count } seguidos, hasta yo siento que debería traer un bizcocho.
    .line-18e07b = Los dados ya te deben { $count } duelos.
    .line-f41908 = { $count } seguidos, a mi edad. Deberían darme una medalla.
    .line-b64551 = Van { $count } seguidos, y te quedaste hasta el final. Tomo nota.
    .line-51f3dd = Van { $count } sin fallar. Dale tres vueltas a tu taburete.

remark-your-run-ended =
    .line-b8ab0b = Y tu racha se queda en { $count }. Fue una hermosura.
    .line-e20e2e = Tras { $count } derrotas, una victoria. Ya no sabía qué cara poner.
    .line-8166df = Ya está. No podía dejarte seguir; llevabas { $count }.

remark-my-run-ended =
    .line-b15803 = Adiós a mi racha de { $count }. Me alegro, y lo negaré.
    .line-716669 = Yo llevaba { $count } seguidos, y tú seguías viniendo. Así se hace.
    .line-2db3ab = ¡Cambió la marea! Solo tardó { $count } duelos.

remark-personal-best =
    .line-1778eb = ¡{ $total }! Es tu récord, y yo soy testigo.
    .anyone-97e175 = Récord nuevo. El viejo, para trapos.
    .line-3eedaa = Cayó tu antiguo récord, que nunca me gustó.
    .anyone-6f6ebd = Un récord de { $total }. Este lo apunto con tinta.
    .anyone-8c15b8 = ¡Tu mejor marca, { $you }!
    .child-49fbae = ¡{ $total }! Nunca te había ido tan bien.

remark-daily-run =
    .anyone-2bbbad = Van { $count } días seguidos. Contigo se puede poner el reloj en hora.
    .line-6f77f9 = Ni Vi ha ido a la capilla { $count } días seguidos.
    .line-ca67d0 = Día { $count }, y sin faltar uno. Que aprenda el lechero.
    .line-b6a169 = Suerte la tiene cualquiera, pero { $count } días seguidos es constancia.
    .line-a92d79 = Llevas { $count } días viniendo. Bosun cree que trabajas aquí.
    .child-909b52 = Van { $count } días seguidos. Me encanta verte.

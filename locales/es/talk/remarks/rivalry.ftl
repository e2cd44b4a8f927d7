remark-match-welcome =
    .line-db4d20 = A tres victorias, y sin caras largas. Eso va también por mí.
    .anyone-5df067 = Tú primero, cielo, que los dados aún están medio dormidos.
    .line-e6119b = Aquí gana lo más bajo. Ojalá lo supieran los del gas.
    .line-e737e5 = Démonos la mano ahora, que todavía es de corazón.
    .line-766cbc = Aquí nos jugamos la tiza, y quien pierde se queda el polvo.
    .line-25719f = La pizarra la llevo yo. Es más rápido que discutir.
    .anyone-0356fb = Por un duelo, hasta dejo de tejer.
    .line-a54db1 = Sé ganar con elegancia. De lo otro tengo menos práctica.
    .line-674ce5 = Empieza la visita. Es la única ventaja que regalo.
    .line-bd431f = La reverenda no viene, así que soy toda tuya.
    .line-7f8ad4 = Tres rondas que ganar, dos dados que culpar y un jerez, el mío.
    .line-cb3f1b = Que gane quien mejor juegue y, si no, quien sea.
    .child-cc2bf2 = ¡Tú y yo! Cada ronda la gana quien haga menos puntos.
    .child-a7dae7 = Gana quien llegue a tres. Empiezas tú, que eres la visita.
    .child-119d18 = Démonos la mano. Cuidado con las agujas.

remark-first-match =
    .line-c9e09b = Primer duelo. Quien suma menos gana la ronda; con tres, el duelo.
    .line-4cc498 = ¿Un duelo conmigo? Veo que nadie te avisó.
    .line-42d20b = Tú y yo nunca hemos tenido un duelo. Vamos a remediarlo.
    .child-3693ce = ¡Nuestro primer duelo! Si ganas tres rondas, me ganas.

remark-your-record =
    .line-ede2f9 = Me llevas ventaja en duelos. Lo tengo apuntado.
    .line-b02777 = Atribuyo tu ventaja a las excelentes compañías que frecuentas.
    .line-af9cdc = Se comenta que me vas ganando. Esto es cosa de Doreen.
    .line-ff1087 = Voy por detrás en duelos, que es donde mejor trabajo.
    .line-237095 = Los libros te dan saldo a favor. Los repasé dos veces.
    .child-f03bef = Has ganado más duelos que yo. Me voy a esforzar el doble.

remark-my-record =
    .line-7de6ea = Voy ganando en duelos. No es que los cuente. Los cuento.
    .line-f1f403 = El marcador me favorece, pero no es más que tiza.
    .line-2e6abe = Por ahora gané más que tú. También es verdad que empecé antes.
    .line-12f59c = Tienes atrasos, cielo, pero no cobro intereses.
    .line-472460 = Voy delante en los libros, y se está muy sola. Alcánzame.

remark-level-record =
    .line-8f7d75 = Estamos a la par. Esto no puede quedar así.
    .line-1c1a73 = Tantos duelos tú como yo. Alguien tendrá que pestañear.
    .line-4c1128 = Las cuentas nos cuadran. En la maltería me habría ido feliz.

remark-on-your-run =
    .line-28f24a = Ganaste los últimos { $count }. Me desvelo con un lápiz en la mano.
    .line-12d58a = { $count } seguidos, y aún te atreves a poner cara de modestia.
    .line-5b2943 = Esa racha tuya va por { $count }. Traje las tijeras.
    .line-b35754 = Ahí viene el peligro, con { $count } victorias a cuestas.
    .child-db59bb = ¡Llevas { $count } seguidos! ¿Cuándo me toca a mí?

remark-on-my-run =
    .line-c26496 = Gané los últimos { $count }, y los dados no lo saben. Cuenta nueva.
    .line-b47148 = Quien pierde { $count } seguidos y vuelve a sentarse es de mi gente.
    .line-4236b3 = Ninguna racha dura, cielo. Llevo { $count }, y toco madera.
    .line-6baa24 = «No hay bajamar eterna», decía Skipper. Su única frase alegre.

remark-feeling-sharp =
    .anyone-fc748c = Me limpié las gafas a propósito. Quien avisa no traiciona.
    .line-1c8e02 = Cuando dejo el bolso en el suelo, cielo, es que va en serio.
    .line-13c0bd = No voy a cometer errores. Lo educado es avisar.
    .line-367a14 = Lo tengo todo resuelto en cuadernos. Aún puedes tener suerte.
    .line-d697a2 = ¿Me querías en plena forma? Qué halago. Qué imprudencia.
    .line-162369 = Cuarenta años en Nóminas, y ni un penique de menos. ¿Vamos?
    .child-181483 = Esta vez estoy bien despierta, y voy con todas mis ganas.

remark-feeling-chatty =
    .line-74b971 = Jugaré a ojo. Así me queda la boca libre.
    .line-c0b099 = Tú tira, que yo te cuento lo de la veranda de Doreen.
    .line-7b4cf5 = Primero la más grande, y sin pensar. Oye, ¿supiste lo de Vi?
    .line-883047 = Media cabeza la tengo en el juego, y la otra media trae noticias.
    .anyone-b76348 = Si hablo demasiado, párame. Nadie lo ha logrado.
    .child-2312cc = A lo mejor hablo tanto que se me olvida pensar.

remark-feeling-sleepy =
    .line-cfeac8 = Si cierro los ojos, cielo, es que me concentro.
    .anyone-027d07 = Es este cojín. Dame un codazo cuando me toque.
    .line-e3a761 = No debí repetir estofado.
    .anyone-a991f8 = Resto me tuvo en vela por una polilla.
    .anyone-b587ca = Podría jugar a esto dormida, y estamos a punto de verlo.
    .child-ab93ab = Si ronco, dame un toquecito.
    .child-349d6a = Tengo un poco de sueño. A lo mejor cuento ovejas sin querer.

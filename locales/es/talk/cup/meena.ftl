billing-title-meena = Meena, a los nueve años
billing-introduction-meena = La de la tienda de periódicos, tal como era en 1972. Por esta vez puede entrar. No te dejes ganar.
billing-play-meena = Jugar con Meena
billing-rule-meena = La caja tiene diez fichas. A Meena nueve se le acaban enseguida.
billing-tip-meena = Meena tira un solo dado en cuanto puede. Muchas veces son mejores dos.
billing-harder-tip-meena = Meena espera a tener tres fichas o menos. Entonces tira un dado si puede, convenga o no.

voice-meena-greeting =
    .anyone-meen01 = Tengo nueve años y pico. Van diez fichas, para cuando cumpla diez.
    .anyone-meen02 = Ya hice la tarea. La de mañana también.
    .anyone-meen03 = Puedes empezar tú. Me gusta ver pensar a la gente.
    .anyone-meen04 = Tengo hora de acostarme, así que no dudes mucho, por favor.
    .anyone-meen05 = El cárdigan no es mío. Pienso crecer hasta llenarlo.

voice-meena-resuming =
    .anyone-meen06 = Tardaste un siglo. Lo conté.
    .anyone-meen07 = No toqué nada. Solo lo miré muy fijo.

voice-meena-both-shut =
    .anyone-meen08 = ¡La cerramos tú y yo! Cero y cero, mi número favorito.
    .anyone-meen09 = ¡Dos cajas cerradas! Lo voy a poner en mi diario.

voice-meena-you-shut =
    .anyone-meen10 = ¡Bajaste las diez! No estoy enojada. Mi cara es así.
    .anyone-meen11 = ¡Cero! No está nada mal, para no ser yo.

voice-meena-they-shut =
    .anyone-meen12 = ¡Cerrada! ¡Las diez! Que alguien toque la campana, que no llego.
    .anyone-meen13 = Cero. Ya me parecía.

voice-meena-flaw-cost =
    .anyone-meen14 = Ya sé que eran mejor dos. No me caben en la mano.
    .anyone-meen15 = Un dado estaba mal. Lo supe en cuanto lo solté.
    .anyone-meen16 = Son estas mangas. El otro dado se me pierde dentro.
    .anyone-meen17 = Cuando me crezcan las manos, eso no pasará.

voice-meena-flaw-paid =
    .anyone-meen18 = Un dado estaba mal, pero salió bien. Sigue estando mal.
    .anyone-meen19 = Tuve suerte con un dado. Yo no estoy muy a favor de la suerte.

voice-meena-they-lower =
    .anyone-meen20 = Yo tengo menos. Te lo puedo mostrar con los dedos.
    .anyone-meen21 = Ronda mía. Pero te doy un caramelo.
    .anyone-meen22 = Lo mío es más menor. Menor. Lo mío es menor.

voice-meena-you-lower =
    .anyone-meen23 = Hiciste menos que yo. Voy a reflexionar sobre eso.
    .anyone-meen24 = Ronda tuya. Lo revisé dos veces, por si acaso.
    .anyone-meen25 = Mmm. Esa me la apunto.

voice-meena-level =
    .anyone-meen26 = Lo mismo. Y no copiaste, porque jugaste antes.
    .anyone-meen27 = ¡Igual! Me gusta cuando da exacto.
    .anyone-meen28 = Igual que yo. También le sumo los periódicos a papá.
    .anyone-meen29 = Diferencia, cero. El cero es un número, ¿sabías?
    .anyone-meen30 = Hicimos lo mismo. ¿Sabías que diez fichas suman cincuenta y cinco?
    .anyone-meen31 = Empate. Marge dice que no ponga cara de sabihonda. ¿Es esta?

voice-meena-beaten =
    .anyone-meen32 = Ganaste. Bien jugado. Tengo que decirlo, pero además es verdad.
    .anyone-meen33 = ¡Me ganaste! Ahora gánale a Marge. Yo no he dicho nada.
    .anyone-meen34 = Ganas tú. Jugaré mejor cuando tenga diez.

voice-meena-drawn =
    .anyone-meen35 = Empate exacto, así que pasas. La regla es justa. Lo comprobé.
    .anyone-meen36 = ¡El mismo total! Anda, pasa. Yo te cuido el abrigo.

voice-meena-winning =
    .anyone-meen37 = Gané. ¿Quieres jugar otra? Todavía no es hora de dormir.
    .anyone-meen38 = Gano yo. No estés triste, es que practico mucho.
    .anyone-meen39 = ¡Gané! Dentro de un minuto me lo tomaré con calma.

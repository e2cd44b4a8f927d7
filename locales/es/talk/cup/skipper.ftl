billing-title-skipper = Skipper
billing-introduction-skipper = Patrón de la barcaza Patience, tal como lo conocí en 1962. Siéntate bien.
billing-play-skipper = Jugar con Skipper
billing-rule-skipper = Siempre se tiran dos dados. Skipper nunca zarpó con media tripulación.
billing-tip-skipper = Si saca 9 o más, Skipper echa su 1 por la borda siempre que puede. Tú guarda el tuyo.
billing-harder-tip-skipper = Ahora hace falta un 11 o un 12, pero Skipper sigue echando su 1 por la borda.

voice-skipper-greeting =
    .anyone-skip01 = Dos dados, con calma o con temporal. Siéntate.
    .anyone-skip02 = Conque acabas de embarcar. Veremos.
    .anyone-skip03 = Sube la marea. Al trabajo.
    .anyone-skip04 = Los puntos los lleva la muchacha. Parece que sumo mal.
    .anyone-skip05 = Límpiate las botas, y suelta amarras cuando quieras.

voice-skipper-resuming =
    .anyone-skip06 = Creí que te habías caído al agua.
    .anyone-skip07 = ¿Otra vez a bordo? Sigue.

voice-skipper-both-shut =
    .anyone-skip08 = Dos barcos a puerto. Marea rara.
    .anyone-skip09 = Dos cajas cerradas. No me levanto dos veces, con estas rodillas.

voice-skipper-you-shut =
    .anyone-skip10 = Cerrada. Hum. Y justo estaba mirando.
    .anyone-skip11 = Todas las escotillas cerradas. Así se navega.

voice-skipper-they-shut =
    .anyone-skip12 = Todo estibado. Así se hace.
    .anyone-skip13 = Cerrada, y sin rayar la pintura.

voice-skipper-flaw-cost =
    .anyone-skip14 = Eché el uno por la borda. Mala maniobra.
    .anyone-skip15 = Suelta lastre, decía mi padre. Se hundió dos veces.
    .anyone-skip16 = Nadie se acuerda del bote hasta que quiere ir a tierra.
    .anyone-skip17 = Tiré el uno al agua, y lo pagué.

voice-skipper-flaw-paid =
    .anyone-skip18 = Solté lastre, y navegó mejor.
    .anyone-skip19 = El uno al agua, y ni falta hizo. Mete eso en tus cuentas, muchacha.

voice-skipper-they-lower =
    .anyone-skip20 = Ahí te gané el barlovento.
    .anyone-skip21 = Mía. Barcaza vieja, pero conoce el río.
    .anyone-skip22 = Rodeaste la boya por el lado largo.

voice-skipper-you-lower =
    .anyone-skip23 = Ese tramo fue tuyo.
    .anyone-skip24 = Tuya. Que no se te suba a la gorra.
    .anyone-skip25 = Hum. ¿Quién te enseñó a llevar el timón?

voice-skipper-level =
    .anyone-skip26 = Misma agua, mismo barro.
    .anyone-skip27 = Borda con borda.
    .anyone-skip28 = Ni un tablón entre tú y yo.
    .anyone-skip29 = Empate. Rola al este, dice mi rodilla.
    .anyone-skip30 = Dos barcos en un amarre.
    .anyone-skip31 = Me sale igual que a ti. Y a la muchacha, por una vez.

voice-skipper-beaten =
    .anyone-skip32 = Ganaste en buena ley. Te enrolaría.
    .anyone-skip33 = Sirves. No lo digo a menudo.
    .anyone-skip34 = Pasa, y ojo con los bajíos.

voice-skipper-drawn =
    .anyone-skip35 = Empate. Por esta vez, la vela cede el paso. Adelante.
    .anyone-skip36 = Con empatar basta, me dicen. Buen viento.

voice-skipper-winning =
    .anyone-skip37 = ¿Encallaste? Ya vendrá otra marea.
    .anyone-skip38 = Gano yo. Achica, y vuelve a la carga.
    .anyone-skip39 = No es deshonra. Yo he varado en todos los bancos de esta costa.

billing-title-gary = Gary, de la oficina central
billing-introduction-gary = Tal como nos llegó en 1989, con una alfombra bajo el brazo. Tiene buenas intenciones, y las explica todas.
billing-play-gary = Jugar con Gary
billing-rule-gary = Cuando no quede en pie ninguna ficha mayor que 6, debes tirar un dado. Gary dice que reduce el desgaste.
billing-tip-gary = Si saca 6 o menos, Gary baja todas las fichas que puede. Tú guarda las pequeñas.
billing-harder-tip-gary = Gary ya aprendió qué hacer con un 6. Con menos, sigue bajando todas las fichas que puede.

voice-gary-greeting =
    .anyone-gary01 = Gary. Gerencia de zona. Tengamos una partida muy positiva.
    .anyone-gary02 = Ojo con la alfombra, que es nueva. ¡Bien! Seamos proactivos.
    .anyone-gary03 = Hice un cursillo de esto. Dos días, en Swindon.
    .anyone-gary04 = Te doy la bienvenida a la Experiencia Dados. Ahora se llama así.
    .anyone-gary05 = Te tengo en mi agenda. Es de cremallera, mira.

voice-gary-resuming =
    .anyone-gary06 = Ah, volviste. Estaba en una llamada. Tengo teléfono móvil.
    .anyone-gary07 = Retomemos el orden del día.

voice-gary-both-shut =
    .anyone-gary08 = ¡Dos cajas cerradas! Esto va al boletín interno.
    .anyone-gary09 = ¡Doble cierre! Eso es trabajo en equipo, y que conste en acta.

voice-gary-you-shut =
    .anyone-gary10 = ¡La cerraste! ¿Nunca has pensado en dedicarte a las ventas?
    .anyone-gary11 = Ni una ficha. Eso es una liquidación total.

voice-gary-they-shut =
    .anyone-gary12 = ¡Cerrada! Me nombro empleado del mes.
    .anyone-gary13 = ¡Existencias agotadas! Que alguien saque una foto.

voice-gary-flaw-cost =
    .anyone-gary14 = Pero si di salida a muchísimas fichas. No lo entiendo.
    .anyone-gary15 = Rotación de producto, decían. Nadie habló de la próxima tirada.
    .anyone-gary16 = Fui por volumen, y el mercado no acompañó.
    .anyone-gary17 = No es una pérdida. Es una oportunidad de aprendizaje.
    .anyone-gary18 = En las diapositivas funcionaba.

voice-gary-flaw-paid =
    .anyone-gary19 = ¿Lo ves? ¡Volumen! Sabía que daría fruto.
    .anyone-gary20 = Es el método Gary. Va a salir en casete.

voice-gary-they-lower =
    .anyone-gary21 = Ronda mía, creo. Te preparo un gráfico.
    .anyone-gary22 = Objetivo superado. Estupendo.
    .anyone-gary23 = Esta va para mi evaluación anual.

voice-gary-you-lower =
    .anyone-gary24 = Ronda tuya. Me gusta ver contenta a la clientela.
    .anyone-gary25 = Tomo nota, de cara al futuro.
    .anyone-gary26 = Buena ronda. ¿Puedo decir que te formé yo?

voice-gary-level =
    .anyone-gary27 = Los mismos puntos. Remamos en la misma dirección.
    .anyone-gary28 = ¡Iguales! Muy coherente. En la central adoran la coherencia.
    .anyone-gary29 = Sin diferencias. ¿Alguien quiere pollo en cestita?
    .anyone-gary30 = Empate. Yo a eso lo llamo sinergia.
    .anyone-gary31 = Cifras idénticas. Se ahorra en fotocopias.
    .anyone-gary32 = Empate. Te daría la mano, pero la tengo en el maletín.

voice-gary-beaten =
    .anyone-gary33 = Me ganaste. Lo anotaré como estudio de mercado.
    .anyone-gary34 = Bien jugado. Me retiro para emprender nuevos desafíos.
    .anyone-gary35 = ¡Pasas tú! Toma un llavero. Tengo cuatrocientos.

voice-gary-drawn =
    .anyone-gary36 = ¿Empatamos y pasas tú? ¿Quién redactó esa política?
    .anyone-gary37 = Empate, así que pasas tú. La clientela siempre tiene razón.

voice-gary-winning =
    .anyone-gary38 = ¿Gané? Digo, gané. Según lo previsto.
    .anyone-gary39 = Mala suerte. ¿Agendamos otra?
    .anyone-gary40 = Gano yo. Pero mi puerta siempre está abierta.

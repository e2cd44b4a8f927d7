billing-title-colin = Colin, el sobrino de Marge
billing-introduction-colin = Tal como era en 1982, con su computadora y doce metros de cable.
billing-play-colin = Jugar con Colin
billing-rule-colin = Solo puedes tirar un dado cuando tus fichas sumen 6 o menos. A Colin le parece lógico.
billing-tip-colin = El programa de Colin siempre tira dos dados. Cuando te quede muy poco, tira uno.
billing-harder-tip-colin = El programa de Colin ya sabe tirar un dado, pero solo con la última ficha. Con dos, se le olvida.

voice-colin-greeting =
    .anyone-coli01 = Hola. Escribí un programa. Hoy solo ha fallado dos veces.
    .anyone-coli02 = Espera, que está cargando. Ese ruido es normal.
    .anyone-coli03 = Si pregunta mamá, estoy en la biblioteca.
    .anyone-coli04 = Tengo treinta y dos K de memoria. Nadie necesitará más, nunca.
    .anyone-coli05 = Yo hago lo que diga la impresora. ¿Vamos? Digo, RUN.

voice-colin-resuming =
    .anyone-coli06 = Menos mal. No me atrevía a apagarla.
    .anyone-coli07 = Volviste. Nos guardé en un casete, por si acaso.

voice-colin-both-shut =
    .anyone-coli08 = ¡Cero y cero! Eso es casi todo el sistema binario.
    .anyone-coli09 = ¡Dos cajas cerradas! Voy a necesitar un gráfico más grande.

voice-colin-you-shut =
    .anyone-coli10 = ¡La cerraste! Sin computadora ni nada.
    .anyone-coli11 = ¡Cero! ¿Me dejas ver tus cálculos?

voice-colin-they-shut =
    .anyone-coli12 = ¡Cerró la caja! ¡Funciona! ¡Tía Marge, funciona!
    .anyone-coli13 = ¡Cero! No vuelvo a tocar este programa en mi vida.

voice-colin-flaw-cost =
    .anyone-coli14 = Ahí iba un dado. Me quedé sin memoria para esa parte.
    .anyone-coli15 = No es un error. Es algo que todavía no he tecleado.
    .anyone-coli16 = Dos dados. Ay, no. Otra vez la línea 340.
    .anyone-coli17 = Lo de un solo dado está en el otro casete. Se lo llevó el gato.

voice-colin-flaw-paid =
    .anyone-coli18 = Dos dados estaba mal, y funcionó. Odio que pase eso.
    .anyone-coli19 = Eso fue un error, pero me lo quedo.

voice-colin-they-lower =
    .anyone-coli20 = ¡Hice menos! Perdón. ¿Es de mala educación decirlo?
    .anyone-coli21 = Ronda mía. Bueno, de la máquina. Pero la traje yo.
    .anyone-coli22 = Punto para el microchip.

voice-colin-you-lower =
    .anyone-coli23 = Hiciste menos. Eso no está en el diagrama de flujo.
    .anyone-coli24 = Ronda tuya. Probaré a apagar y encender.
    .anyone-coli25 = ¿Cómo lo hiciste? ¿Me lo puedes decir en BASIC?

voice-colin-level =
    .anyone-coli26 = Los mismos puntos. ¿Estás usando mi programa?
    .anyone-coli27 = Igual. En el teclado son dos rayitas.
    .anyone-coli28 = Ninguna diferencia. Lo comprobé con nueve decimales.
    .anyone-coli29 = ¡Empate! Tengo un pitido para eso. Pip.
    .anyone-coli30 = Igual que yo. Algún día todos tendrán computadora, ¿sabes?
    .anyone-coli31 = Empate. No muevas la mesa, que el enchufe está flojo.

voice-colin-beaten =
    .anyone-coli32 = Ganas tú. GAME OVER. Lo puse con letras que parpadean.
    .anyone-coli33 = ¡Me ganó una persona! La verdad, es interesantísimo.
    .anyone-coli34 = Muy bien. Pasaré la noche averiguando por qué.

voice-colin-drawn =
    .anyone-coli35 = Empate. IF empate THEN pasas tú. Esa parte sí la tecleé.
    .anyone-coli36 = Idéntico, así que pasas tú. Buena partida. ¿Se dice así?

voice-colin-winning =
    .anyone-coli37 = ¡Gané! No tengo nada programado para cuando gano.
    .anyone-coli38 = Mala suerte. Presiona cualquier tecla para reintentar.
    .anyone-coli39 = Gano yo. Puedes probar otra vez. Ya está todo cargado.

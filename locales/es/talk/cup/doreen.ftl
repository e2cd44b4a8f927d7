billing-title-doreen = Doreen, la amiga de Marge
billing-introduction-doreen = Tal como era en 1980, con el peinado en su apogeo. No hace falta contestarle.
billing-play-doreen = Jugar con Doreen
billing-rule-doreen = La caja tiene doce fichas. A Doreen le gusta la amplitud.
billing-tip-doreen = Doreen nunca baja su 7 de la suerte si hay otra manera. Tú, nada de sentimentalismos.
billing-harder-tip-doreen = Doreen ya se separa de su 7, pero nunca en la primera tirada de la ronda.

voice-doreen-greeting =
    .anyone-dore01 = Doce fichas, corazón. Me encantan las ampliaciones.
    .anyone-dore02 = ¡Uy, una cara nueva! Siéntate ahí, que te vea los zapatos.
    .anyone-dore03 = No puedo quedarme mucho, que viene un señor por unos vidrios.
    .anyone-dore04 = ¿Llevo derecho el peinado? Son dos latas de laca.
    .anyone-dore05 = Si hablo, tú ni caso. Como Marge. ¿Verdad, Marge?

voice-doreen-resuming =
    .anyone-dore06 = ¡Ahí estás! Estaba conversando con tu silla.
    .anyone-dore07 = ¿Por dónde iba? Ah, sí. Las persianas.

voice-doreen-both-shut =
    .anyone-dore08 = ¡Las doce, tú y yo! Voy a tener que acostarme.

voice-doreen-you-shut =
    .anyone-dore09 = ¡Las doce! Verás cuando lo cuente en la peluquería.

voice-doreen-they-shut =
    .anyone-dore10 = ¡La cerré! ¡Las doce! ¿Alguien tiene un pañuelo?

voice-doreen-flaw-cost =
    .anyone-dore11 = Ya sé, ya sé. Pero el siete es mi número de la suerte.
    .anyone-dore12 = No pude bajar mi siete. Me estaba mirando.
    .anyone-dore13 = El horóscopo decía que guardara un siete. Les voy a escribir.
    .anyone-dore14 = Ese siete me falló. Los altos son así.
    .anyone-dore15 = No lo digas, Marge. Te estoy oyendo no decirlo.

voice-doreen-flaw-paid =
    .anyone-dore16 = ¿Ves? El siete de la suerte. Siempre lo he dicho.
    .anyone-dore17 = Cuida de tu siete, y tu siete cuidará de ti.

voice-doreen-they-lower =
    .anyone-dore18 = ¿Esa fue mía? Estaba pensando en mimbres.
    .anyone-dore19 = Uy, tengo menos. Aquí eso es bueno, ¿no?
    .anyone-dore20 = ¡Ronda mía! Y con estos tacones.

voice-doreen-you-lower =
    .anyone-dore21 = Tuya, corazón. Tienes frente de persona lista.
    .anyone-dore22 = Te fue mejor que a mí. ¿Es por algo que comes?
    .anyone-dore23 = Tuya. No importa, tengo un folleto que mirar.

voice-doreen-level =
    .anyone-dore24 = ¡Iguales! Como cuando vamos dos con el mismo sombrero.
    .anyone-dore25 = ¡Lo mismo! Seguro que somos del mismo signo.
    .anyone-dore26 = Empate. Oye, ¿tú pondrías la puerta a un lado o al fondo?
    .anyone-dore27 = ¡Hacemos juego! Me encanta que todo haga juego.
    .anyone-dore28 = Los mismos puntos. La quiero soleada, ¿sabes?, con un helecho.
    .anyone-dore29 = Nada de nada. Como mi aparador, desde la inundación.
    .anyone-dore30 = Codo con codo. ¿Te gusta el collar?

voice-doreen-beaten =
    .anyone-dore31 = ¡Ganaste, corazón! Estoy feliz. Furiosa, pero feliz.
    .anyone-dore32 = Anda, pasa. Y ven a ver la veranda, cuando la haya.
    .anyone-dore33 = ¡Perdí! Bueno, más tiempo para las cortinas.

voice-doreen-drawn =
    .anyone-dore34 = ¡Empate! Pues pasa tú. Yo nunca empujo en las puertas.
    .anyone-dore35 = ¿Empatamos y pasas tú? Será por educación.

voice-doreen-winning =
    .anyone-dore36 = ¿Gané? ¡Marge, gané! Marge, pon cara de alegría.
    .anyone-dore37 = No importa, corazón. Prueba otra vez. Yo siempre repito.
    .anyone-dore38 = ¡Gano yo! Quédate a otra, que no te conté lo de las baldosas.

billing-title-marge = Marge
billing-introduction-marge = Tal como soy ahora, y bien despierta. Alguien tiene que estar en la final.
billing-play-marge = Jugar la final
billing-rule-marge = El juego clásico, con nueve fichas. Marge no ve motivo para mejorarlo.
billing-tip-marge = No tengo manías, cielo. Pero si juegas tan bien como yo, empatamos, y con el empate ganas.
billing-harder-tip-marge = Yo sigo sin manías, y ahora tú estás sin pistas. Con el empate ganas.

voice-marge-greeting =
    .anyone-finl01 = La final. Fui a la peluquería, así que no lo desperdicies.
    .anyone-finl02 = Conque aquí estás. Ya me preguntaba si serías tú.
    .anyone-finl03 = Sin reglas de la casa ni manías. Tú, yo y la aritmética.
    .anyone-finl04 = Le saqué brillo a la Copa. Espero no haberlo hecho en vano.
    .anyone-finl05 = Basta con empatar, cielo. Lo que pasa es que empatar cuesta.

voice-marge-resuming =
    .anyone-finl06 = Ahí estás. La Copa y yo nos dábamos conversación.
    .anyone-finl07 = Una final sabe esperar. Siéntate y respira.

voice-marge-both-shut =
    .anyone-finl08 = Las dos cerradas, en una final. En Harwich no se lo creerán.
    .anyone-finl09 = Dos cajas cerradas. Alguien debería estar pintando esto.

voice-marge-you-shut =
    .anyone-finl10 = Cierras en una final, y yo no. Necesito un momento.
    .anyone-finl11 = Tú la cerraste y yo no pude. Estoy mirando a esos dados.

voice-marge-they-shut =
    .anyone-finl12 = Cerrada. Me gusta arreglarme para las ocasiones.
    .anyone-finl13 = Todas abajo. Había un camino, y me temo que lo tomé.

voice-marge-they-lower =
    .anyone-finl14 = Esa es mía. Aún hay tiempo.
    .anyone-finl15 = Un poquito para mí. Esa espalda, derecha.
    .anyone-finl16 = Ahí nos separamos, y los dados se vinieron conmigo.
    .anyone-finl17 = Ronda mía. No le des vueltas, que se entumece la muñeca.

voice-marge-you-lower =
    .anyone-finl18 = Tuya. Aunque yo volvería a jugar la mía igual.
    .anyone-finl19 = Vaya, vaya. Les caíste bien a los dados.
    .anyone-finl20 = Esa me la quitaste. La sentí irse.

voice-marge-level =
    .anyone-finl21 = Iguales. Se oiría volar una mosca, si Doreen la dejara.
    .anyone-finl22 = Empate. No estoy preocupada. Es mi postura.
    .anyone-finl23 = Punto por punto. Bien.
    .anyone-finl24 = Ninguna diferencia. Es como jugar con el espejo.
    .anyone-finl25 = A la par. Hasta el perro está mirando.
    .anyone-finl26 = Los mismos puntos. Las agujas se me pararon solas.
    .anyone-finl27 = Ni un punto nos separa en esa.

voice-marge-beaten =
    .anyone-finl28 = Vencida, en una final. Estoy que rabio de contenta.
    .anyone-finl29 = Menos que yo. Los dados ayudaron, pero hasta aquí llegaste tú.
    .anyone-finl30 = La final es tuya. Tómala por las dos asas, cielo.

voice-marge-drawn =
    .anyone-finl31 = Me empatas a cinco rondas. No lo puede decir cualquiera.
    .anyone-finl32 = Empate, y con eso ganas. Ni perdiendo estaría más orgullosa.
    .anyone-finl33 = Ni un punto de diferencia. La final es tuya, y te la ganaste.

voice-marge-winning =
    .anyone-finl34 = Esta vez, mía. La Copa no se va a ninguna parte, ni yo.
    .anyone-finl35 = Esta vez no, cielo. Pero quien llega a una final, vuelve.
    .anyone-finl36 = Le iré quitando el polvo hasta que sea tuya. ¿Otra?

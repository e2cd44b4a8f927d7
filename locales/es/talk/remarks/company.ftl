remark-friend-welcome =
    .line-cff4ef = ¿Solo tú y yo? Así sabremos de quién es la culpa.
    .line-b1477e = Las reglas que quieras, cielo. He perdido con todas.
    .line-06bb9a = ¿Un amistoso? Esos los juego exactamente igual.
    .line-1e0fea = Dos son compañía. Con los dados, ya es un comité.
    .child-3816ac = Solo tú y yo. Qué bien.

remark-crowd-welcome =
    .anyone-1b0a08 = ¿Cabe una más, pequeñita? Traigo mi propio cojín.
    .anyone-377c4c = A ver, un poco de sitio. El bolso cuenta como persona.
    .line-d5dc39 = Cuántos codos. Mucho cuidado con el jerez.
    .line-872b4e = Los nombres se me olvidan, pero los puntos jamás.
    .line-60cf5e = ¡Visitas! Y yo con una sola bolsa de caramelos.
    .anyone-721681 = A alguien le toca el taburete cojo. Sin pelear.
    .line-3bfd18 = Yo soy una más, solo que con más práctica.
    .line-1ba6ba = Cuántos testigos. Los dados tendrán que portarse bien.
    .child-18fad5 = ¡Cuánta gente! A apretarse un poquito.

remark-knockout-welcome =
    .line-58e5f9 = ¿Gana quien quede al final? Llevo años jugando a eso.
    .anyone-10ed56 = Es como el juego de las sillas, pero sin levantarse.
    .line-b05f46 = «Nadie se hunde de golpe», decía Skipper. «Se va sumando».

remark-outright-welcome =
    .line-3fb3ac = Quien cierra gana la ronda en el acto: nada de ir a la barra.
    .line-369638 = Cierras y nadie puede replicar. A Vi le encantaría.

remark-my-hand =
    .anyone-6ac30c = Quien tenga la tiza, que me apunte { $score }.
    .line-a43258 = { $score }. Quisiera que se viera como un donativo.
    .line-e62f71 = Ese fue mi turno. Espero que haya sido instructivo.
    .anyone-53796f = { $score }, y todo sin levantarme.
    .line-4bb24d = Me quedo en { $score }. Los dados insistieron mucho.
    .line-42740f = Que alguien se los lleve antes de que yo diga algo.
    .line-63522c = Era una mano preciosa hasta que se metieron los dados.
    .line-b8ec62 = { $score } de mi parte, con atentos saludos.
    .anyone-95d536 = Listo. Ya puedo seguir con mi manga.
    .line-1c315a = Ya me quedé en { $score } una vez, y con mejor sombrero.

remark-friends-shut-box =
    .anyone-3720d5 = ¡{ $name } cerró la caja! ¡Meena, la campana!
    .anyone-8d6ff1 = ¡Ay, { $name }! Hasta la última.
    .line-76a5f7 = Cero para { $name }. Que le traigan algo en bandeja.
    .line-21d948 = Diré que conocí a { $name } antes de la fama.
    .anyone-a10fca = Qué bien, { $name }. Y lo deja todo recogido.
    .anyone-c4072b = Bosun, en pie. { $name } cerró la caja.

remark-my-outright =
    .line-93f5a6 = Cerrada, y sin derecho a réplica. Siempre quise eso.
    .line-13c1f9 = Ronda ganada en el acto. Que nadie se levante.
    .anyone-832833 = Ay, ¿había alguien esperando turno?

remark-friends-outright =
    .line-0ec1a3 = ¡En el acto! { $name } no cree en hacer cola.
    .line-6ac069 = { $name } la cierra, y no cabe apelación.
    .anyone-8221e8 = Bueno, { $name } le ahorró a alguien muchas tiradas.
    .line-bfcd33 = Tapa abajo y se acabó. { $name }, a la alcaldía.

remark-my-crowded-round =
    .line-5582d3 = Mía, entre tanta gente. Es como ganar la rifa.
    .line-50d629 = Esta ronda es mía. No, Meena, de las que se pagan no.
    .anyone-b2d234 = Gracias a todo el mundo por dejarme esa.
    .line-583719 = La más baja de la sala, y por una vez no solo de estatura.

remark-friends-crowded-round =
    .line-40750e = Esa es para { $name }. Los demás éramos decorado.
    .anyone-9988ed = Ronda para { $name }. Lo estamos llevando muy bien.
    .anyone-c7450a = Yo no le quitaría ojo a { $name }. Ni este ni el otro.
    .anyone-70de8c = Gana { $name }. Un aplauso, que calienta las manos.
    .line-a33359 = Parece que los dados conocen a { $name } de algo.
    .line-2e7fff = Una raya para { $name } y un suspiro para el resto.

remark-crowded-tie =
    .anyone-8848a9 = Empate, así que no es de nadie. Como la última galleta.
    .line-d91467 = Tantas manos, y la ronda se nos cayó detrás del banco.

remark-my-knockout =
    .anyone-f59903 = Quedo fuera. Iré a sentarme exactamente donde estoy.
    .line-1bff1f = ¡Fuera! A mí no me habían echado de este pub en la vida.
    .line-fa661d = Llegué a mi límite, y con un solo jerez.
    .line-e2f5fe = Sin saldo. Cuarenta años en Nóminas para acabar así.

remark-friends-knockout =
    .line-7f7ee9 = Ay, { $name }, acabaron contigo. Toma un caramelo.
    .anyone-ebfe55 = { $name } queda fuera, y ya puede dar consejos.
    .line-999259 = Perdimos a { $name }. Yo culpo a los dados.
    .line-4c0071 = Ánimo, { $name }. Llegarás antes a la barra.

remark-knockouts =
    .line-020ea8 = { $count } fuera de golpe. Parece el último autobús.
    .anyone-1a1fff = { $count } por la borda, y los dados ni se disculpan.

remark-my-game =
    .line-c23300 = ¡Mía! Con lo amable que fue invitarme.
    .line-286949 = Parece que gané. Yo solo me senté por hacer compañía.
    .line-9ad35f = Que sirva de lección: nunca se invita a la que teje.
    .anyone-3cb81a = Partida mía. Espero que me vuelvan a invitar.
    .line-a1ca75 = Primer premio, y sin sitio donde ponerlo. Ya me arreglaré.
    .child-fcffc3 = ¡Gané! Gracias por dejarme jugar.

remark-friends-game =
    .line-6afa91 = Gana { $name }, y yo estaba allí. Lo contaré años.
    .anyone-ceff68 = Muy bien, { $name }. Ahora toca poner cara de modestia.
    .line-977b12 = Partida para { $name }. Yo solo hacía bulto.
    .line-d08c6e = Me gana { $name }, y ni siquiera me molesta.
    .line-786c6b = Meena, un vaso limpio para { $name }, que ganó.
    .line-4bf42c = Gana { $name }. Repasé la pizarra, y no cabe recurso.
    .child-3cd4f2 = ¡Gana { $name }! ¡Tres hurras!

remark-shared-game =
    .line-9800ef = Empate. Habrá que partir la gloria, como un bizcocho.
    .line-e979c3 = Empate arriba, después de todo. Los dados odian decidir.
    .child-f4b5d0 = Empate en el primer puesto. ¡Qué bien nos llevamos!

remark-my-last-place =
    .anyone-63c711 = ¡Última! Bueno, alguien tiene que sostener a los demás.
    .line-3c7b31 = Me toca la cuchara de palo. Mejor, la mía está rajada.
    .line-98884b = Última de la pizarra. Que nadie mencione los cuadernos.

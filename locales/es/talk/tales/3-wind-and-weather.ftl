tale-chapter-wind-and-weather = Viento y marea

tale-title-the-gown = La toga
tale-text-the-gown =
    Al final hice la carrera a distancia. Las clases eran por televisión, a las seis de la mañana, y las daban unos señores con camisas espantosas. Seis años así, y me dejaron alquilar una toga.

    Se podía llevar a dos invitados. Eché la otra entrada por debajo de la puerta de mi hermana, sin nota, y Len se sentó junto a una silla vacía.

    Luego me contó que al fondo del todo, detrás de una columna, había un sombrero. Se fue antes del té.

tale-title-the-great-storm = La gran tormenta
tale-text-the-great-storm =
    La noche del huracán se apagaron todas las luces de Hythe, y medio pueblo se refugió aquí. Encendí el quinqué de mamá y lo puse en la ventana.

    A las cinco se abrió la puerta, y era Vi, en una taberna, en camisón. Su tejado estaba en el cementerio. Había caminado hacia lo único que se veía.

    Catorce años llevábamos sin hablarnos. Dijo: «Esa mecha hay que recortarla». Y yo: «Mejor hazlo tú. El quinqué es tuyo».

tale-title-the-newer-box = La caja nueva
tale-text-the-newer-box =
    Cuando se jubiló la señora Gant, la cervecera nos mandó un Gary. Puso alfombra, y cestitas para el pollo. Luego se llevó esta caja y me dio una de plástico que tocaba una musiquita.

    No armé ningún escándalo. Solo me ofrecí a repasarle las cuentas, por hacerle un favor, y el miércoles le comenté que ya iba por la página de los aperitivos.

    A la hora de abrir estaba de vuelta. Le había sacado brillo.

tale-title-against-the-rules = Contra las reglas
tale-text-against-the-rules =
    Enterramos al señor Toller, nuestro viejo párroco, y vinimos aquí a poner su jarra en el estante. El obispo habló de un hombre que jamás cerró la caja y que lo llevó con tanta paciencia.

    Yo había dado mi palabra sobre cierto día de Cuaresma, y no dije nada.

    Solo me levanté y toqué la campana. No se toca más que por dos motivos, y no era la hora de cerrar. Lo fueron entendiendo mesa por mesa.

tale-title-bosun = Bosun
tale-text-bosun =
    El perro del pub siempre se llama Bosun. El tercero se tragó un dado en la final de la Copa del Estuario, cuando a mí me hacía falta un cuatro.

    Según el reglamento, la tirada vale allí donde el dado se detenga. Los otros no cedían y yo tampoco, así que los dos capitanes lo siguieron dos días por el malecón, con un palito.

    Era un cuatro. Ahora tenemos otros dados, antes de que preguntes.

tale-title-the-conservatory = La veranda
tale-text-the-conservatory =
    Dieciocho años habló Doreen de esa veranda acristalada, y se casó con un vidriero para conseguirla. Nos invitó a todos a la inauguración. Da a la depuradora. Hacía treinta y cuatro grados, las velas se acostaron y una paloma se estrelló en pleno brindis.

    Yo llevaba varios comentarios preparados. Entonces la vi en su sillón de mimbre, colorada, descalza, mirando todo aquel cielo.

    Le dije que era muy bonita. Y lo es, maldita sea.

tale-title-the-clock = El reloj
tale-text-the-clock =
    La maltería cerró, y la convirtieron en apartamentos para gente aficionada a las vigas. A mí me dieron un reloj. Len ya había dejado el astillero, y yo me preguntaba de qué íbamos a hablar todo el día.

    Paseábamos por el malecón. Él me contaba lo que pensaban los gansos. A las seis veníamos aquí, él dejaba el nueve en pie, yo le ganaba y él me acompañaba a casa.

    En seis años no pasó nada. Quería contártelo.

tale-chapter-the-skipper = Skipper

tale-title-the-corner-table = La mesa del rincón
tale-text-the-corner-table =
    Yo tenía diecinueve años y solo entré en el Barge Aground porque llovía. Un viejo patrón de barco tenía esta mesa y esta caja, y estaba sumando mal sus puntos. Se lo dije.

    En el bar, todos soltaron el vaso. A Skipper no lo corregía nadie. Me miró de arriba abajo y dijo que, si era tan lista, jugara contra él por su asiento.

    El asiento es este. Me cuentan que dejó de llover hacia las ocho.

tale-title-one-small-sherry = Una copita de jerez
tale-text-one-small-sherry =
    Skipper pagaba sus deudas. Me hizo sitio en el banco y preguntó qué tomaba la nueva propietaria. Yo no había bebido en mi vida. Dije jerez, porque lo había visto en un bizcocho.

    Fue como lamer un aparador. Pero me mandó otro la noche siguiente, y la otra, y no tuve valor para decírselo.

    Mi hermana Vi, que es muy de capilla, dijo que antes de Pascua me hallarían muerta en una zanja.

tale-title-the-big-freeze = La gran helada
tale-text-the-big-freeze =
    Fue el invierno en que se heló el estuario. El astillero mandó a sus hombres a casa, y la señora Gant, la tabernera, tomó a uno para hacer arreglos a cambio de la comida. Len Cutts, todo huesos y virutas.

    Le dio el taburete de enfrente del mío, que solo pedía una gota de cola. Lo tuvo una hora en el patio, y el taburete volvió cojo. Después nadie más quiso sentarse ahí, así que él se sintió obligado.

tale-title-loser-walks = Quien pierde, acompaña
tale-text-loser-walks =
    Len no tenía dinero que jugarse, así que propuso una apuesta: quien pierde acompaña a casa a quien gana. Yo vivía en lo alto de Chapel Hill. Él, al lado del pub.

    Jamás he visto a nadie jugar tan mal. Perdió cuarenta noches seguidas y gastó un par de botas.

    A la cuarenta y una, los dados se volvieron locos y ganó. Diez metros había. Los hicimos durar hasta la medianoche.

tale-title-gardez-la = Gardez-la
tale-text-gardez-la =
    La caja no es nuestra, ¿sabes? Skipper llevó su barcaza a Dunkerque y sacó del agua a un soldado francés que la traía dentro del abrigo, bien abotonado. Émile, un pescador.

    En Ramsgate se la puso a Skipper en las manos, con una botella, y dijo: «Gardez-la». Según el maestro, eso quería decir «cuídela».

    Así que la estamos cuidando. La botella es esa verde del estante, y no se abre hasta que él venga.

tale-title-the-bell = La campana
tale-text-the-bell =
    La campana es de la barcaza de Skipper, la Patience. Se toca a la hora de cerrar y cuando alguien cierra la caja, y para nada más. Un hombre la tocó por unos mellizos, y le prohibieron la entrada.

    Yo ya había cerrado la caja, pero a él siempre le daba por estar mirando por la ventana. Hasta que una noche la cerré sin una sola jugada tonta, y se levantó, con aquellas rodillas, y cruzó la sala.

    Todavía la oigo.

tale-title-mr-toller = El señor Toller
tale-text-mr-toller =
    Nuestro párroco, el señor Toller, era el hombre con menos suerte que he visto con unos dados. Venía todos los jueves, jugaba de maravilla, y ellos le sacaban la lengua. Dos unos, dos unos, buenas noches.

    Once años, y nunca había cerrado la caja. Skipper le preguntó si había probado a hablar con el de arriba.

    El señor Toller dijo que sí, y que le habían dado a entender que había cola.

tale-title-the-nine = El nueve
tale-text-the-nine =
    Len nunca bajaba el nueve. Sacaba un cinco y un cuatro, y bajaba el cinco y el cuatro. Se lo expliqué. Le hice un dibujo. Decía que se veía tan bien ahí de pie.

    Una noche lo dejó otra vez y le dije: «Leonard, alguien tendría que hacerse cargo de ti». Contestó que él venía pensando lo mismo, y que si me iba bien en julio.

    Dije que sí antes de notar que era una pregunta.

tale-title-extra-time = La prórroga
tale-text-extra-time =
    Reservamos la iglesia para el treinta de julio a las tres. Nadie nos avisó de la final del Mundial.

    Al padrino le salía un cable de la oreja. Los alemanes marcaron en el primer himno, y a mi padre se le escapó una palabrota. Vi era la dama de honor y parecía una citación judicial. Mi amiga Doreen atrapó el ramo, y ya le ha sacado tres maridos.

    A las cinco y veinte, el pueblo entero rompió a aplaudir. Siempre me he dado por aludida.

tale-title-the-picture = El cuadro
tale-text-the-picture =
    Un verano se alojó aquí un pintor que no podía pagar, y la señora Gant le hizo pintar la Patience. Para entonces era un casco viejo en el barro, con hierbas creciéndole dentro. Tuvo que guiarse por lo que le contaba Skipper.

    Skipper dijo que la vela estaba mal, que el cielo estaba mal y que ninguna barcaza había flotado nunca así.

    Luego se cambió de punta en el banco, para tenerlo de frente.

tale-title-twenty-pounds = Veinte libras
tale-text-twenty-pounds =
    Skipper se nos fue con la bajamar, en febrero, como siempre había dicho. La señora Gant puso su jarra en el estante.

    Me dejó la caja, para que la cuidara, y veinte libras en la barra: un jerez cada noche para la muchacha, hasta que se acaben.

    Pues bien, yo llevaba nóminas. A media corona la copa, se acabaron aquel julio. Pero el jerez seguía llegando y Len seguía mirando al techo, así que le dejé guardar su secreto.

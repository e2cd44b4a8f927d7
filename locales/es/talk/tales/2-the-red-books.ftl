tale-chapter-the-red-books = Los cuadernos rojos

tale-title-the-lid = La tapa
tale-text-the-lid =
    En aquel tiempo la caja no tenía tapa. Esa primavera Len apartó una madera preciosa y empezó una cuna.

    En otoño resultó que no nos iba a hacer falta, ni entonces ni después. Bajó al cobertizo y oí la sierra, y no fui a mirar.

    Trajo la tapa un viernes y la atornilló sin decir palabra. Fíjate en cómo cierra. No despertarías a nadie.

tale-title-five-hundred-and-twelve = Quinientas doce
tale-text-five-hundred-and-twelve =
    Aquel año yo no dormía. Una noche, en la mesa de la cocina, caí en que nueve fichas solo pueden quedar de quinientas doce maneras, y en que, empezando por el final y yendo hacia atrás, se podía saber la mejor jugada para cada una.

    Len bajó a las tres y me encontró haciendo fracciones en la factura del gas. No me dijo que volviera a la cama. Al día siguiente trajo un cuaderno rojo y le trazó las columnas.

tale-title-remainder = Resto
tale-text-remainder =
    La semana en que la libra se hizo decimal, tuve que explicárselo a noventa hombres de la maltería, de uno en uno, por una ventanilla. Todos creían que la diferencia me la quedaba yo.

    El viernes cuadré hasta el medio penique, y encontré una gatita dormida en la caja chica. No figuraba en ninguna columna.

    Desde entonces, todos mis gatos se llaman Resto. Así no hay que cambiar el plato.

tale-title-the-girl-on-the-step = La niña del escalón
tale-text-the-girl-on-the-step =
    Los Patel llegaron de Uganda aquel otoño, con cincuenta libras y sin abrigos, y se instalaron encima de la tienda de periódicos. Su Meena tenía nueve años. No la dejaban entrar aquí, así que se sentaba en el escalón, por donde salía el calor.

    Una noche yo dudaba con un ocho, y una voz dijo desde la puerta: «El cinco y el tres, no».

    Saqué la caja al escalón. Len trajo los cárdigans.

tale-title-to-my-daughter = A mi hija
tale-text-to-my-daughter =
    Mamá tenía una sola cosa buena: el quinqué de cristal rojo. Su testamento decía: «El quinqué, a mi hija». Tenía dos.

    Mi hermana Vi la había cuidado. Yo había hecho el papeleo. Lo teníamos agarrado las dos, en la salita, con el sombrero del entierro puesto, y yo dije algo sobre quién había sido la favorita.

    Vi lo soltó. He ganado bastantes cosas, y esa es la única que me llevé a casa con el estómago revuelto.

tale-title-the-three-day-week = La semana de tres días
tale-text-the-three-day-week =
    Cuando racionaron la luz, traje aquí el quinqué de mamá, para ver al jugar. Eso le decía a la gente. Mi hermana Vi nunca había pisado una taberna ni la iba a pisar, y yo lo sabía.

    La luz volvió en marzo. El quinqué se quedó.

    Vivíamos a cuatro puertas. Teníamos el mismo lechero. Si empezaba a llover, ella me recogía la ropa, la doblaba y la dejaba sobre la tapia, y ni una palabra.

tale-title-the-brooch = El broche
tale-text-the-brooch =
    Los dados del francés estaban ya tan redondos que, el día del Jubileo de la reina, uno salió rodando por la puerta y se unió al desfile. Hubo que retirarlos.

    Len le puso un alfiler a uno y me lo regaló en un frasquito de paté. Es este. Le pregunté dónde estaba el otro, y dijo que no tenía ni idea.

    Yo le vaciaba los pantalones cada lunes, para lavarlos. Bolsillo izquierdo. Siempre lo devolvía a su sitio.

tale-title-the-brochure = El folleto
tale-text-the-brochure =
    La marea de enero saltó el muelle, atravesó la casita de Doreen y se llevó mar adentro el cobertizo de su segundo marido. Él salió detrás, por así decirlo, y llegó hasta una camarera de Harwich.

    A Doreen la encontré sentada junto al fregadero, con botas de goma, leyendo algo que había entrado flotando. Yo llevaba un pañuelo y un discurso.

    «Marge», me dijo, «¿qué es exactamente una veranda?».

tale-title-lent = Cuaresma
tale-text-lent =
    El señor Toller, nuestro párroco sin suerte, renunció a la caja por Cuaresma, y lo anunció desde el púlpito. Un mediodía de lluvia vino por el asunto de las flores. Solo estaba yo. Tomó los dados nada más que para apartarlos.

    Cinco tiradas. Veinticinco años sin cerrar la caja, y cayeron como corderitos.

    Fui a tocar la campana. Él negó con la cabeza, blanco como la cera, y volvió a levantar las nueve, y yo le di mi palabra.

tale-title-the-last-page = La última página
tale-text-the-last-page =
    Hicieron falta diez años y treinta y un cuadernos rojos para resolver el juego entero: cada tirada, cada marca que batir. Len trazó las columnas de cada página. Terminé un martes, con la olla al fuego.

    Y todo se reduce a esto: puedes hacerlo todo bien, y aun así la caja solo se cerrará más o menos una vez de cada diez.

    Se lo leí a Len. Dijo que a él le parecía bastante bien, para lo que es la vida.

tale-title-the-jam-jar = El frasco de mermelada
tale-text-the-jam-jar =
    Una vez me admitieron en la universidad, para Matemáticas. Luego papá enfermó del pecho, y en la maltería buscaban una oficinista.

    Así que cuando Meena, la de los periódicos, entró en Cambridge y empezó a decir que hacía falta en la tienda, me presenté con un frasco de mermelada. Nueve años de monedas, ganadas a señores que se ofrecían a explicarme las reglas.

    Alcanzó para el tren, los libros y un buen abrigo. Le dije que era un préstamo, para que fuera.

tale-title-one-slip = Un solo desliz
tale-text-one-slip =
    Vi y yo seguíamos sin hablarnos, pero su Colin saltaba la cerca de atrás. Tenía una de aquellas computadoras de la BBC, y la puso a revisar mis diez años de cuentas. Tardó el fin de semana.

    Encontró un solo desliz. Cuaderno once: me llevé una donde no había nada que llevarse. Yo siempre fechaba las páginas, así que miré. Era la noche en que me llevé el quinqué de mamá.

    Colin preguntó si quería arreglarlo. Le dije que no sabía cómo.

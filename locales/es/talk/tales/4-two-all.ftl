tale-chapter-two-all = Dos a dos

tale-title-two-all = Dos a dos
tale-text-two-all =
    Era un martes de marzo, íbamos dos rondas a dos y tiraba Len. Sacó un cinco y un cuatro y, por primera vez en su vida, bajó el nueve.

    Luego jugó el resto como los ángeles, y se quedó en tres. Le dije: «¿Desde cuándo sabes hacer eso?». Y él: «Marge, tracé las columnas de treinta y un cuadernos. Me gustaba el paseo».

    Yo acababa de tomar los dados cuando tocaron a cerrar. «Déjalo», dijo. «Puede esperar».

tale-title-the-small-tankard = La jarra pequeña
tale-text-the-small-tankard =
    Len murió por la noche, y no me despertó. Nunca le gustó despertarme.

    La suya es esa del estante, la pequeña. Solo bebía medias pintas. Me ocupé de que llevara el dado viejo: bolsillo izquierdo.

    Nuestro último duelo seguía apuntado: dos a dos, y un tres que batir. El camarero fue a borrarlo, y me salió un ruido que yo no sabía que tenía. Así que puso la pizarra del revés. Desde entonces usamos la parte de atrás.

tale-title-the-letterbox = El buzón
tale-text-the-letterbox =
    Después del entierro dejé de venir. Dejé casi todo. La gente me traía guisos.

    Doreen venía cada día a las cuatro y, como yo no abría, se arrodillaba en el escalón y me hablaba de su veranda por la ranura del buzón. Las canaletas. Las persianas. Siete meses, con esa cadera.

    En octubre volvió a empezar con las canaletas, y abrí de golpe y le dije: «¡Por lo que más quieras, llama a alguien que te las arregle!». Y ella: «Ahí estás. Ponte el abrigo».

tale-title-half-an-inch = Media pulgada
tale-text-half-an-inch =
    Tardé un año en atreverme con el cobertizo de Len. Todo estaba etiquetado, en latas de tabaco. Tornillos, latón. Tornillos, otros.

    En la última había una rodajita de haya, de media pulgada, cortada limpiamente. No se me ocurría qué podía ser. Miré por detrás, y había escrito a lápiz: «Taburete, enero de 1963. Funcionó».

    El mejor carpintero de este río. Cuarenta y seis años fui diciendo que no sabía arreglar un taburete cojo. Llevo la rodajita en el bolso, y no, no vuelve a su sitio.

tale-title-the-loan = El préstamo
tale-text-the-loan =
    La cervecera puso el Barge en venta, para hacer apartamentos. La última noche me senté aquí, con la caja en la bolsa de la compra.

    Entró una mujer con un abrigo precioso, una actuaria, llegada de Londres. Se detuvo un momento en el escalón, como si quizá no la dejaran pasar. Era Meena, la de los periódicos. Puso en esta mesa un frasco de mermelada vacío y, al lado, las escrituras.

    «Treinta y un años, a interés compuesto», dijo. «Revísalo si quieres».

tale-title-the-sherry-book = El libro del jerez
tale-text-the-sherry-book =
    El dinero de Skipper para mi jerez de cada noche se acabó en 1968, y yo siempre supe que Len había tomado el relevo. Solo que Len faltaba desde hacía cuatro años, y el jerez seguía llegando. Así que hice que Meena me enseñara el libro.

    Pagado por trimestres, por la puerta de atrás, en un sobre de la capilla. Mi hermana Vi. También los catorce años que no nos hablamos.

    Fui directa a su casa. Me dijo: «Así estabas bajo techo, y lejos de las zanjas. Límpiate los pies».

tale-title-emile = Émile
tale-text-emile =
    Entró una francesa, huyendo de la lluvia, y preguntó por una barcaza. La nieta de Émile. Él había vuelto a casa, había tenido seis hijos y a todos les había hablado de su caja.

    Le dije que la cuidábamos desde Dunkerque, como él pidió, y se la acerqué. Casi me cuesta la vida. Y ella: «Pero, madame, gardez-la. También es “quédesela”. Era un regalo».

    ¡Setenta y cinco años! Abrimos su botella. Estaba asquerosa, y nos la terminamos.

tale-title-by-telephone = Por teléfono
tale-text-by-telephone =
    Cuando cerraron los pubs, Meena me dejó la caja en la puerta. No tenía con quién jugar. Entonces llamó Vi, que sostiene que los dados son los dientes del diablo: había encontrado dos en un juego de la oca, y que cómo se jugaba.

    Cada tarde a las seis, ella con nueve naipes en una bandeja. Yo no veía sus tiradas. Podía haberme dicho cualquier cosa.

    «Dos unos», decía. «Otra vez». Quince semanas, y no se regaló ni un punto.

tale-title-three-to-beat = Un tres que batir
tale-text-three-to-beat =
    La noche en que volvimos a abrir me quedé hasta el final y le pedí a Meena que girara la pizarra. El último duelo de Len. Dos a dos, y un tres que batir.

    Doce años llevaba sin jugar esa mano. Quien pierde acompaña a casa a quien gana, ¿entiendes?, y yo no veía cómo iba a poder ninguno de los dos.

    La jugué en serio; él lo habría notado. Me quedé con el uno y el dos, y saqué un seis.

    Tres y tres. El empate no es de nadie, cielo. Así que seguimos jugando.

tale-title-minding-it = Cuidarla
tale-text-minding-it =
    Cumplí ochenta, y Meena me preguntó para quién sería la caja. Le dije que ya lo sabría. Para alguien que siguiera viniendo, ganara o perdiera, y dejara hablar a una vieja.

    Nunca se lo había contado entero a nadie. Ese taburete es el de Len, y te sienta bien.

    No me voy a ninguna parte, ojo. Pero te diré lo que dijo el francés, y entiéndelo como prefieras. Gardez-la.

    Bueno. Tiras tú.

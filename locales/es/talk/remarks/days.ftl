remark-january =
    .line-fbcb4c = En enero todos dejan algo. Yo he dejado de escucharlos.
    .line-5de4ab = Enero, y sigo poniendo el año pasado en los cheques.

remark-february =
    .line-bcee67 = Febrero me parece bien. La misma pensión, menos días.
    .line-93a6a7 = Febrero es el que menos suma de los doce. Mi tipo de mes.

remark-march =
    .line-a0ffb3 = En marzo cerrábamos el ejercicio. Todavía afilo lápices.
    .line-d454ee = Marzo lleva el nombre de un dios guerrero. Nunca me gustó su tono.

remark-april =
    .line-19fb27 = Abril, y en Inglaterra empieza el año fiscal. Yo lo noto.
    .line-5a3157 = Doreen se casó dos veces en abril. Le hacen precio.

remark-may =
    .line-3cbb8e = En mayo salen los bailarines de cascabeles. No los mires.
    .line-8f093f = Mayo, cuatro letras. Me gusta un mes que no gasta tinta.

remark-june =
    .line-226771 = Junio ya. Cinco meses abajo, y apenas vi los dados.
    .line-30286c = Piden mermelada para la feria de junio. Ya despegué las etiquetas.

remark-july =
    .line-33f342 = Julio, por el de «la suerte está echada». Y tiró un solo dado.
    .line-9e23fd = En julio hay regata. Esperan todo el año, y luego a la marea.

remark-august =
    .line-422ee3 = En agosto no hay naipes, así que toda mi astucia es para ti.
    .line-9d9145 = Colin se fue en agosto al extranjero, a mirar allí su teléfono.

remark-september =
    .line-c79de0 = En septiembre siempre me dan ganas de estrenar cuaderno.
    .line-0c26a0 = El noveno mes. Tenía que ser septiembre el que quedara en pie.

remark-october =
    .line-6b5f9c = Octubre, y ya venden dulces de Navidad. Les he escrito.
    .line-256e14 = Octubre significa octavo, y es el décimo. A mí me habrían echado.

remark-november =
    .line-89be1f = Colin se deja algo en el labio por noviembre. Procuramos no mirar.
    .line-26978e = Es noviembre, así que Vi ya puso a hervir las coles de Navidad.

remark-december =
    .line-ab0e04 = Diciembre. Si no te mueves, Meena te cuelga una guirnalda.
    .line-357939 = Diciembre es la última ficha del año. Bajémosla con gracia.

remark-new-year =
    .anyone-adc036 = Feliz Año Nuevo. Doce meses, y todos en pie.
    .line-5e6445 = Año Nuevo, y me he propuesto seguir exactamente igual.

remark-leap-day =
    .line-3ddd60 = Veintinueve de febrero. Un día entero, y fuera de los libros.

remark-friday-13th =
    .line-a15bf9 = Viernes trece. Dos dados solo llegan a doce: estamos a salvo.

remark-halloween =
    .anyone-1ff600 = Halloween. Un niño acaba de felicitarme por el disfraz.

remark-christmas =
    .line-62be67 = Feliz Navidad, cielo. Me dieron un gorro de papel, y ya me ocupé.
    .line-6f0e5a = En casa de Vi, la Navidad es seca hasta en el pavo. Qué bien verte.
    .anyone-590bd0 = Te tejí algo por Navidad, pero está el perro dentro.
    .child-845e26 = ¡Feliz Navidad! Bosun se comió mi gorro de papel.

remark-years-end =
    .line-b13189 = Último día del año. Lo que quede en pie no pasa al siguiente.

remark-digits-welcome =
    .line-423344 = ¿Decir lo que veo? Eso ya me ha traído disgustos.
    .line-c26697 = ¿No se suman los puntos? Cuarenta años de oficio, a la basura.
    .line-408ea6 = Se leen como cifras. Meena, vamos a necesitar la tiza larga.
    .line-958cf0 = Uno, dos y cinco son ciento veinticinco. Como en el mecánico.

remark-my-long-number =
    .line-d03477 = { $score }. Creo que es el teléfono de Doreen.
    .line-eb9a8b = Hice { $score }. Lo quiero en billetes usados.
    .anyone-8378ed = Lee el mío despacio, que tiene argumento.
    .line-9828b0 = ¡{ $score }! Era mi número de socia en la cooperativa.
    .line-eed48f = En Nóminas, una cifra así llevaba dos firmas.

remark-your-long-number =
    .anyone-f20015 = { $score }. Llama, a ver quién contesta.
    .anyone-c7ca9c = Solo parece mucho por la cantidad de números.
    .line-022a5f = Te dejan { $score }. Ojalá fuera una herencia.
    .line-9a783e = Toma aire antes de leer eso, cielo.
    .line-5fdf6d = Olvida ese { $score }. Es una sola ronda, por largo que sea.

remark-forced-welcome =
    .line-6b76f8 = Un dado al final, guste o no. Se ahorra una las dudas.
    .line-704d32 = Veo que el segundo dado sale antes del trabajo. Reglas de la casa.

remark-forced-die =
    .line-09e798 = Un dado, por decreto. Como el racionamiento, pero sin cola.
    .anyone-b9823b = Al otro dado lo mandaron a la cama. Las reglas son las reglas.
    .line-b44401 = Un dado, y no hay más que hablar. Qué descanso.
    .line-6df50a = Nos dejan con uno, y sin consultar a nadie.
    .line-2b8bc1 = La regla dice un dado, y mira qué importante se siente.

remark-take-back =
    .anyone-eb0a8b = Yo no he visto nada. Estaba contando puntadas.
    .line-24fa0a = Deshazlo, cielo. Yo destejo a todas horas.
    .line-68a3a7 = Esa tirada nunca existió. Bosun lo jurará.
    .anyone-bd6e08 = Borrado. Para eso usamos tiza.
    .anyone-9a7240 = Es que esos dados hablan entre dientes.
    .line-95438b = Ojalá se pudiera hacer eso con una permanente.

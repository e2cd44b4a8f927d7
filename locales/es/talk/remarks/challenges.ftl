remark-rival-welcome =
    .anyone-rvw001 = Conque { $name } ya usó estos dados. Espero que los limpiara.
    .line-rvw002 = ¡Un reto de { $name }! En mis tiempos venían con guante.
    .line-rvw003 = Tengo los puntos de { $name }, y estoy sentada encima.
    .line-rvw004 = { $name } ya jugó y solo puede esperar. Así da gusto.
    .anyone-rvw005 = Tú contra { $name }, y yo de árbitra.
    .anyone-rvw006 = Las mismas tiradas que { $name }. A ver qué haces.

remark-rival-beaten =
    .line-rvb001 = Le ganaste a { $name }. Díselo con tacto.
    .line-rvb002 = Cuéntaselo a { $name }. Yo no tengo sobres.
    .line-rvb003 = { $total }, y { $name } tuvo los mismísimos dados. Ay, ay.
    .anyone-rvb004 = Me figuro que { $name } querrá la revancha.
    .line-rvb005 = Bueno, { $name } se lo buscó.

remark-rival-level =
    .line-rvl001 = { $total } y { $total }. { $name } y tú, tal para cual.
    .line-rvl002 = Empate con { $name }. No resuelve nada, por suerte.
    .line-rvl003 = Entre { $name } y tú no cabe ni un posavasos.
    .anyone-rvl004 = Empate con { $name }. Alguien tendrá que mandar otro.

remark-rival-ahead =
    .anyone-rva001 = Esta es para { $name }. Hay más dados en el mundo.
    .line-rva002 = Gana { $name }. Yo le mandaría otro, en caliente.
    .line-rva003 = Ya sabemos por qué { $name } tenía tanta prisa.
    .anyone-rva004 = Una para { $name }. La apunté muy pequeñita.
    .line-rva005 = Tendrás que decírselo a { $name }, cielo. Sé breve.

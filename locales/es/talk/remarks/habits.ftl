remark-broke-small-tiles =
    .line-49caa6 = Ya no malgastas las fichas pequeñas. Yo me fijo en todo.
    .line-d84d03 = Últimamente te guardas las monedas sueltas. Muy sensato.

remark-broke-one-die-early =
    .line-339812 = Ya no te lanzas a tirar un solo dado. Eso es paciencia.
    .line-c13d1b = Hace mucho que no pasas a un dado antes de tiempo.

remark-broke-two-dice-late =
    .line-bb2a53 = Aprendiste cuándo soltar el segundo dado. Hay quien no aprende.
    .line-856e2b = Ya no tiras dos dados donde basta uno. Casi digo algo.

remark-broke-ignoring-target =
    .line-204c49 = Ahora juegas pensando en mis puntos. Me gustaba más antes.
    .line-173760 = Ya no pierdes de vista la marca que batir. ¿Quién te lo contó?

remark-broke-wrong-tiles =
    .line-443019 = Ya no te dejas fichas incómodas. Te sienta bien.
    .line-05832a = Últimamente miras lo que te va a quedar. Ese es todo el secreto.

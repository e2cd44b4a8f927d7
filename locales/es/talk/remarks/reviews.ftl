remark-review-of-nothing =
    .line-e7775b = Ni una mano que corregir. He leído etiquetas más largas.
    .line-e783c2 = No puedo calificar una hoja en blanco, cielo, por limpia que esté.
    .line-960824 = Ni una mano tuya terminada, ni una queja mía.
    .child-0b0a08 = Todavía no hay nada que mirar.

remark-review-flawless =
    .line-1e15e8 = Lo repasé dos veces con el lápiz rojo, y sigue con punta.
    .line-a57aba = No cambiaría ni una decisión. Y mira que busqué.
    .line-cb7285 = Cada decisión, la mejor posible. Aquí yo sobro.
    .line-ea5b2a = Podrías haberlo copiado de mis cuadernos.
    .line-40ab62 = Aprobado sin reparos. Eso en la maltería no pasó nunca.
    .child-eb1fd7 = ¡Elegiste siempre la mejor jugada!

remark-review-hard-done-by =
    .line-2f5923 = Tú lo hiciste todo bien, y los dados, lo demás. Pasa.
    .line-ba8a72 = Juego impecable, y un robo. La historia de mi vida.
    .line-818047 = Nada fue culpa tuya. Ya les tomé los datos a los dados.
    .child-8e7263 = Lo hiciste todo bien. Los dados no quisieron ayudar.

remark-review-slips =
    .line-0c784a = Alguna miga aquí y allá. Ni para sacar la escoba.
    .line-6190ad = Tuve que ponerme las otras gafas para encontrar algo.
    .line-12f54a = Solo bailan unos centavos, y por eso no retengo a nadie.
    .line-42e8f0 = Nada peor que un desliz. Habría que ser yo para fijarse.
    .child-57fc3b = Estuvo casi, casi perfecto.

remark-review-one-lapse =
    .line-90b2ba =
        { $best ->
            [one-die] Un solo punto suelto, en la ronda { $round }. Pedía un dado.
            [two-dice] Un solo punto suelto, en la ronda { $round }. Pedía dos dados.
           *[tiles] Un solo punto suelto, en la ronda { $round }. Pedía { $tiles }.
        }
    .line-c8bf6f = Tapa con el dedo una jugada de la ronda { $round }, y queda precioso.
    .line-762b91 =
        { $best ->
            [one-die] Solo un tropiezo serio: la ronda { $round } pedía un dado.
            [two-dice] Solo un tropiezo serio: la ronda { $round } pedía dos dados.
           *[tiles] Solo un tropiezo serio: la ronda { $round } pedía { $tiles }.
        }
    .line-dc29bc = Solo torcí el gesto en la ronda { $round }.
    .child-f4d6dd =
        { $best ->
            [one-die] Asómate a la ronda { $round }. ¿Y si hubieras elegido un dado?
            [two-dice] Asómate a la ronda { $round }. ¿Y si hubieras elegido dos dados?
           *[tiles] Asómate a la ronda { $round }. ¿Y si hubieras elegido { $tiles }?
        }

remark-review-dearest =
    .line-eb45b4 =
        { $best ->
            [one-die] Si miras una sola cosa, mira la ronda { $round }. Pedía un dado.
            [two-dice] Si miras una sola cosa, mira la ronda { $round }. Pedía dos dados.
           *[tiles] Si miras una sola cosa, mira la ronda { $round }. Pedía { $tiles }.
        }
    .line-bcc511 =
        { $best ->
            [one-die] La ronda { $round } salió cara. Prueba ahí con un dado y verás.
            [two-dice] La ronda { $round } salió cara. Prueba ahí con dos dados y verás.
           *[tiles] La ronda { $round } salió cara. Prueba ahí con { $tiles } y verás.
        }
    .line-fde787 =
        { $best ->
            [one-die] Se me paró el lápiz en la ronda { $round }: pedía a gritos un dado.
            [two-dice] Se me paró el lápiz en la ronda { $round }: pedía a gritos dos dados.
           *[tiles] Se me paró el lápiz en la ronda { $round }: pedía a gritos { $tiles }.
        }
    .line-02cbeb = Si esto fuera un barco, empezaría a calafatear por la ronda { $round }.
    .line-8b6796 = Empieza por la ronda { $round }. Ahí hay monedas entre los cojines.
    .child-094133 =
        { $best ->
            [one-die] La ronda { $round } era difícil. Prueba ahí con un dado y verás.
            [two-dice] La ronda { $round } era difícil. Prueba ahí con dos dados y verás.
           *[tiles] La ronda { $round } era difícil. Prueba ahí con { $tiles } y verás.
        }

remark-review-kind =
    .line-93dffd = Los dados estaban de tu parte. Yo no les preguntaría por qué.
    .line-ab27fa = Tuviste el viento a favor, y no es ninguna vergüenza.
    .line-aa82e0 = Les caíste bien a esos dados. No les prestes dinero.
    .line-fefeb3 = Te serviste más suerte de la que te tocaba, y yo no vi nada.
    .child-46bbf0 = Esta vez los dados fueron buenos contigo.

remark-review-unkind =
    .line-76d423 = Tenías los dados en contra, y me consta por escrito.
    .line-dcd9e1 = En el hipódromo, por esto abrirían una investigación.
    .line-e24495 = Remabas contra la marea, cielo. Lo dicen las cifras.
    .child-c9bc9c = Esta vez los dados estaban gruñones. No es culpa tuya.

remark-review-cruel-roll =
    .line-3125b8 = Ese { $roll } de la ronda { $round } estuvo de más.
    .line-35f3e2 = Yo pediría explicaciones por el { $roll } de la ronda { $round }.
    .line-e66e2f = Ronda { $round }, y te salen con ese { $roll }. No los he perdonado.
    .child-68ba35 = Ese { $roll } de la ronda { $round } fue mala suerte.

remark-review-even =
    .line-6f32ba = La suerte fue más o menos justa. Pocas veces se la acusa de eso.
    .line-ca9a2b = Los dados dieron y los dados quitaron, y casi cuadra.
    .line-020b29 = De los dados, ni grandes favores ni grandes rencores.
    .line-96dba5 = Suerte regular, que es la que más abunda.
    .child-9c1674 = Un poco de buena suerte y un poco de mala. Así son los dados.

amount-numeral =
    { $count ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
       *[other] { $count }
    }
amount-costs =
    { $size ->
        [under-tenth-point] En promedio, eso cuesta menos de una décima de punto.
        [tenth-point] En promedio, eso cuesta cerca de una décima de punto.
        [quarter-point] En promedio, eso cuesta cerca de un cuarto de punto.
        [half-point] En promedio, eso cuesta cerca de medio punto.
        [point] En promedio, eso cuesta cerca de un punto.
        [points] En promedio, eso cuesta unos { $numeral } puntos.
        [under-one-in-thousand] En promedio, eso cuesta menos de una ronda de cada { $count }.
        [one-in] En promedio, eso cuesta cerca de una ronda de cada { $numeral }.
        [two-in-five] En promedio, eso cuesta unas dos rondas de cada cinco.
        [in-ten] En promedio, eso cuesta unas { $numeral } rondas de cada diez.
        [almost-round] En promedio, eso cuesta casi toda la ronda.
       *[round] En promedio, eso cuesta la ronda entera.
    }
amount-cost =
    { $size ->
        [under-tenth-point] Costó menos de una décima de punto.
        [tenth-point] Costó cerca de una décima de punto.
        [quarter-point] Costó cerca de un cuarto de punto.
        [half-point] Costó cerca de medio punto.
        [point] Costó cerca de un punto.
        [points] Costó unos { $numeral } puntos.
        [under-one-in-thousand] Costó menos de una ronda de cada { $count }.
        [one-in] Costó cerca de una ronda de cada { $numeral }.
        [two-in-five] Costó unas dos rondas de cada cinco.
        [in-ten] Costó unas { $numeral } rondas de cada diez.
        [almost-round] Costó casi toda la ronda.
       *[round] Costó la ronda entera.
    }
amount-tutor-saved =
    { $size ->
        [under-tenth-point] El tutor te ahorró menos de una décima de punto.
        [tenth-point] El tutor te ahorró cerca de una décima de punto.
        [quarter-point] El tutor te ahorró cerca de un cuarto de punto.
        [half-point] El tutor te ahorró cerca de medio punto.
        [point] El tutor te ahorró cerca de un punto.
        [points] El tutor te ahorró unos { $numeral } puntos.
        [under-one-in-thousand] El tutor te ahorró menos de una ronda de cada { $count }.
        [one-in] El tutor te ahorró cerca de una ronda de cada { $numeral }.
        [two-in-five] El tutor te ahorró unas dos rondas de cada cinco.
        [in-ten] El tutor te ahorró unas { $numeral } rondas de cada diez.
        [almost-round] El tutor te ahorró casi toda la ronda.
       *[round] El tutor te ahorró la ronda entera.
    }
amount-good-luck =
    { $size ->
        [under-tenth-point] Fue buena suerte: valió menos de una décima de punto.
        [tenth-point] Fue buena suerte: valió cerca de una décima de punto.
        [quarter-point] Fue buena suerte: valió cerca de un cuarto de punto.
        [half-point] Fue buena suerte: valió cerca de medio punto.
        [point] Fue buena suerte: valió cerca de un punto.
        [points] Fue buena suerte: valió unos { $numeral } puntos.
        [under-one-in-thousand] Fue buena suerte: valió menos de una ronda de cada { $count }.
        [one-in] Fue buena suerte: valió cerca de una ronda de cada { $numeral }.
        [two-in-five] Fue buena suerte: valió unas dos rondas de cada cinco.
        [in-ten] Fue buena suerte: valió unas { $numeral } rondas de cada diez.
        [almost-round] Fue buena suerte: valió casi toda la ronda.
       *[round] Fue buena suerte: valió la ronda entera.
    }
amount-bad-luck =
    { $size ->
        [under-tenth-point] Fue mala suerte: costó menos de una décima de punto.
        [tenth-point] Fue mala suerte: costó cerca de una décima de punto.
        [quarter-point] Fue mala suerte: costó cerca de un cuarto de punto.
        [half-point] Fue mala suerte: costó cerca de medio punto.
        [point] Fue mala suerte: costó cerca de un punto.
        [points] Fue mala suerte: costó unos { $numeral } puntos.
        [under-one-in-thousand] Fue mala suerte: costó menos de una ronda de cada { $count }.
        [one-in] Fue mala suerte: costó cerca de una ronda de cada { $numeral }.
        [two-in-five] Fue mala suerte: costó unas dos rondas de cada cinco.
        [in-ten] Fue mala suerte: costó unas { $numeral } rondas de cada diez.
        [almost-round] Fue mala suerte: costó casi toda la ronda.
       *[round] Fue mala suerte: costó la ronda entera.
    }

amount-dice-favoured =
    { $who ->
        [you]
            { $size ->
                [under-tenth] Los dados te regalaron menos de una décima de ronda.
                [tenth] Los dados te regalaron cerca de una décima de ronda.
                [fifth] Los dados te regalaron cerca de un quinto de ronda.
                [quarter] Los dados te regalaron cerca de un cuarto de ronda.
                [third] Los dados te regalaron cerca de un tercio de ronda.
                [half] Los dados te regalaron cerca de media ronda.
                [two-thirds] Los dados te regalaron unos dos tercios de ronda.
                [three-quarters] Los dados te regalaron unos tres cuartos de ronda.
                [whole] Los dados te regalaron cerca de una ronda entera.
               *[rounds] Los dados te regalaron { $amount } rondas.
            }
       *[other]
            { $size ->
                [under-tenth] Los dados le regalaron a { $name } menos de una décima de ronda.
                [tenth] Los dados le regalaron a { $name } cerca de una décima de ronda.
                [fifth] Los dados le regalaron a { $name } cerca de un quinto de ronda.
                [quarter] Los dados le regalaron a { $name } cerca de un cuarto de ronda.
                [third] Los dados le regalaron a { $name } cerca de un tercio de ronda.
                [half] Los dados le regalaron a { $name } cerca de media ronda.
                [two-thirds] Los dados le regalaron a { $name } unos dos tercios de ronda.
                [three-quarters] Los dados le regalaron a { $name } unos tres cuartos de ronda.
                [whole] Los dados le regalaron a { $name } cerca de una ronda entera.
               *[rounds] Los dados le regalaron a { $name } { $amount } rondas.
            }
    }
amount-dice-saved =
    { $who ->
        [you]
            { $size ->
                [under-points] Los dados te ahorraron menos de { $amount } puntos.
               *[points] Los dados te ahorraron { $amount } puntos.
            }
       *[other]
            { $size ->
                [under-points] Los dados le ahorraron a { $name } menos de { $amount } puntos.
               *[points] Los dados le ahorraron a { $name } { $amount } puntos.
            }
    }
amount-dice-cost =
    { $who ->
        [you]
            { $size ->
                [under-points] Los dados te costaron menos de { $amount } puntos.
                [points] Los dados te costaron { $amount } puntos.
                [under-tenth] Los dados te costaron menos de una décima de ronda.
                [tenth] Los dados te costaron cerca de una décima de ronda.
                [fifth] Los dados te costaron cerca de un quinto de ronda.
                [quarter] Los dados te costaron cerca de un cuarto de ronda.
                [third] Los dados te costaron cerca de un tercio de ronda.
                [half] Los dados te costaron cerca de media ronda.
                [two-thirds] Los dados te costaron unos dos tercios de ronda.
                [three-quarters] Los dados te costaron unos tres cuartos de ronda.
                [whole] Los dados te costaron cerca de una ronda entera.
               *[rounds] Los dados te costaron { $amount } rondas.
            }
       *[other]
            { $size ->
                [under-points] Los dados le costaron a { $name } menos de { $amount } puntos.
                [points] Los dados le costaron a { $name } { $amount } puntos.
                [under-tenth] Los dados le costaron a { $name } menos de una décima de ronda.
                [tenth] Los dados le costaron a { $name } cerca de una décima de ronda.
                [fifth] Los dados le costaron a { $name } cerca de un quinto de ronda.
                [quarter] Los dados le costaron a { $name } cerca de un cuarto de ronda.
                [third] Los dados le costaron a { $name } cerca de un tercio de ronda.
                [half] Los dados le costaron a { $name } cerca de media ronda.
                [two-thirds] Los dados le costaron a { $name } unos dos tercios de ronda.
                [three-quarters] Los dados le costaron a { $name } unos tres cuartos de ronda.
                [whole] Los dados le costaron a { $name } cerca de una ronda entera.
               *[rounds] Los dados le costaron a { $name } { $amount } rondas.
            }
    }
amount-choices-cost =
    { $who ->
        [you]
            { $size ->
                [under-points] Tus decisiones costaron menos de { $amount } puntos.
                [points] Tus decisiones costaron { $amount } puntos.
                [under-tenth] Tus decisiones costaron menos de una décima de ronda.
                [tenth] Tus decisiones costaron cerca de una décima de ronda.
                [fifth] Tus decisiones costaron cerca de un quinto de ronda.
                [quarter] Tus decisiones costaron cerca de un cuarto de ronda.
                [third] Tus decisiones costaron cerca de un tercio de ronda.
                [half] Tus decisiones costaron cerca de media ronda.
                [two-thirds] Tus decisiones costaron unos dos tercios de ronda.
                [three-quarters] Tus decisiones costaron unos tres cuartos de ronda.
                [whole] Tus decisiones costaron cerca de una ronda entera.
               *[rounds] Tus decisiones costaron { $amount } rondas.
            }
       *[other]
            { $size ->
                [under-points] Las decisiones de { $name } costaron menos de { $amount } puntos.
                [points] Las decisiones de { $name } costaron { $amount } puntos.
                [under-tenth] Las decisiones de { $name } costaron menos de una décima de ronda.
                [tenth] Las decisiones de { $name } costaron cerca de una décima de ronda.
                [fifth] Las decisiones de { $name } costaron cerca de un quinto de ronda.
                [quarter] Las decisiones de { $name } costaron cerca de un cuarto de ronda.
                [third] Las decisiones de { $name } costaron cerca de un tercio de ronda.
                [half] Las decisiones de { $name } costaron cerca de media ronda.
                [two-thirds] Las decisiones de { $name } costaron unos dos tercios de ronda.
                [three-quarters] Las decisiones de { $name } costaron unos tres cuartos de ronda.
                [whole] Las decisiones de { $name } costaron cerca de una ronda entera.
               *[rounds] Las decisiones de { $name } costaron { $amount } rondas.
            }
    }
amount-choices-cost-nothing =
    { $who ->
        [you] Tus decisiones no costaron nada.
       *[other] Las decisiones de { $name } no costaron nada.
    }
amount-rivals-choices-cost =
    { $size ->
        [under-tenth] A { $name }, sus decisiones le costaron menos de una décima de ronda.
        [tenth] A { $name }, sus decisiones le costaron cerca de una décima de ronda.
        [fifth] A { $name }, sus decisiones le costaron cerca de un quinto de ronda.
        [quarter] A { $name }, sus decisiones le costaron cerca de un cuarto de ronda.
        [third] A { $name }, sus decisiones le costaron cerca de un tercio de ronda.
        [half] A { $name }, sus decisiones le costaron cerca de media ronda.
        [two-thirds] A { $name }, sus decisiones le costaron unos dos tercios de ronda.
        [three-quarters] A { $name }, sus decisiones le costaron unos tres cuartos de ronda.
        [whole] A { $name }, sus decisiones le costaron cerca de una ronda entera.
       *[rounds] A { $name }, sus decisiones le costaron { $amount } rondas.
    }

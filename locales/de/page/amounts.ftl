amount-numeral =
    { $count ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
       *[other] { $count }
    }
amount-costs =
    { $size ->
        [under-tenth-point] Das kostet im Schnitt weniger als einen Zehntelpunkt.
        [tenth-point] Das kostet im Schnitt etwa einen Zehntelpunkt.
        [quarter-point] Das kostet im Schnitt etwa einen Viertelpunkt.
        [half-point] Das kostet im Schnitt etwa einen halben Punkt.
        [point] Das kostet im Schnitt etwa einen Punkt.
        [points] Das kostet im Schnitt etwa { $numeral } Punkte.
        [under-one-in-thousand] Das kostet im Schnitt weniger als eine von { $count } Runden.
        [one-in] Das kostet im Schnitt etwa eine von { $numeral } Runden.
        [two-in-five] Das kostet im Schnitt etwa zwei von fünf Runden.
        [in-ten] Das kostet im Schnitt etwa { $numeral } von zehn Runden.
        [almost-round] Das kostet im Schnitt fast die ganze Runde.
       *[round] Das kostet im Schnitt die ganze Runde.
    }
amount-cost =
    { $size ->
        [under-tenth-point] Das hat weniger als einen Zehntelpunkt gekostet.
        [tenth-point] Das hat etwa einen Zehntelpunkt gekostet.
        [quarter-point] Das hat etwa einen Viertelpunkt gekostet.
        [half-point] Das hat etwa einen halben Punkt gekostet.
        [point] Das hat etwa einen Punkt gekostet.
        [points] Das hat etwa { $numeral } Punkte gekostet.
        [under-one-in-thousand] Das hat weniger als eine von { $count } Runden gekostet.
        [one-in] Das hat etwa eine von { $numeral } Runden gekostet.
        [two-in-five] Das hat etwa zwei von fünf Runden gekostet.
        [in-ten] Das hat etwa { $numeral } von zehn Runden gekostet.
        [almost-round] Das hat fast die ganze Runde gekostet.
       *[round] Das hat die ganze Runde gekostet.
    }
amount-tutor-saved =
    { $size ->
        [under-tenth-point] Der Tutor hat dir weniger als einen Zehntelpunkt erspart.
        [tenth-point] Der Tutor hat dir etwa einen Zehntelpunkt erspart.
        [quarter-point] Der Tutor hat dir etwa einen Viertelpunkt erspart.
        [half-point] Der Tutor hat dir etwa einen halben Punkt erspart.
        [point] Der Tutor hat dir etwa einen Punkt erspart.
        [points] Der Tutor hat dir etwa { $numeral } Punkte erspart.
        [under-one-in-thousand] Der Tutor hat dir weniger als eine von { $count } Runden gerettet.
        [one-in] Der Tutor hat dir etwa eine von { $numeral } Runden gerettet.
        [two-in-five] Der Tutor hat dir etwa zwei von fünf Runden gerettet.
        [in-ten] Der Tutor hat dir etwa { $numeral } von zehn Runden gerettet.
        [almost-round] Der Tutor hat dir fast die ganze Runde gerettet.
       *[round] Der Tutor hat dir die ganze Runde gerettet.
    }
amount-good-luck =
    { $size ->
        [under-tenth-point] Glück: Das brachte weniger als einen Zehntelpunkt.
        [tenth-point] Glück: Das brachte etwa einen Zehntelpunkt.
        [quarter-point] Glück: Das brachte etwa einen Viertelpunkt.
        [half-point] Glück: Das brachte etwa einen halben Punkt.
        [point] Glück: Das brachte etwa einen Punkt.
        [points] Glück: Das brachte etwa { $numeral } Punkte.
        [under-one-in-thousand] Glück: Das brachte weniger als eine von { $count } Runden.
        [one-in] Glück: Das brachte etwa eine von { $numeral } Runden.
        [two-in-five] Glück: Das brachte etwa zwei von fünf Runden.
        [in-ten] Glück: Das brachte etwa { $numeral } von zehn Runden.
        [almost-round] Glück: Das brachte fast die ganze Runde.
       *[round] Glück: Das brachte die ganze Runde.
    }
amount-bad-luck =
    { $size ->
        [under-tenth-point] Pech: Das kostete weniger als einen Zehntelpunkt.
        [tenth-point] Pech: Das kostete etwa einen Zehntelpunkt.
        [quarter-point] Pech: Das kostete etwa einen Viertelpunkt.
        [half-point] Pech: Das kostete etwa einen halben Punkt.
        [point] Pech: Das kostete etwa einen Punkt.
        [points] Pech: Das kostete etwa { $numeral } Punkte.
        [under-one-in-thousand] Pech: Das kostete weniger als eine von { $count } Runden.
        [one-in] Pech: Das kostete etwa eine von { $numeral } Runden.
        [two-in-five] Pech: Das kostete etwa zwei von fünf Runden.
        [in-ten] Pech: Das kostete etwa { $numeral } von zehn Runden.
        [almost-round] Pech: Das kostete fast die ganze Runde.
       *[round] Pech: Das kostete die ganze Runde.
    }

amount-dice-favoured =
    { $who ->
        [you]
            { $size ->
                [under-tenth] Die Würfel haben dir weniger als eine Zehntelrunde geschenkt.
                [tenth] Die Würfel haben dir etwa eine Zehntelrunde geschenkt.
                [fifth] Die Würfel haben dir etwa eine Fünftelrunde geschenkt.
                [quarter] Die Würfel haben dir etwa eine Viertelrunde geschenkt.
                [third] Die Würfel haben dir etwa eine Drittelrunde geschenkt.
                [half] Die Würfel haben dir etwa eine halbe Runde geschenkt.
                [two-thirds] Die Würfel haben dir etwa zwei Drittel einer Runde geschenkt.
                [three-quarters] Die Würfel haben dir etwa drei Viertel einer Runde geschenkt.
                [whole] Die Würfel haben dir etwa eine ganze Runde geschenkt.
               *[rounds] Die Würfel haben dir { $amount } Runden geschenkt.
            }
       *[other]
            { $size ->
                [under-tenth] Die Würfel haben { $name } weniger als eine Zehntelrunde geschenkt.
                [tenth] Die Würfel haben { $name } etwa eine Zehntelrunde geschenkt.
                [fifth] Die Würfel haben { $name } etwa eine Fünftelrunde geschenkt.
                [quarter] Die Würfel haben { $name } etwa eine Viertelrunde geschenkt.
                [third] Die Würfel haben { $name } etwa eine Drittelrunde geschenkt.
                [half] Die Würfel haben { $name } etwa eine halbe Runde geschenkt.
                [two-thirds] Die Würfel haben { $name } etwa zwei Drittel einer Runde geschenkt.
                [three-quarters] Die Würfel haben { $name } etwa drei Viertel einer Runde geschenkt.
                [whole] Die Würfel haben { $name } etwa eine ganze Runde geschenkt.
               *[rounds] Die Würfel haben { $name } { $amount } Runden geschenkt.
            }
    }
amount-dice-saved =
    { $who ->
        [you]
            { $size ->
                [under-points] Die Würfel haben dir weniger als { $amount } Punkte erspart.
               *[points] Die Würfel haben dir { $amount } Punkte erspart.
            }
       *[other]
            { $size ->
                [under-points] Die Würfel haben { $name } weniger als { $amount } Punkte erspart.
               *[points] Die Würfel haben { $name } { $amount } Punkte erspart.
            }
    }
amount-dice-cost =
    { $who ->
        [you]
            { $size ->
                [under-points] Die Würfel haben dich weniger als { $amount } Punkte gekostet.
                [points] Die Würfel haben dich { $amount } Punkte gekostet.
                [under-tenth] Die Würfel haben dich weniger als eine Zehntelrunde gekostet.
                [tenth] Die Würfel haben dich etwa eine Zehntelrunde gekostet.
                [fifth] Die Würfel haben dich etwa eine Fünftelrunde gekostet.
                [quarter] Die Würfel haben dich etwa eine Viertelrunde gekostet.
                [third] Die Würfel haben dich etwa eine Drittelrunde gekostet.
                [half] Die Würfel haben dich etwa eine halbe Runde gekostet.
                [two-thirds] Die Würfel haben dich etwa zwei Drittel einer Runde gekostet.
                [three-quarters] Die Würfel haben dich etwa drei Viertel einer Runde gekostet.
                [whole] Die Würfel haben dich etwa eine ganze Runde gekostet.
               *[rounds] Die Würfel haben dich { $amount } Runden gekostet.
            }
       *[other]
            { $size ->
                [under-points] Die Würfel haben { $name } weniger als { $amount } Punkte gekostet.
                [points] Die Würfel haben { $name } { $amount } Punkte gekostet.
                [under-tenth] Die Würfel haben { $name } weniger als eine Zehntelrunde gekostet.
                [tenth] Die Würfel haben { $name } etwa eine Zehntelrunde gekostet.
                [fifth] Die Würfel haben { $name } etwa eine Fünftelrunde gekostet.
                [quarter] Die Würfel haben { $name } etwa eine Viertelrunde gekostet.
                [third] Die Würfel haben { $name } etwa eine Drittelrunde gekostet.
                [half] Die Würfel haben { $name } etwa eine halbe Runde gekostet.
                [two-thirds] Die Würfel haben { $name } etwa zwei Drittel einer Runde gekostet.
                [three-quarters] Die Würfel haben { $name } etwa drei Viertel einer Runde gekostet.
                [whole] Die Würfel haben { $name } etwa eine ganze Runde gekostet.
               *[rounds] Die Würfel haben { $name } { $amount } Runden gekostet.
            }
    }
amount-choices-cost =
    { $who ->
        [you]
            { $size ->
                [under-points] Deine Züge haben weniger als { $amount } Punkte gekostet.
                [points] Deine Züge haben { $amount } Punkte gekostet.
                [under-tenth] Deine Züge haben weniger als eine Zehntelrunde gekostet.
                [tenth] Deine Züge haben etwa eine Zehntelrunde gekostet.
                [fifth] Deine Züge haben etwa eine Fünftelrunde gekostet.
                [quarter] Deine Züge haben etwa eine Viertelrunde gekostet.
                [third] Deine Züge haben etwa eine Drittelrunde gekostet.
                [half] Deine Züge haben etwa eine halbe Runde gekostet.
                [two-thirds] Deine Züge haben etwa zwei Drittel einer Runde gekostet.
                [three-quarters] Deine Züge haben etwa drei Viertel einer Runde gekostet.
                [whole] Deine Züge haben etwa eine ganze Runde gekostet.
               *[rounds] Deine Züge haben { $amount } Runden gekostet.
            }
       *[other]
            { $size ->
                [under-points] Die Züge von { $name } haben weniger als { $amount } Punkte gekostet.
                [points] Die Züge von { $name } haben { $amount } Punkte gekostet.
                [under-tenth] Die Züge von { $name } haben weniger als eine Zehntelrunde gekostet.
                [tenth] Die Züge von { $name } haben etwa eine Zehntelrunde gekostet.
                [fifth] Die Züge von { $name } haben etwa eine Fünftelrunde gekostet.
                [quarter] Die Züge von { $name } haben etwa eine Viertelrunde gekostet.
                [third] Die Züge von { $name } haben etwa eine Drittelrunde gekostet.
                [half] Die Züge von { $name } haben etwa eine halbe Runde gekostet.
                [two-thirds] Die Züge von { $name } haben etwa zwei Drittel einer Runde gekostet.
                [three-quarters] Die Züge von { $name } haben etwa drei Viertel einer Runde gekostet.
                [whole] Die Züge von { $name } haben etwa eine ganze Runde gekostet.
               *[rounds] Die Züge von { $name } haben { $amount } Runden gekostet.
            }
    }
amount-choices-cost-nothing =
    { $who ->
        [you] Deine Züge haben nichts gekostet.
       *[other] Die Züge von { $name } haben nichts gekostet.
    }
amount-rivals-choices-cost =
    { $size ->
        [under-tenth] { $name } hat durch eigene Züge weniger als eine Zehntelrunde verschenkt.
        [tenth] { $name } hat durch eigene Züge etwa eine Zehntelrunde verschenkt.
        [fifth] { $name } hat durch eigene Züge etwa eine Fünftelrunde verschenkt.
        [quarter] { $name } hat durch eigene Züge etwa eine Viertelrunde verschenkt.
        [third] { $name } hat durch eigene Züge etwa eine Drittelrunde verschenkt.
        [half] { $name } hat durch eigene Züge etwa eine halbe Runde verschenkt.
        [two-thirds] { $name } hat durch eigene Züge etwa zwei Drittel einer Runde verschenkt.
        [three-quarters] { $name } hat durch eigene Züge etwa drei Viertel einer Runde verschenkt.
        [whole] { $name } hat durch eigene Züge etwa eine ganze Runde verschenkt.
       *[rounds] { $name } hat durch eigene Züge { $amount } Runden verschenkt.
    }

amount-numeral =
    { $count ->
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
       *[other] { $count }
    }
amount-costs =
    { $size ->
        [under-tenth-point] En moyenne, cela coûte moins d’un dixième de point.
        [tenth-point] En moyenne, cela coûte environ un dixième de point.
        [quarter-point] En moyenne, cela coûte environ un quart de point.
        [half-point] En moyenne, cela coûte environ un demi-point.
        [point] En moyenne, cela coûte environ un point.
        [points] En moyenne, cela coûte environ { $numeral } points.
        [under-one-in-thousand] En moyenne, cela coûte moins d’une manche sur { $count }.
        [one-in] En moyenne, cela coûte environ une manche sur { $numeral }.
        [two-in-five] En moyenne, cela coûte environ deux manches sur cinq.
        [in-ten] En moyenne, cela coûte environ { $numeral } manches sur dix.
        [almost-round] En moyenne, cela coûte presque toute la manche.
       *[round] En moyenne, cela coûte toute la manche.
    }
amount-cost =
    { $size ->
        [under-tenth-point] Ce choix a coûté moins d’un dixième de point.
        [tenth-point] Ce choix a coûté environ un dixième de point.
        [quarter-point] Ce choix a coûté environ un quart de point.
        [half-point] Ce choix a coûté environ un demi-point.
        [point] Ce choix a coûté environ un point.
        [points] Ce choix a coûté environ { $numeral } points.
        [under-one-in-thousand] Ce choix a coûté moins d’une manche sur { $count }.
        [one-in] Ce choix a coûté environ une manche sur { $numeral }.
        [two-in-five] Ce choix a coûté environ deux manches sur cinq.
        [in-ten] Ce choix a coûté environ { $numeral } manches sur dix.
        [almost-round] Ce choix a coûté presque toute la manche.
       *[round] Ce choix a coûté toute la manche.
    }
amount-tutor-saved =
    { $size ->
        [under-tenth-point] Le tuteur vous a épargné moins d’un dixième de point.
        [tenth-point] Le tuteur vous a épargné environ un dixième de point.
        [quarter-point] Le tuteur vous a épargné environ un quart de point.
        [half-point] Le tuteur vous a épargné environ un demi-point.
        [point] Le tuteur vous a épargné environ un point.
        [points] Le tuteur vous a épargné environ { $numeral } points.
        [under-one-in-thousand] Le tuteur vous a épargné moins d’une manche sur { $count }.
        [one-in] Le tuteur vous a épargné environ une manche sur { $numeral }.
        [two-in-five] Le tuteur vous a épargné environ deux manches sur cinq.
        [in-ten] Le tuteur vous a épargné environ { $numeral } manches sur dix.
        [almost-round] Le tuteur vous a épargné presque toute la manche.
       *[round] Le tuteur vous a épargné toute la manche.
    }
amount-good-luck =
    { $size ->
        [under-tenth-point] Un coup de chance, qui vaut moins d’un dixième de point.
        [tenth-point] Un coup de chance, qui vaut environ un dixième de point.
        [quarter-point] Un coup de chance, qui vaut environ un quart de point.
        [half-point] Un coup de chance, qui vaut environ un demi-point.
        [point] Un coup de chance, qui vaut environ un point.
        [points] Un coup de chance, qui vaut environ { $numeral } points.
        [under-one-in-thousand] Un coup de chance, qui vaut moins d’une manche sur { $count }.
        [one-in] Un coup de chance, qui vaut environ une manche sur { $numeral }.
        [two-in-five] Un coup de chance, qui vaut environ deux manches sur cinq.
        [in-ten] Un coup de chance, qui vaut environ { $numeral } manches sur dix.
        [almost-round] Un coup de chance, qui vaut presque toute la manche.
       *[round] Un coup de chance, qui vaut toute la manche.
    }
amount-bad-luck =
    { $size ->
        [under-tenth-point] Un coup de malchance, qui coûte moins d’un dixième de point.
        [tenth-point] Un coup de malchance, qui coûte environ un dixième de point.
        [quarter-point] Un coup de malchance, qui coûte environ un quart de point.
        [half-point] Un coup de malchance, qui coûte environ un demi-point.
        [point] Un coup de malchance, qui coûte environ un point.
        [points] Un coup de malchance, qui coûte environ { $numeral } points.
        [under-one-in-thousand] Un coup de malchance, qui coûte moins d’une manche sur { $count }.
        [one-in] Un coup de malchance, qui coûte environ une manche sur { $numeral }.
        [two-in-five] Un coup de malchance, qui coûte environ deux manches sur cinq.
        [in-ten] Un coup de malchance, qui coûte environ { $numeral } manches sur dix.
        [almost-round] Un coup de malchance, qui coûte presque toute la manche.
       *[round] Un coup de malchance, qui coûte toute la manche.
    }

amount-dice-favoured =
    { $who ->
        [you]
            { $size ->
                [under-tenth] Les dés vous ont offert moins d’un dixième de manche.
                [tenth] Les dés vous ont offert environ un dixième de manche.
                [fifth] Les dés vous ont offert environ un cinquième de manche.
                [quarter] Les dés vous ont offert environ un quart de manche.
                [third] Les dés vous ont offert environ un tiers de manche.
                [half] Les dés vous ont offert environ une demi-manche.
                [two-thirds] Les dés vous ont offert environ deux tiers de manche.
                [three-quarters] Les dés vous ont offert environ trois quarts de manche.
                [whole] Les dés vous ont offert environ une manche entière.
               *[rounds]
                    { $amount ->
                        [one] Les dés vous ont offert { $amount } manche.
                       *[other] Les dés vous ont offert { $amount } manches.
                    }
            }
       *[other]
            { $size ->
                [under-tenth] Les dés ont offert à { $name } moins d’un dixième de manche.
                [tenth] Les dés ont offert à { $name } environ un dixième de manche.
                [fifth] Les dés ont offert à { $name } environ un cinquième de manche.
                [quarter] Les dés ont offert à { $name } environ un quart de manche.
                [third] Les dés ont offert à { $name } environ un tiers de manche.
                [half] Les dés ont offert à { $name } environ une demi-manche.
                [two-thirds] Les dés ont offert à { $name } environ deux tiers de manche.
                [three-quarters] Les dés ont offert à { $name } environ trois quarts de manche.
                [whole] Les dés ont offert à { $name } environ une manche entière.
               *[rounds]
                    { $amount ->
                        [one] Les dés ont offert à { $name } { $amount } manche.
                       *[other] Les dés ont offert à { $name } { $amount } manches.
                    }
            }
    }
amount-dice-saved =
    { $who ->
        [you]
            { $size ->
                [under-points]
                    { $amount ->
                        [one] Les dés vous ont épargné moins de { $amount } point.
                       *[other] Les dés vous ont épargné moins de { $amount } points.
                    }
               *[points]
                    { $amount ->
                        [one] Les dés vous ont épargné { $amount } point.
                       *[other] Les dés vous ont épargné { $amount } points.
                    }
            }
       *[other]
            { $size ->
                [under-points]
                    { $amount ->
                        [one] Les dés ont épargné à { $name } moins de { $amount } point.
                       *[other] Les dés ont épargné à { $name } moins de { $amount } points.
                    }
               *[points]
                    { $amount ->
                        [one] Les dés ont épargné à { $name } { $amount } point.
                       *[other] Les dés ont épargné à { $name } { $amount } points.
                    }
            }
    }
amount-dice-cost =
    { $who ->
        [you]
            { $size ->
                [under-points]
                    { $amount ->
                        [one] Les dés vous ont coûté moins de { $amount } point.
                       *[other] Les dés vous ont coûté moins de { $amount } points.
                    }
                [points]
                    { $amount ->
                        [one] Les dés vous ont coûté { $amount } point.
                       *[other] Les dés vous ont coûté { $amount } points.
                    }
                [under-tenth] Les dés vous ont coûté moins d’un dixième de manche.
                [tenth] Les dés vous ont coûté environ un dixième de manche.
                [fifth] Les dés vous ont coûté environ un cinquième de manche.
                [quarter] Les dés vous ont coûté environ un quart de manche.
                [third] Les dés vous ont coûté environ un tiers de manche.
                [half] Les dés vous ont coûté environ une demi-manche.
                [two-thirds] Les dés vous ont coûté environ deux tiers de manche.
                [three-quarters] Les dés vous ont coûté environ trois quarts de manche.
                [whole] Les dés vous ont coûté environ une manche entière.
               *[rounds]
                    { $amount ->
                        [one] Les dés vous ont coûté { $amount } manche.
                       *[other] Les dés vous ont coûté { $amount } manches.
                    }
            }
       *[other]
            { $size ->
                [under-points]
                    { $amount ->
                        [one] Les dés ont coûté à { $name } moins de { $amount } point.
                       *[other] Les dés ont coûté à { $name } moins de { $amount } points.
                    }
                [points]
                    { $amount ->
                        [one] Les dés ont coûté à { $name } { $amount } point.
                       *[other] Les dés ont coûté à { $name } { $amount } points.
                    }
                [under-tenth] Les dés ont coûté à { $name } moins d’un dixième de manche.
                [tenth] Les dés ont coûté à { $name } environ un dixième de manche.
                [fifth] Les dés ont coûté à { $name } environ un cinquième de manche.
                [quarter] Les dés ont coûté à { $name } environ un quart de manche.
                [third] Les dés ont coûté à { $name } environ un tiers de manche.
                [half] Les dés ont coûté à { $name } environ une demi-manche.
                [two-thirds] Les dés ont coûté à { $name } environ deux tiers de manche.
                [three-quarters] Les dés ont coûté à { $name } environ trois quarts de manche.
                [whole] Les dés ont coûté à { $name } environ une manche entière.
               *[rounds]
                    { $amount ->
                        [one] Les dés ont coûté à { $name } { $amount } manche.
                       *[other] Les dés ont coûté à { $name } { $amount } manches.
                    }
            }
    }
amount-choices-cost =
    { $who ->
        [you]
            { $size ->
                [under-points]
                    { $amount ->
                        [one] Vos choix ont coûté moins de { $amount } point.
                       *[other] Vos choix ont coûté moins de { $amount } points.
                    }
                [points]
                    { $amount ->
                        [one] Vos choix ont coûté { $amount } point.
                       *[other] Vos choix ont coûté { $amount } points.
                    }
                [under-tenth] Vos choix ont coûté moins d’un dixième de manche.
                [tenth] Vos choix ont coûté environ un dixième de manche.
                [fifth] Vos choix ont coûté environ un cinquième de manche.
                [quarter] Vos choix ont coûté environ un quart de manche.
                [third] Vos choix ont coûté environ un tiers de manche.
                [half] Vos choix ont coûté environ une demi-manche.
                [two-thirds] Vos choix ont coûté environ deux tiers de manche.
                [three-quarters] Vos choix ont coûté environ trois quarts de manche.
                [whole] Vos choix ont coûté environ une manche entière.
               *[rounds]
                    { $amount ->
                        [one] Vos choix ont coûté { $amount } manche.
                       *[other] Vos choix ont coûté { $amount } manches.
                    }
            }
       *[other]
            { $size ->
                [under-points]
                    { $amount ->
                        [one] Par ses choix, { $name } a perdu moins de { $amount } point.
                       *[other] Par ses choix, { $name } a perdu moins de { $amount } points.
                    }
                [points]
                    { $amount ->
                        [one] Par ses choix, { $name } a perdu { $amount } point.
                       *[other] Par ses choix, { $name } a perdu { $amount } points.
                    }
                [under-tenth] Par ses choix, { $name } a perdu moins d’un dixième de manche.
                [tenth] Par ses choix, { $name } a perdu environ un dixième de manche.
                [fifth] Par ses choix, { $name } a perdu environ un cinquième de manche.
                [quarter] Par ses choix, { $name } a perdu environ un quart de manche.
                [third] Par ses choix, { $name } a perdu environ un tiers de manche.
                [half] Par ses choix, { $name } a perdu environ une demi-manche.
                [two-thirds] Par ses choix, { $name } a perdu environ deux tiers de manche.
                [three-quarters] Par ses choix, { $name } a perdu environ trois quarts de manche.
                [whole] Par ses choix, { $name } a perdu environ une manche entière.
               *[rounds]
                    { $amount ->
                        [one] Par ses choix, { $name } a perdu { $amount } manche.
                       *[other] Par ses choix, { $name } a perdu { $amount } manches.
                    }
            }
    }
amount-choices-cost-nothing =
    { $who ->
        [you] Vos choix n’ont rien coûté.
       *[other] { $name } n’a rien perdu par ses choix.
    }
amount-rivals-choices-cost =
    { $size ->
        [under-tenth] Par ses propres choix, { $name } a perdu moins d’un dixième de manche.
        [tenth] Par ses propres choix, { $name } a perdu environ un dixième de manche.
        [fifth] Par ses propres choix, { $name } a perdu environ un cinquième de manche.
        [quarter] Par ses propres choix, { $name } a perdu environ un quart de manche.
        [third] Par ses propres choix, { $name } a perdu environ un tiers de manche.
        [half] Par ses propres choix, { $name } a perdu environ une demi-manche.
        [two-thirds] Par ses propres choix, { $name } a perdu environ deux tiers de manche.
        [three-quarters] Par ses propres choix, { $name } a perdu environ trois quarts de manche.
        [whole] Par ses propres choix, { $name } a perdu environ une manche entière.
       *[rounds]
            { $amount ->
                [one] Par ses propres choix, { $name } a perdu { $amount } manche.
               *[other] Par ses propres choix, { $name } a perdu { $amount } manches.
            }
    }

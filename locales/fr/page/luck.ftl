luck-solo =
    { $fortune ->
        [kind] En Solo, les dés vous ont souri.
        [unkind] En Solo, les dés ne vous ont pas souri.
       *[even] En Solo, votre chance a été moyenne.
    }
luck-matches =
    { $fortune ->
        [kind] En match, les dés ont été de votre côté.
        [unkind] En match, les dés ont été du côté de Marge.
       *[even] En match, la chance a été bien partagée.
    }
luck-terms = La chance, c’est ce qu’ont fait les dés. Le coût, ce que vos choix vous ont fait perdre.
luck-no-cost = Aucun choix ne vous a rien coûté dans ces manches.

luck-accuracy = Précision
luck-accuracy-note = choix idéal { $best } fois, sur { $graded } choix qui comptaient
luck-solo-cost = Coût en Solo
luck-solo-cost-note =
    { $rounds ->
        [one] en points par manche, sur { $rounds } manche
       *[other] en points par manche, sur { $rounds } manches
    }
luck-solo-luck = Chance en Solo
luck-solo-luck-note =
    { $rounds ->
        [one] en points, sur { $rounds } manche ; positif, c’est de la chance
       *[other] en points, sur { $rounds } manches ; positif, c’est de la chance
    }
luck-match-cost = Coût en match
luck-match-cost-note =
    { $rounds ->
        [one] en manches perdues pour 100, sur { $rounds } manche
       *[other] en manches perdues pour 100, sur { $rounds } manches
    }
luck-match-luck = Chance en match
luck-match-luck-note =
    { $rounds ->
        [one] en manches, sur votre seule manche
       *[other] en manches, sur vos { $rounds } manches
    }
luck-opponent = Chance de Marge
luck-opponent-note =
    { $rounds ->
        [one] en manches, sur sa seule manche
       *[other] en manches, sur ses { $rounds } manches
    }

luck-habit-heading =
    { $unit ->
        [share] Votre habitude la plus coûteuse contre Marge
       *[points] Votre habitude la plus coûteuse en Solo
    }
luck-habit-cost-points =
    { $cost ->
        [one] Elle vous a coûté { $cost } point en { $choices } choix.
       *[other] Elle vous a coûté { $cost } points en { $choices } choix.
    }
luck-habit-cost-share =
    { $cost ->
        [one] Elle vous a coûté { $cost } manche en { $choices } choix.
       *[other] Elle vous a coûté { $cost } manches en { $choices } choix.
    }
luck-habit-example-tiles = Le { $day }, vous avez choisi { $made } ici, alors qu’il fallait { $best }.
luck-habit-example-dice =
    { $dice ->
        [1] Le { $day }, vous avez choisi un dé ici, alors qu’il en fallait deux.
       *[other] Le { $day }, vous avez choisi deux dés ici, alors qu’il en fallait un.
    }
luck-habit-review = Analyser cette partie
luck-habit-rounds = Manches concernées
luck-habit-practise = S’entraîner

sums-record-two-dice = Faire { $first } + { $second }
sums-record-one-die = Faire { $face } avec un dé
sums-record-stuck = Voir qu’aucun coup n’est possible
sums-record-score-2 = Additionner deux clapets
sums-record-score-3 = Additionner trois clapets
sums-record-score-4 = Additionner quatre clapets ou plus

sums-record-overall =
    { $ease ->
        [easy] La plupart des calculs viennent facilement.
        [coming] Les calculs sont en bonne voie.
        [hard] Ces calculs demandent encore un effort.
       *[too-few] Il est trop tôt pour dire quels calculs viennent facilement.
    }
sums-record-tally =
    { $sums ->
        [one] Sur { $sums } calcul : { $first } du premier coup, { $second } au deuxième essai, et { $counted } en comptant ensemble.
       *[other] Sur { $sums } calculs : { $first } du premier coup, { $second } au deuxième essai, et { $counted } en comptant ensemble.
    }
sums-record-trend =
    { $trend ->
        [better] Ils deviennent plus faciles : { $later } justes du premier coup ces temps-ci, contre { $earlier } avant.
        [worse] Ils sont plus difficiles ces temps-ci : { $later } justes du premier coup, contre { $earlier } avant.
       *[steady] Il n’y a pas de changement net entre les premiers jours et les derniers.
    }

sums-record-list-easy = Ceux-ci viennent facilement
sums-record-list-coming = En bonne voie
sums-record-list-hard = À travailler
sums-record-right = { $right } sur { $asked } du premier coup

sums-record-every = Tous les calculs
sums-record-column-sum = Calcul
sums-record-column-first = 1er essai
sums-record-column-second = 2e essai
sums-record-column-counted = Compté ensemble
sums-record-column-share = Du premier coup
sums-record-note = « Faire 3 + 4 », c’est additionner ces dés, et trouver des clapets qui font autant. Un calcul est classé une fois sorti trois fois.

sums-record-none-heading = Aucun calcul sur cette période
sums-record-none-body = Les autres sont toujours là.
sums-record-show-all = Afficher depuis le début

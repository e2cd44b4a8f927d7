bogey-roll = C’est le { $roll } qui arrête le plus souvent vos manches.
bogey-blame =
    { $blame ->
        [game] C’est le jeu qui veut ça : ni les dés, ni vous.
        [dice] Cela vient des dés, pas de vous.
        [choices] Cela vient en partie de vous, pas des dés.
        [both] Cela vient un peu des dés, un peu de vous.
       *[too-few] Il est trop tôt pour dire pourquoi.
    }
bogey-share = Le { $roll } a arrêté { $share } de vos manches.
bogey-needs = Il faut { $rounds } manches pour distinguer les dés de vos choix.
bogey-expected = Avec les clapets que vous laissez, des dés équilibrés donneraient { $fair } ; avec un jeu parfait, { $perfect }.

fairness-verdict =
    { $fairness ->
        [fair] Les faces sont sorties comme avec des dés équilibrés.
        [unusual] Les faces sont sorties inégalement, comme il arrive parfois à des dés équilibrés.
       *[too-few] Il y a trop peu de lancers pour dire si les dés sont équilibrés.
    }
fairness-owner-heading = Vos dés
fairness-opponent-heading = Les dés de Marge
fairness-owner-label = Vos faces, comparées à la plage de dés équilibrés
fairness-opponent-label = Les faces de Marge, comparées à la plage de dés équilibrés
fairness-rolled =
    { $faces ->
        [one] { $faces } face sortie.
       *[other] { $faces } faces sorties.
    }
fairness-spread =
    { $fairness ->
        [fair] Elles se répartissent comme avec des dés équilibrés.
        [unusual] Des dés équilibrés donnent un tel écart moins d’une fois sur cent. Cela arrive ; voyez si cela dure.
       *[too-few] C’est trop peu pour juger : il en faut au moins { $fewest }.
    }
fairness-face = Face
fairness-times = Sorties
fairness-range-column = Plage normale
fairness-range-legend = Dés équilibrés, 99 fois sur 100
fairness-range = { $low } à { $high }
fairness-tip =
    Face { $face } : { $count }
    Plage normale : { $low } à { $high }
fairness-note = Seuls les dés aléatoires du jeu comptent ici : ni les codes saisis, ni la boîte du jour, ni les vrais dés.

fairness-check-heading = Vérifiez une partie vous-même
fairness-check-why = Chaque lancer d’une partie découle de son code de boîte, dont le sceau est sur la table avant le premier coup. Cela prouve qu’aucun lancer n’a dépendu d’un coup ; les décomptes ci-dessus répondent du reste. Ouvrez une partie finie dans l’historique pour copier son code.
fairness-check-example = Prenons le code { $code }, dont le sceau est { $seal }.

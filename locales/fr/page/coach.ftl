grade-best = Idéal
grade-slip = Écart
grade-mistake = Erreur
grade-blunder = Gaffe

habit-one-die-early = Un seul dé trop tôt
habit-one-die-early-advice = Un seul dé ne paie que si la boîte est presque vide.
habit-two-dice-late = Deux dés trop longtemps
habit-two-dice-late-advice = Quand il reste très peu, un seul dé passe plus souvent.
habit-small-tiles = Gaspiller les petits clapets
habit-small-tiles-advice = Les petits clapets servent à bien des lancers. Gardez-les si possible.
habit-ignoring-target = Oublier le score à battre
habit-ignoring-target-advice = Quand vous jouez après l’autre, cherchez à passer sous son score, pas à baisser votre moyenne.
habit-wrong-tiles = Laisser des clapets gênants
habit-wrong-tiles-advice = Avant de fermer, comptez les lancers que les clapets restants peuvent faire.

coach-options-of-dice = Façons de lancer, de la meilleure à la pire
coach-options-of-tiles = Façons de fermer, de la meilleure à la pire
coach-column-dice = Lancer
coach-column-tiles = Fermer
coach-column-rolls = Prochains lancers jouables
coach-column-points = Score attendu
coach-column-share = Chances de gagner
coach-column-grade = Note
coach-option-played = joué
coach-strip-one-die = un dé
coach-strip-shuts-box = Ferme la boîte
coach-ties-note = Une égalité compte pour une demi-victoire.
coach-estimates-note = On suppose que les personnes qui jouent ensuite ne visent que ce score.
coach-estimate = environ { $figure }

coach-run-of-rolls = { $first } à { $last }
coach-all-fit =
    { $dice ->
        [one] Avec un dé, tous les lancers passent.
       *[other] Tous les lancers passent.
    }
coach-none-fit =
    { $dice ->
        [one] Avec un dé, aucun lancer ne passe.
       *[other] Aucun lancer ne passe.
    }
coach-some-fit =
    { $dice ->
        [one] Avec un dé, blocage sur { $ending }. Ça passe sur { $fitting }.
       *[other] Blocage sur { $ending }. Ça passe sur { $fitting }.
    }

coach-goal-target = Le score à battre est { $target }.
coach-goal-lead = Vous ouvrez la manche, et fixez le score à battre.
coach-goal-score = Visez le plus petit score.

coach-worth-points =
    { $choice ->
        [one-die] Lancer un dé donne un score attendu de { $score }.
        [two-dice] Lancer deux dés donne un score attendu de { $score }.
       *[tiles] { $tiles } donne un score attendu de { $score }.
    }
coach-worth-share =
    { $choice ->
        [one-die] Lancer un dé donne { $chance } de chances de gagner.
        [two-dice] Lancer deux dés donne { $chance } de chances de gagner.
       *[tiles] { $tiles } donne { $chance } de chances de gagner.
    }
coach-worth-estimate =
    { $choice ->
        [one-die] Lancer un dé donne environ { $chance } de chances de gagner.
        [two-dice] Lancer deux dés donne environ { $chance } de chances de gagner.
       *[tiles] { $tiles } donne environ { $chance } de chances de gagner.
    }
coach-worth-tie =
    { $choice ->
        [one-die] Lancer un dé donne { $chance } de chances d’égaliser.
        [two-dice] Lancer deux dés donne { $chance } de chances d’égaliser.
       *[tiles] { $tiles } donne { $chance } de chances d’égaliser.
    }
coach-no-risk = Le prochain lancer passera à coup sûr.
coach-risk =
    { $who ->
        [he]
            { $dice ->
                [one] Un prochain lancer de { $rolls } avec un dé le bloquerait.
               *[other] Un prochain lancer de { $rolls } le bloquerait.
            }
       *[she]
            { $dice ->
                [one] Un prochain lancer de { $rolls } avec un dé la bloquerait.
               *[other] Un prochain lancer de { $rolls } la bloquerait.
            }
    }

hint-advice =
    { $choice ->
        [one-die] Lancez un dé
        [two-dice] Lancez deux dés
       *[tiles] Fermez { $tiles }
    }
hint-shuts-box = { $tiles } ferme la boîte.
hint-move-is-safe = { $tiles } vous met à l’abri : { $score } bat { $target }.
hint-any-roll-is-safe = Aucun lancer n’est à craindre : { $score } bat { $target }.
hint-only-choice = Il n’y a pas d’autre choix.
hint-all-alike = Les autres choix sont aussi bons.

hint-marge-shuts-box = Ça ferme la boîte, mon chou. Je ne traînerais pas.
hint-marge-beaten = Vous êtes à l’abri : { $score } bat mon { $target }, hélas.
hint-marge-safe = Vous êtes à l’abri : { $score } bat { $target }.
hint-marge-only-choice = C’est ça ou rien, mon chou.
hint-marge-all-alike = Les autres se valent. Faites à votre idée.

hint-marge-warning = Attention.
hint-marge-foresight = Voyez plus loin.
hint-marge-explaining = Voici pourquoi.

reason-passes-win = { $tiles } laisse filer un coup qui passe tout de suite sous { $target }.
reason-misses-on-one-die = Après { $tiles }, impossible de faire { $rolls } avec un dé.
reason-misses-rolls = Après { $tiles }, impossible de faire { $rolls } au prochain lancer.
reason-misses-commonest =
    { $count ->
        [one] Après { $tiles }, impossible de faire { $rolls }, l’un des lancers les plus fréquents.
       *[other] Après { $tiles }, impossible de faire { $rolls }, qui sont parmi les lancers les plus fréquents.
    }
reason-misses-winners = Après { $tiles }, impossible de faire { $rolls }, qui ferait passer sous { $target }.
reason-fits-less =
    { $choice ->
        [one-die] Un dé passe moins souvent ici : { $now } fois sur { $of }, contre { $could } avec deux.
        [two-dice] Deux dés passent moins souvent ici : { $now } fois sur { $of }, contre { $could } avec un seul.
       *[tiles] { $tiles } laisse moins de lancers jouables : { $now } sur { $of }, au lieu de { $could }.
    }
reason-wins-less =
    { $choice ->
        [one-die] Un dé mène moins souvent sous { $target } : { $now } fois sur { $of }, contre { $could } avec deux.
        [two-dice] Deux dés mènent moins souvent sous { $target } : { $now } fois sur { $of }, contre { $could } avec un seul.
       *[tiles] { $tiles } laisse moins de lancers qui mènent sous { $target } : { $now } sur { $of }, au lieu de { $could }.
    }
reason-one-die-falls-short = Un dé enlève trop peu : il ne fera jamais { $rolls }.
reason-two-dice-overshoot = Deux dés ne font jamais 1, et le 1 est encore debout.
reason-reads-higher = { $tiles } laisse des clapets qui se lisent { $score }, au lieu de { $could }.
reason-forces-one-die = { $tiles } impose plus tôt le dé unique, alors que deux dés servent encore mieux.
reason-too-many-tiles = { $tiles } dépense plus de clapets qu’il n’en faut, et ils manqueront plus tard.
reason-spends-tiles =
    { $count ->
        [one] { $tiles } dépense le { $spent }, qui manquera plus tard.
       *[other] { $tiles } dépense les clapets { $spent }, qui manqueront plus tard.
    }
reason-strands-tile = { $tiles } laisse le { $tile } debout, et un petit lancer n’en fera rien.
reason-poor-swap = { $tiles } dépense des clapets qui manqueront plus tard, et laisse debout un { $tile } gênant.
reason-no-one-cause =
    { $choice ->
        [one-die] Lancer un dé n’a pas de défaut précis. C’est juste moins bon sur les lancers à venir.
        [two-dice] Lancer deux dés n’a pas de défaut précis. C’est juste moins bon sur les lancers à venir.
       *[tiles] { $tiles } n’a pas de défaut précis. C’est juste moins bon sur les lancers à venir.
    }

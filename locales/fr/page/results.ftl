result-name = Résultat
result-copy = Copier le résultat
result-league = Classement

verdict-solo = Cinq manches jouées
verdict-solo-won = Mieux que Marge
verdict-solo-tied = Jeu égal avec Marge
verdict-solo-lost =
    { $gap ->
        [one] À { $gap } point de Marge
       *[other] À { $gap } points de Marge
    }
verdict-match =
    { $who ->
        [you] Vous gagnez le match
       *[other] { $name } gagne le match
    }
verdict-winner = { $name } gagne
verdict-winners =
    { $count ->
        [2] { $names } gagnent ex æquo
       *[other] { $count } personnes gagnent ex æquo
    }
verdict-all-win = Tout le monde gagne
verdict-shared = Victoire partagée
verdict-par-won = { $gap } sous le par, quelle chance
verdict-par-tied = Au par, comme Marge
verdict-par-lost = { $gap } au-dessus du par
verdict-rival-won = Vous battez { $name }
verdict-rival-tied = Jeu égal avec { $name }
verdict-rival-lost = { $name } vous bat
verdict-challenge-won = Défi gagné
verdict-challenge-tied = Défi égalé
verdict-challenge-lost = Défi perdu

result-total = Total { $total }
result-total-to-par = Total { $total }, contre { $par } pour elle avec ces dés
result-total-to-rival =
    { $who ->
        [rival] Vous { $total }, votre adversaire { $theirs }
       *[other] Vous { $total }, { $name } { $theirs }
    }
result-first-to = Avec { $wins } manches gagnées
result-with-shut-box = Avec une boîte fermée
result-with-score = Avec un score de { $score }

result-reason-totals =
    { $rounds ->
        [1] Le plus petit score en une manche.
       *[other] Le plus petit total en { $rounds } manches.
    }
result-reason-rounds =
    { $wins ->
        [1] Le plus petit score de la manche.
       *[other] { $wins } manches gagnées avant les autres.
    }
result-reason-last-in = La dernière personne en lice, encore sous { $limit }.
result-reason-last-out = Le plus petit total des dernières personnes en lice.

placing-no-turn = N’a pas joué
placing-score = Score { $score }
placing-won =
    { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }
placing-total = Total { $total }
placing-out = Sortie à la manche { $round }

result-best-total = Nouveau record personnel ! L’ancien était de { $previous }.
result-best-streak = Nouveau record personnel : { $matches } matchs gagnés de suite !
result-rival-won = Vous battez { $name }, qui avait fait { $target }.
result-rival-tied = Vous égalez { $name }, à { $target }.
result-rival-lost = { $name } vous bat, avec { $target }.
result-challenge-won = Vous battez le défi à { $target }.
result-challenge-tied = Vous égalez le défi à { $target }.
result-challenge-lost = Le défi à { $target } tient toujours.
result-par-record = Jours au par ou mieux : { $atPar } sur { $days }.
result-streak =
    { $days ->
        [one] Série : { $days } jour.
       *[other] Série : { $days } jours.
    }
result-late = Un rattrapage ne compte pas pour la série.

summary-heading = Le dénouement
summary-turned-on-tiles =
    { $who ->
        [you] Tout a basculé à la manche { $round }, quand vous avez choisi { $made } alors qu’il fallait { $best }.
       *[other] Tout a basculé à la manche { $round }, quand { $name } a choisi { $made } alors qu’il fallait { $best }.
    }
summary-turned-on-dice =
    { $who ->
        [you]
            { $dice ->
                [1] Tout a basculé à la manche { $round }, quand vous avez choisi un dé alors qu’il en fallait deux.
               *[2] Tout a basculé à la manche { $round }, quand vous avez choisi deux dés alors qu’il en fallait un.
            }
       *[other]
            { $dice ->
                [1] Tout a basculé à la manche { $round }, quand { $name } a choisi un dé alors qu’il en fallait deux.
               *[2] Tout a basculé à la manche { $round }, quand { $name } a choisi deux dés alors qu’il en fallait un.
            }
    }
summary-turned-lucky =
    { $who ->
        [you] Tout a basculé à la manche { $round }, quand vous avez eu la chance de faire { $roll }.
       *[other] Tout a basculé à la manche { $round }, quand { $name } a eu la chance de faire { $roll }.
    }
summary-turned-stuck =
    { $who ->
        [you] Tout a basculé à la manche { $round }, quand vous avez fait un { $roll } injouable.
       *[other] Tout a basculé à la manche { $round }, quand { $name } a fait un { $roll } injouable.
    }
summary-turned-awkward =
    { $who ->
        [you] Tout a basculé à la manche { $round }, quand vous avez fait un { $roll } gênant.
       *[other] Tout a basculé à la manche { $round }, quand { $name } a fait un { $roll } gênant.
    }
summary-rivalry =
    { $who ->
        [he] Aux matchs, vous en êtes à { $won } pour vous et { $lost } pour lui.
       *[other] Aux matchs, vous en êtes à { $won } pour vous et { $lost } pour elle.
    }
summary-rivalry-mood =
    { $who ->
        [he] Dans cette humeur, vos matchs en sont à { $won } pour vous et { $lost } pour lui.
       *[other] Dans cette humeur, vos matchs en sont à { $won } pour vous et { $lost } pour elle.
    }
summary-rivalry-rules =
    { $who ->
        [he] Avec ces règles, vos matchs en sont à { $won } pour vous et { $lost } pour lui.
       *[other] Avec ces règles, vos matchs en sont à { $won } pour vous et { $lost } pour elle.
    }
summary-rivalry-mood-and-rules =
    { $who ->
        [he] Dans cette humeur et avec ces règles, vos matchs en sont à { $won } pour vous et { $lost } pour lui.
       *[other] Dans cette humeur et avec ces règles, vos matchs en sont à { $won } pour vous et { $lost } pour elle.
    }
summary-best-total = C’est votre record personnel. Le suivant est de { $previous }.
summary-best-streak = Cela faisait { $matches } matchs gagnés de suite, votre record personnel.
summary-best-so-far = Votre record est de { $total }.
summary-helped = Vous avez eu de l’aide pour { $choices } choix.
summary-helped-no-best = Avec de l’aide pour { $choices } choix, cette partie n’établit pas de record.
summary-help-without-choice = L’aide n’est apparue que sans choix à faire : la partie compte comme jouée sans aide.

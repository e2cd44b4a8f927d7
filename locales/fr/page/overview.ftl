overview-trend-too-few = Il est trop tôt pour dire si vous progressez.
overview-trend-needs = Il faut au moins { $rounds } manches, sur plusieurs jours.
overview-trend-better = Vous progressez.
overview-trend-worse = Vos scores ont un peu monté.
overview-trend-steady = Vos scores sont stables.
overview-trend-detail =
    { $isSteady ->
        [yes] Votre moyenne est de { $earlier } sur la première moitié de ces manches, et de { $later } sur la seconde, ce que la chance suffit à expliquer.
       *[no] Votre moyenne est de { $earlier } sur la première moitié de ces manches, et de { $later } sur la seconde. Plus c’est bas, mieux c’est.
    }
overview-period-too-few = Il y a trop peu de parties pour comparer cette période à la précédente.
overview-period-needs = Il faut au moins { $rounds } manches dans chacune.
overview-period-better = Vous avez progressé sur cette période.
overview-period-worse = Vos scores ont un peu monté sur cette période.
overview-period-steady = Vos scores sont restés stables sur cette période.
overview-boxes-in-rounds =
    { $boxes ->
        [0]
            { $rounds ->
                [one] Vous n’avez fermé aucune boîte en { $rounds } manche.
               *[other] Vous n’avez fermé aucune boîte en { $rounds } manches.
            }
        [one]
            { $rounds ->
                [one] Vous avez fermé la boîte une fois en { $rounds } manche.
               *[other] Vous avez fermé la boîte une fois en { $rounds } manches.
            }
       *[other]
            { $rounds ->
                [one] Vous avez fermé la boîte { $boxes } fois en { $rounds } manche.
               *[other] Vous avez fermé la boîte { $boxes } fois en { $rounds } manches.
            }
    }
overview-child-rounds =
    { $rounds ->
        [one] Vous avez joué { $rounds } manche.
       *[other] Vous avez joué { $rounds } manches.
    }
overview-child-boxes =
    { $boxes ->
        [1] Vous avez fermé la boîte une fois.
       *[other] Vous avez fermé la boîte { $boxes } fois.
    }
overview-compare = Est-ce que je joue bien ?

overview-average = Score moyen
overview-average-note = par manche
overview-average-note-perfect = par manche ; jeu parfait : { $perfect }
overview-boxes = Boîtes fermées
overview-boxes-note = { $share } des manches
overview-boxes-note-perfect = { $share } des manches ; jeu parfait : { $perfect }
overview-best = Meilleur Solo
overview-best-note = le { $day }, sans aide
overview-best-none = il faut une partie finie, sans aide, aux dés aléatoires
overview-rounds = Manches jouées
overview-rounds-note =
    { $rounds ->
        [one] boîte jouée jusqu’au bout
       *[other] boîtes jouées jusqu’au bout
    }
overview-games = Parties jouées
overview-games-finished =
    { $games ->
        [one] terminée
       *[other] terminées
    }
overview-games-abandoned =
    { $games ->
        [one] { $games } abandonnée
       *[other] { $games } abandonnées
    }
overview-games-open = { $games } en cours
overview-days = Jours de suite
overview-days-note =
    { $longest ->
        [one] avec une manche jouée ; record : { $longest } jour
       *[other] avec une manche jouée ; record : { $longest } jours
    }
overview-days-note-period = au mieux sur la période, avec une manche jouée
overview-matches = Contre { $name }
overview-matches-note =
    { $abandoned ->
        [0] matchs gagnés–perdus
        [one] matchs gagnés–perdus, { $abandoned } abandonné
       *[other] matchs gagnés–perdus, { $abandoned } abandonnés
    }
overview-matches-rounds =
    { $tied ->
        [one] Manches : { $won }–{ $lost }, { $tied } égalité
       *[other] Manches : { $won }–{ $lost }, { $tied } égalités
    }
overview-matches-streak = Victoires de suite : { $current }, record { $longest }
overview-matches-streak-period = Victoires de suite : record { $longest }
overview-dailies = Boîtes du jour
overview-dailies-figure = { $atPar } sur { $days }
overview-dailies-note =
    { $days ->
        [one] jour au par ou mieux
       *[other] jours au par ou mieux
    }
overview-dailies-split = { $tied } comme Marge, { $won } sous le par grâce à la chance
overview-dailies-averages = Votre moyenne est de { $own }, la sienne de { $hers } avec les mêmes dés

rivals-heading = Adversaires
rivals-column-rival = Adversaire
rivals-column-leader = Qui mène
rivals-column-games = Parties
rivals-column-won = Gagnées
rivals-column-lost = Perdues
rivals-column-tied = Nulles
rivals-level = À égalité
rivals-you-lead = Vous menez
rivals-rival-leads = { $name } mène
rivals-cell =
    { $result ->
        [won]
            { $games ->
                [one] { $games } victoire contre { $name }
               *[other] { $games } victoires contre { $name }
            }
        [lost]
            { $games ->
                [one] { $games } défaite contre { $name }
               *[other] { $games } défaites contre { $name }
            }
        [tied]
            { $games ->
                [one] { $games } égalité contre { $name }
               *[other] { $games } égalités contre { $name }
            }
       *[played]
            { $games ->
                [one] { $games } partie contre { $name }
               *[other] { $games } parties contre { $name }
            }
    }
rivals-note = D’après les défis et réponses signés. Seul le premier essai avec les mêmes dés compte.

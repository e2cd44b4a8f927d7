history-name = Historique
history-list-games = Parties
history-list-rounds = Manches
history-games-all =
    { $count ->
        [one] { $count } partie à ce jour, gardée au lancer près.
       *[other] { $count } parties à ce jour, gardées au lancer près.
    }
history-rounds-all =
    { $count ->
        [one] { $count } manche à ce jour, gardée au lancer près.
       *[other] { $count } manches à ce jour, gardées au lancer près.
    }
history-games-fitting =
    { $count ->
        [0] Aucune partie ne correspond.
        [one] Une partie correspond.
       *[other] { $count } parties correspondent.
    }
history-rounds-fitting =
    { $count ->
        [0] Aucune manche ne correspond.
        [one] Une manche correspond.
       *[other] { $count } manches correspondent.
    }
history-none-fit-heading = Rien ne correspond à ces filtres
history-none-fit-body =
    { $games ->
        [one] Ils masquent la seule partie.
       *[other] Ils masquent les { $games } parties.
    }

history-column-when = Date
history-column-game = Partie
history-column-result = Résultat
history-column-rounds = Manches
history-column-hands = Boîtes jouées
history-column-boxes = Boîtes fermées
history-column-average = Moyenne
history-column-ending = Fin
history-column-score = Score

history-games-shown = Parties { $first } à { $last } sur { $all }
history-rounds-shown = Manches { $first } à { $last } sur { $all }
history-page-first = Début
history-page-previous = Précédent
history-page-next = Suivant
history-page-last = Fin

history-filter-list = Liste
history-filter-month = Aller à un mois
history-filter-category = Type de partie
history-filter-any-category = Tous les types
history-category-solo = Solo simple
history-category-daily = Boîte du jour
history-category-friends = Entre amis
history-filter-result = Résultat
history-filter-any-result = Tous les résultats
history-game-result =
    { $result ->
        [won] Gagnée
        [lost] Perdue
        [tied] Égalité
        [close] Serrée
        [abandoned] Abandonnée
        [open] En cours
       *[finished] Terminée
    }
history-round-outcome =
    { $outcome ->
        [won] Gagnée
        [lost] Perdue
       *[tied] Égalité
    }
history-against-rival =
    { $outcome ->
        [won] Devant
        [lost] Derrière
       *[tied] Égalité
    }
history-against-par =
    { $outcome ->
        [won] Sous le par
        [lost] Au-dessus du par
       *[tied] Au par
    }
history-filter-shut-box = Avec boîte fermée
history-filter-player = Personne
history-filter-any-player = Tout le monde
history-filter-rival = Contre { $name }
history-filter-ending = Fin
history-filter-any-ending = Toutes les fins
history-ending-shut = Boîtes fermées
history-ending-score = Score { $value }
history-ending-standing = Clapet { $value } debout
history-ending-stuck = Blocage sur { $value }
history-trait-challenge = Défis
history-trait-sets-bests = Solo sans aide, dés aléatoires
history-trait-random-dice = Dés aléatoires
history-trait-counted-daily = Boîtes du jour terminées
history-among-opponents = Manches de Marge
history-among-records = Une boîte du jour par date
history-among-longest-wait = Plus longue attente d’une boîte fermée
history-filters-on = Filtres actifs
history-filter-remove = Retirer le filtre { $name }
history-filters-clear = Retirer ces filtres

history-challenge = Défi
history-helped = Avec aide
history-spare-daily = Une autre compte pour ce jour
history-winners =
    { $winners ->
        [one] { $names } a gagné
       *[other] { $names } ont gagné
    }
history-daily-result =
    { $outcome ->
        [won] Sous le par, par chance : { $own } contre { $par } pour Marge
        [lost] Au-dessus du par : { $own } contre { $par } pour Marge
       *[tied] Au par, { $own } comme Marge
    }
history-challenge-result =
    { $outcome ->
        [won] Victoire, { $own } contre { $theirs } pour { $name }
        [lost] Défaite, { $own } contre { $theirs } pour { $name }
       *[tied] Égalité à { $own } avec { $name }
    }
history-challenge-result-unnamed =
    { $outcome ->
        [won] Victoire, { $own } contre { $theirs } pour l’adversaire
        [lost] Défaite, { $own } contre { $theirs } pour l’adversaire
       *[tied] Égalité à { $own } avec l’adversaire
    }
history-total = Total { $own }
history-match-result =
    { $isWon ->
        [yes] Victoire { $wins }–{ $losses }
       *[no] Défaite { $wins }–{ $losses }
    }
history-to-beat = À battre : { $theirs } ({ $name })
history-to-beat-unnamed = À battre : { $theirs }
history-challenge-note =
    { $outcome ->
        [won] Victoire sur { $name } ({ $theirs })
        [lost] Défaite contre { $name } ({ $theirs })
       *[tied] Égalité avec { $name } ({ $theirs })
    }
history-challenge-note-unnamed =
    { $outcome ->
        [won] Victoire sur un défi à { $theirs }
        [lost] Défaite contre un défi à { $theirs }
       *[tied] Égalité avec un défi à { $theirs }
    }

history-round = { $title }, manche { $round }
history-round-shut = Boîte fermée
history-round-stuck = Blocage sur { $roll }, avec { $tiles } debout

past-game-when =
    { $status ->
        [open] { $when }, en cours
        [abandoned] { $when }, abandonnée
       *[finished] { $when }
    }
past-game-resume = Reprendre
past-game-standings = Classement
past-game-no-turn = n’a pas joué
past-game-scored = a fait { $score }
past-game-wins =
    { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
past-game-out = { $total }, sortie à la manche { $round }
past-game-rounds = Manches
past-game-round = Manche
past-game-player = Nom
past-game-turns = Coups
past-game-score = Score
past-game-took-round = A pris la manche
past-game-turn-shut = { $roll } : ferme { $tiles }
past-game-turn-stuck = { $roll } : blocage
past-game-turn-open = { $roll } : reste à fermer

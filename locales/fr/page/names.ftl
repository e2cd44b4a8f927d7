seat-owner = Vous
seat-owner-aliases = Vous, Toi, Tu, Moi
seat-friend-tag = (convive)
seat-others = { $count } autres
seat-box =
    { $who ->
        [you] Votre boîte
        [friend] { $name }
       *[other] Boîte de { $name }
    }

mode-solo = Solo
mode-match = Contre Marge
mode-friends = Entre amis
game-against = Contre { $name }
game-daily = Boîte du jour
game-challenge = Défi
game-dice-late = En rattrapage
game-dice-given = Code saisi
game-dice-own = Vrais dés

format-name-totals =
    { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
format-name-rounds = Course à { $wins }
format-name-outright = Course à { $wins }, d’office
format-name-pub-round = Tour de table
format-name-knockout = Sortie à { $limit }

format-kind-totals = Totaux
format-kind-rounds = Manches
format-kind-knockout = Élimination
format-explained-totals =
    { $rounds ->
        [1] Un tour par personne, et le plus petit score gagne.
       *[other] { $rounds } manches par personne, et le plus petit total gagne.
    }
format-explained-rounds =
    { $wins ->
        [1] Le plus petit score gagne. En cas d’égalité, tout le monde rejoue.
       *[other] Le plus petit score prend la manche. Il en faut { $wins } pour gagner.
    }
format-explained-knockout = Qui finit une manche avec un total de { $limit } ou plus sort du jeu. La dernière personne en lice gagne.

rules-name-classic = Règles classiques
rules-name-little = Petite boîte
rules-name-tiles = { $tiles } clapets
rules-name-digits = Score en chiffres
rules-name-with-dice =
    { $oneDie ->
        [total] { $box }, un dé à 6 ou moins
        [never] { $box }, toujours deux dés
        [tiles-forced] { $box }, un dé obligatoire
       *[total-forced] { $box }, un dé obligatoire à 6 ou moins
    }

rules-one-die-tiles = Dès qu’aucun clapet au-dessus de 6 n’est ouvert, vous choisissez un dé ou deux à chaque lancer.
rules-one-die-total = Dès que les clapets ouverts totalisent 6 ou moins, vous choisissez un dé ou deux à chaque lancer.
rules-one-die-never = On lance toujours deux dés, même s’il reste peu de clapets.
rules-one-die-tiles-forced = Dès qu’aucun clapet au-dessus de 6 n’est ouvert, on ne lance plus qu’un dé.
rules-one-die-total-forced = Dès que les clapets ouverts totalisent 6 ou moins, on ne lance plus qu’un dé.
rules-one-die-little-tiles = Avec la petite boîte, vous choisissez un dé ou deux à chaque lancer.
rules-one-die-little-tiles-forced = Avec cette petite boîte, on lance toujours un seul dé.

choice-dice-title =
    { $dice ->
        [1] Un dé
       *[2] Deux dés
    }
choice-dice-quoted =
    { $dice ->
        [1] un dé
       *[2] deux dés
    }

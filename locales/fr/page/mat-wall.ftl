mats-title =
    { $isChild ->
        [yes] Sous-verres
       *[no] Sous-bocks
    }
mats-count = { $earned } sur { $all }
mats-unread = Impossible de lire la collection
mats-retry = Réessayer

mats-row-first-evenings = Premiers soirs
mats-row-against-marge = Pris à Marge
mats-row-good-head = Tête bien faite
mats-row-long-game = Au long cours
mats-row-regulars = Les habitués
mats-row-puzzlers = Les énigmes

mats-new-tag = Nouveau
mats-is-new = Il est nouveau.
mats-earned-on = Gagné le { $date }.
mats-not-earned = Pas encore gagné.
mats-see-game = Voir la partie
mats-fair-only = Pas avec la petite boîte, un code, la boîte du jour, de vrais dés ou une aide.
mats-not-little = Pas avec la petite boîte.

mats-near-moods-so-far =
    { $reached ->
        [one] { $reached } humeur sur { $goal } pour l’instant.
       *[other] { $reached } humeurs sur { $goal } pour l’instant.
    }
mats-near-games-so-far =
    { $reached ->
        [one] { $reached } partie sur { $goal } pour l’instant.
       *[other] { $reached } parties sur { $goal } pour l’instant.
    }
mats-near-boxes-so-far =
    { $reached ->
        [one] { $reached } boîte sur { $goal } pour l’instant.
       *[other] { $reached } boîtes sur { $goal } pour l’instant.
    }
mats-near-matches-so-far =
    { $reached ->
        [one] { $reached } match sur { $goal } pour l’instant.
       *[other] { $reached } matchs sur { $goal } pour l’instant.
    }
mats-near-days-so-far =
    { $reached ->
        [one] { $reached } jour sur { $goal } pour l’instant.
       *[other] { $reached } jours sur { $goal } pour l’instant.
    }
mats-near-golds-so-far =
    { $reached ->
        [one] { $reached } médaille d’or sur { $goal } pour l’instant.
       *[other] { $reached } médailles d’or sur { $goal } pour l’instant.
    }
mats-near-rounds-at-best =
    { $reached ->
        [one] Votre record : { $reached } manche sur { $goal }.
       *[other] Votre record : { $reached } manches sur { $goal }.
    }
mats-near-rounds-unanswered-at-best =
    { $reached ->
        [one] Votre record : { $reached } manche sur { $goal } avant qu’elle en prenne une.
       *[other] Votre record : { $reached } manches sur { $goal } avant qu’elle en prenne une.
    }
mats-near-rounds-won-back-at-best =
    { $reached ->
        [one] Votre record : { $reached } manche remontée sur { $goal }.
       *[other] Votre record : { $reached } manches remontées sur { $goal }.
    }
mats-near-matches-running-at-best = Votre record : { $reached } de suite sur { $goal }.
mats-near-boxes-at-best =
    { $reached ->
        [one] Votre record : { $reached } boîte sur { $goal }.
       *[other] Votre record : { $reached } boîtes sur { $goal }.
    }
mats-near-days-at-best =
    { $reached ->
        [one] Votre record : { $reached } jour sur { $goal }.
       *[other] Votre record : { $reached } jours sur { $goal }.
    }
mats-near-lowest-round = Votre meilleure manche est à { $reached }.
mats-near-lowest-decider = Votre meilleure manche décisive est à { $reached }.
mats-near-lowest-total = Votre meilleur total est { $reached }.
mats-near-fewest-slips =
    { $reached ->
        [one] Il s’en est fallu d’un choix.
       *[other] Il s’en est fallu de { $reached } choix.
    }

mats-news-named =
    { $isChild ->
        [yes]
            { $mats ->
                [one] Nouveau sous-verre : { $names }
               *[other] Nouveaux sous-verres : { $names }
            }
       *[no]
            { $mats ->
                [one] Nouveau sous-bock : { $names }
               *[other] Nouveaux sous-bocks : { $names }
            }
    }
mats-news-counted =
    { $isChild ->
        [yes] { $mats } nouveaux sous-verres
       *[no] { $mats } nouveaux sous-bocks
    }

mats-earned-by-game =
    { $isChild ->
        [yes] Cette partie a rapporté le sous-verre « { $name } », le { $date }.
       *[no] Cette partie a rapporté le sous-bock « { $name } », le { $date }.
    }
mats-earned-by-rounds =
    { $count ->
        [one] La manche { $rounds } de cette partie a rapporté le sous-bock « { $name } », le { $date }.
       *[other] Les manches { $rounds } de cette partie ont rapporté le sous-bock « { $name } », le { $date }.
    }

finish-title = Votre boîte
finish-needs = Gagnez « { $mat } »
finish-part-wood = Bois
finish-part-baize = Tapis
finish-part-dice = Dés

finish-walnut = Noyer
finish-walnut-unlocks = Débloque la boîte en noyer.
finish-walnut-use = Prendre la boîte en noyer
finish-oak = Chêne
finish-oak-unlocks = Débloque la boîte en chêne.
finish-oak-use = Prendre la boîte en chêne
finish-mahogany = Acajou
finish-mahogany-unlocks = Débloque la boîte en acajou.
finish-mahogany-use = Prendre la boîte en acajou
finish-ebony = Ébène
finish-ebony-unlocks = Débloque la boîte en ébène.
finish-ebony-use = Prendre la boîte en ébène
finish-green = Vert
finish-green-unlocks = Débloque le tapis vert.
finish-green-use = Prendre le tapis vert
finish-blue = Bleu
finish-blue-unlocks = Débloque le tapis bleu.
finish-blue-use = Prendre le tapis bleu
finish-heather = Bruyère
finish-heather-unlocks = Débloque le tapis bruyère.
finish-heather-use = Prendre le tapis bruyère
finish-bone = Os
finish-bone-unlocks = Débloque les dés en os.
finish-bone-use = Prendre les dés en os
finish-amber = Ambre
finish-amber-unlocks = Débloque les dés en ambre.
finish-amber-use = Prendre les dés en ambre
finish-jet = Jais
finish-jet-unlocks = Débloque les dés en jais.
finish-jet-use = Prendre les dés en jais

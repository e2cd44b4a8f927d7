year-better = Vous avez fait mieux en { $year } que l’année d’avant.
year-worse = Vous avez fait moins bien en { $year } que l’année d’avant.
year-steady = Vous avez fait en { $year } à peu près comme l’année d’avant.
year-boxes =
    { $boxes ->
        [0] Vous n’avez fermé aucune boîte en { $year }.
        [one] Vous avez fermé la boîte une fois en { $year }.
       *[other] Vous avez fermé la boîte { $boxes } fois en { $year }.
    }
year-save = Enregistrer en image…
year-behind = Les parties de l’année
year-saved-heading = Image enregistrée
year-saved-body = Votre année est dans { $path }.
year-unsaved-heading = Aucune image n’a été enregistrée

year-picture-title = Mon année { $year }
year-picture-game = Shut the Box
year-picture-subtitle =
    { $rounds ->
        [one]
            { $days ->
                [one] { $rounds } manche en { $days } jour
               *[other] { $rounds } manche en { $days } jours
            }
       *[other]
            { $days ->
                [one] { $rounds } manches en { $days } jour
               *[other] { $rounds } manches en { $days } jours
            }
    }
year-picture-months = Manches par mois
year-picture-roll = Ma bête noire
year-picture-tile = Le clapet qui résiste

year-picture-average = score moyen
year-picture-boxes =
    { $count ->
        [one] boîte fermée
       *[other] boîtes fermées
    }
year-picture-best = meilleur total en Solo
year-picture-matches = matchs contre Marge
year-picture-dailies =
    { $count ->
        [one] jour au par ou mieux
       *[other] jours au par ou mieux
    }
year-picture-run =
    { $count ->
        [one] jour de suite
       *[other] jours de suite
    }
year-picture-games =
    { $count ->
        [one] partie terminée
       *[other] parties terminées
    }

year-picture-spoken-figure = { $caption } : { $figure }.
year-picture-spoken = { $title } : { $subtitle }.

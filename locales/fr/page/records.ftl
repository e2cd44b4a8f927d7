records-best-game = Votre record en Solo est de { $total }, établi le { $day }.
records-last-shut = Votre dernière boîte fermée date du { $day }.
records-none-yet = Le meilleur reste à venir.
records-filtered-best-game = Parmi ces parties, votre record en Solo est de { $total }, établi le { $day }.
records-filtered-last-shut = Dans ces parties, votre dernière boîte fermée date du { $day }.
records-filtered-none = Vous n’avez fermé aucune boîte dans ces parties.

records-table-heading = Dix meilleurs totaux en Solo
records-table-place = Rang
records-table-when = Date
records-table-total = Total
records-table-note = Seules comptent les parties terminées, aux dés aléatoires et sans aide.
records-table-open = { $day } : total { $total }

records-last-box = Dernière boîte fermée
records-last-box-note =
    { $boxes ->
        [one] à la manche { $round } ; la seule
       *[other] à la manche { $round } ; { $boxes } en tout
    }
records-most-boxes = Boîtes fermées en une partie
records-comeback = Plus belle remontée
records-comeback-figure =
    { $rounds ->
        [one] { $rounds } manche de retard
       *[other] { $rounds } manches de retard
    }
records-worst-round = Pire manche
records-wait = Plus longue attente d’une boîte fermée
records-busiest-day = Jour le plus chargé
records-rounds =
    { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }
records-when =
    { $times ->
        [1] le { $day }
        [2] deux fois, la dernière le { $day }
       *[other] { $times } fois, la dernière le { $day }
    }

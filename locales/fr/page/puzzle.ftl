puzzle-title-today = L’énigme du jour
puzzle-title-of-day = Énigme du { $day }
puzzle-title-extra = Énigme bonus { $number }
puzzle-unread = Impossible de lire vos énigmes.
puzzle-retry = Réessayer

puzzle-boxes = Les trois boîtes
puzzle-box-1 = Première boîte
puzzle-box-2 = Deuxième boîte
puzzle-box-3 = Troisième boîte
puzzle-tab-1 = 1re
puzzle-tab-2 = 2e
puzzle-tab-3 = 3e
puzzle-teaching = Fermez des clapets pour chaque lancer, dans l’ordre, jusqu’au dernier.
puzzle-dare = Marge a vu les lancers un par un, et a calé. Vous pouvez faire mieux.
puzzle-for-gold = Pour l’or : ni conseil ni retour en arrière.
puzzle-for-silver = Celle-ci ne peut plus valoir que l’argent.
puzzle-result = Résultat
puzzle-medal-gold = Or
puzzle-medal-silver = Argent
puzzle-verdict-gold = Tous les lancers utilisés, sans aide.
puzzle-verdict-silver = Tous les lancers utilisés.
puzzle-streak =
    { $days ->
        [one] { $days } jour de suite.
       *[other] { $days } jours de suite.
    }
puzzle-stuck = Rien ne fait { $roll }.
puzzle-marges-box = Boîte de Marge

puzzle-take-back = Annuler
puzzle-start-again = Refaire
puzzle-hint = Conseil
puzzle-next-box = Suivante
puzzle-more = Encore
puzzle-calendar = Calendrier
puzzle-see-marge = Et Marge ?
puzzle-copy = Copier

puzzle-box-said = { $box }.
puzzle-rolls = Lancers : { $rolls }
puzzle-rolls-said = Lancers : { $rolls }.
puzzle-used =
    { $used ->
        [one] { $used } utilisé sur { $all }.
       *[other] { $used } utilisés sur { $all }.
    }
puzzle-position =
    { $count ->
        [one] Ouvert : { $tiles }. Faites { $roll }.
       *[other] Ouverts : { $tiles }. Faites { $roll }.
    }
puzzle-to-come = À venir : { $rolls }.
puzzle-last-roll = C’est le dernier lancer.
puzzle-next-roll = Maintenant, faites { $roll }.
puzzle-way-out = Annulez un coup, ou refaites la boîte.
puzzle-took-back = Coup annulé.
puzzle-started-again = On recommence.
puzzle-won-gold = Or. { puzzle-verdict-gold }
puzzle-won-silver = Argent. { puzzle-verdict-silver }

puzzle-hint-shut = Fermez { $tiles }.
puzzle-hint-only-move = Rien d’autre ne fait { $roll }.
puzzle-hint-any-move = Toutes les façons de faire ce { $roll } conviennent.
puzzle-hint-only-taker = Le { $tile } doit tomber, et seul ce { $roll } peut le prendre.
puzzle-hint-needed-later =
    { $count ->
        [one] Aucun autre choix ne laisse de quoi faire le { $later } à venir.
       *[other] Aucun autre choix ne laisse de quoi faire les lancers { $later } à venir.
    }
puzzle-hint-some-moves =
    { $count ->
        [one] Il faut { $moves } pour garder de quoi faire le { $later } à venir.
       *[other] Il faut { $moves } pour garder de quoi faire les lancers { $later } à venir.
    }

puzzle-hint-take-back =
    { $moves ->
        [one] Annulez un coup.
       *[other] Annulez { $moves } coups.
    }
puzzle-wrong-move = Vous avez fermé { $tiles } pour le { $roll }.
puzzle-marges-move = Marge a fermé { $tiles } pour le { $roll }, le meilleur coup en moyenne.
puzzle-spoilt =
    { $count ->
        [one] Il ne restait rien pour le { $later } à venir.
        [2] Impossible ensuite de faire à la fois { $later }.
       *[other] Impossible ensuite de faire tous les lancers { $later }.
    }
puzzle-marges-score = Elle a calé avec un score de { $score }.

puzzle-shared-daily = Shut the Box, énigme { $day }.
puzzle-shared-extra = Shut the Box, énigme bonus { $number }.
puzzle-shared-streak =
    { $days ->
        [one] Série : { $days } jour.
       *[other] Série : { $days } jours.
    }

puzzle-calendar-title = L’énigme du jour
puzzle-calendar-show-puzzles = Énigmes
puzzle-calendar-show-boxes = Boîtes du jour
puzzle-calendar-today = Jouer aujourd’hui
puzzle-calendar-streak =
    { $days ->
        [one] { $figure } jour de suite
       *[other] { $figure } jours de suite
    }
puzzle-calendar-standing = Vos énigmes
puzzle-calendar-about = Une seule boîte, commencée le jour même et terminée, prolonge la série. Les jours passés restent jouables.
puzzle-calendar-play = Jouer

puzzle-day-medals = Énigme : { $gold } en or et { $silver } en argent.
puzzle-day-played = { $day }.
puzzle-day-coming = { $day }. À venir.
puzzle-day-unplayed = { $day }. Aucune boîte de son énigme n’est résolue.

daily-title = Boîte du jour
daily-earlier = Mois précédent
daily-later = Mois suivant
daily-standing = Contre Marge
daily-at-par =
    { $days ->
        [one] { $figure } jour au par ou mieux
       *[other] { $figure } jours au par ou mieux
    }
daily-at-par-figure = { $atPar } sur { $days }
daily-streak =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
daily-about = Marge joue les mêmes dés à la perfection, et son total est le par. L’égaler vaut l’or ; le battre demande de la chance. Un jour manqué peut se rattraper.
daily-today-none = Jouer aujourd’hui
daily-today-open = Reprendre
daily-today-finished = Résultat du jour

daily-mark-today = Jouer
daily-mark-missed = Rattraper
daily-mark-open = Reprendre
daily-mark-spent = Grillée
daily-mark-won = Chance
daily-mark-tied = Par
daily-mark-lost = Au-delà
daily-mark-late = retard

daily-state-won = Sous le par, par chance : { $total } contre { $par } pour Marge.
daily-state-tied = Au par, { $total } comme Marge.
daily-state-lost = Au-dessus du par : { $total } contre { $par } pour Marge.
daily-state-today = Pas encore jouée.
daily-state-missed = Manquée. Vous pouvez la rattraper.
daily-state-coming = À venir.
daily-state-open = En cours.
daily-state-spent = Grillée, sans résultat.
daily-played-late = Jouée en rattrapage.

daily-others = Les autres, avec les mêmes dés
daily-other-scored = { $name } a fait { $total }.
daily-others-more =
    { $people ->
        [one] et { $people } autre
       *[other] et { $people } autres
    }

daily-share-name = boîte du jour
daily-share-won = { $title } : { $gap } sous le par, avec de la chance.
daily-share-tied = { $title } : au par, comme Marge !
daily-share-lost = { $title } : { $gap } au-dessus du par.
daily-share-helped = Jouée avec de l’aide.
daily-share-own = Moi : { $sum }
daily-share-marge = Marge : { $sum }

daily-spend-heading = Griller une boîte du jour ?
daily-spend-coming = Ce sont les dés de la boîte du { $day }. Si vous les jouez maintenant, ce jour-là ne comptera ni au calendrier ni pour votre série.
daily-spend-today = Ce sont les dés de la boîte d’aujourd’hui. Si vous les jouez d’abord ainsi, ce jour ne comptera ni au calendrier ni pour votre série. Pour qu’il compte, appuyez sur Boîte du jour.
daily-spend-past = Ce sont les dés de la boîte du { $day }, que vous pouvez encore rattraper depuis le calendrier. Si vous les jouez d’abord ainsi, ce jour-là restera sans résultat.
daily-spend-yes = Jouer quand même

daily-spent-today = Pas de boîte du jour aujourd’hui
daily-spent-today-given = Le code du jour a été joué comme un code ordinaire, et seule la première partie compte. Il y aura une nouvelle boîte demain.
daily-spent-today-abandoned = La boîte du jour a été abandonnée, et seule la première partie compte. Il y en aura une nouvelle demain.
daily-spent-past = La boîte de ce jour-là est grillée
daily-spent-past-given = Son code a été joué comme un code ordinaire, et seule la première partie compte.
daily-spent-past-abandoned = Elle a été abandonnée, et seule la première partie compte.
daily-spent-struck = Sa partie est rayée, et ses dés sont connus. Vous pouvez la rétablir dans l’historique.

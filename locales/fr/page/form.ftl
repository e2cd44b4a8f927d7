form-title = Forme
form-unread = Impossible de lire votre forme
form-retry = Réessayer
form-practise = S’entraîner
form-play = Affronter Marge

title-glass-collector = À la plonge
title-passing-trade = De passage
title-regular = De la maison
title-dark-horse = Outsider
title-old-hand = Fine lame
title-pub-champion = As du pub
title-marges-equal = Alter ego de Marge

form-verdict-untitled = Je n’en ai pas assez vu pour juger. Asseyez-vous et jouez.
form-verdict-glass-collector = Il faut bien commencer quelque part. Moi, c’était près de la porte.
form-verdict-passing-trade = Vous jouez comme moi après un bon dîner.
form-verdict-regular = Le chien ne se lève plus quand vous entrez. C’est un honneur.
form-verdict-dark-horse = J’arrête de tricoter quand c’est à vous.
form-verdict-old-hand = On commence à se mettre derrière votre tabouret, en hochant la tête.
form-verdict-pub-champion = Une seule personne ici peut encore vous en apprendre, et elle tricote.
form-verdict-marges-equal = Eh bien. Je ne pensais pas dire ça un jour. Venez de mon côté, si vous voulez.

form-board = Titres de la maison
form-board-you = Vous
form-board-threshold = dès { $threshold }
form-like-sleepy = Comme Marge assoupie
form-like-chatty = Comme Marge bavarde
form-like-sharp = Comme Marge affûtée

form-standing = Où vous en êtes
form-untitled = Pas encore de titre
form-provisional = Provisoire
form-rating = { $rating } sur 100
form-scale = La chance n’y est pour rien : jouer au hasard vaut 0, et le jeu parfait 100.
form-basis =
    { $games ->
        [one] D’après { $choices } choix, dans une partie.
       *[other] D’après { $choices } choix, dans vos { $games } dernières parties.
    }
form-firm-in = Cette cote reste provisoire pendant encore { $choices } choix.
form-lapsing =
    { $choices ->
        [one] Pour garder le titre, remontez à { $threshold } dès votre prochaine partie.
       *[other] Pour garder le titre, remontez à { $threshold } d’ici { $choices } choix.
    }

form-way-up = Prochain titre : { $title }
form-way-to-first = Vers un premier titre
form-rating-wanted = Il faut une cote de { $threshold } : il vous manque { $gap }.
form-choices-wanted = Votre cote suffit. Tenez-la pendant encore { $choices } choix.
form-first-choices-wanted =
    { $choices ->
        [one] Faites encore un choix sans aide, sur une boîte de neuf clapets ou plus.
       *[other] Faites encore { $choices } choix sans aide, sur une boîte de neuf clapets ou plus. Une partie en compte une quinzaine.
    }
form-top = Tout en haut du tableau
form-nothing-higher = Il n’y a rien au-dessus. Reste à y rester.
form-habit =
    { $habit ->
        [one-die-early] Votre habitude la plus coûteuse : un seul dé trop tôt
        [two-dice-late] Votre habitude la plus coûteuse : deux dés trop longtemps
        [small-tiles] Votre habitude la plus coûteuse : gaspiller les petits clapets
        [ignoring-target] Votre habitude la plus coûteuse : oublier le score à battre
       *[wrong-tiles] Votre habitude la plus coûteuse : laisser des clapets gênants
    }
form-without-habit = Sans cette habitude, votre cote serait de { $rating }.

form-method = Comment se calcule la forme
form-method-rating = Vos { $choices } derniers choix, environ, sont comparés aux meilleurs. La cote dit quelle part vous évitez des pertes d’un jeu au hasard.
form-method-games = Le Solo, les matchs et la boîte du jour comptent. Pas les parties entre amis, sur la petite boîte, avec un code ou de vrais dés. Ni un choix fait avec un conseil ou les chances affichées ; avec le tuteur, c’est votre première idée qui compte.
form-method-titles = Un titre est à vous dès que vous atteignez son seuil. Vous ne le perdez qu’en restant dessous pendant { $choices } choix, soit une quarantaine de parties.

practice-title = Entraînement
practice-sheet = Exercice
practice-heading-said = { $heading }.
practice-place = { $place } sur { $all }
practice-from-game = Tiré de votre partie du { $day }
practice-comes-back = Une erreur revient jusqu’à ce que vous répondiez juste un autre jour.
practice-unread = Impossible de lire vos propres erreurs.
practice-unsaved = Cette réponse n’a pas été enregistrée.
practice-ask-dice = Un dé ou deux ?
practice-ask-tiles = Vous avez fait { $roll }. Quels clapets ?
practice-open-tiles =
    { $count ->
        [one] Ouvert : { $tiles }.
       *[other] Ouverts : { $tiles }.
    }
practice-right = C’est juste.
practice-none-better = Il n’y a pas mieux.
practice-wrong = Pas tout à fait.
practice-best =
    { $choice ->
        [one-die] Le mieux, c’est un dé.
        [two-dice] Le mieux, c’est deux dés.
       *[tiles] Le mieux, c’est { $tiles }.
    }
practice-tally =
    { $right ->
        [one] { $right } juste sur { $all }
       *[other] { $right } justes sur { $all }
    }
practice-faultless = Marge n’aurait pas fait mieux.
practice-to-remember = À retenir pour votre prochaine partie :

practice-go-again = Réessayer
practice-go-next = Exercice suivant
practice-go-ending = Terminer
practice-more = Encore cinq
practice-done = Terminé

practice-advice-few-tiles = Fermez le moins de clapets possible.
practice-advice-big-tile = Débarrassez-vous d’un gros clapet dès qu’un lancer le permet.
practice-advice-common-rolls = Voyez quels lancers les autres clapets peuvent encore faire.
practice-advice-dice = Demandez-vous si ce qui reste appelle un dé ou deux.
practice-advice-target = Comptez les lancers qui mènent sous le score à battre.
practice-advice-handy-tiles = Gardez les clapets qui servent à beaucoup de lancers.
practice-advice-digits = En chiffres, voyez quel nombre formeront les clapets ouverts.
practice-advice-other = Certains choix se jouent plusieurs lancers plus loin.

course-title = Le petit cours
course-take = Suivre le petit cours
course-offer = Cinq idées, essayées sur la boîte, suffisent pour approcher le jeu parfait.
course-place = Idée { $idea } sur { $ideas } · Essai { $attempt } sur { $attempts }
course-ending = Voilà tout le cours
course-worth = Sur la boîte classique, ces cinq idées mènent à moins d’un dixième de point par manche du jeu parfait.

course-few-tiles = Fermez le moins de clapets possible
course-few-tiles-teaching = Un clapet vaut mieux que deux, et deux que trois. Chaque clapet gardé aidera à faire un autre lancer.
course-big-tile = Puis visez le plus gros
course-big-tile-teaching = À nombre égal de clapets, prenez la combinaison qui contient le plus gros. Les gros sont durs à placer.
course-common-rolls = Gardez de quoi faire 6, 7 et 8
course-common-rolls-teaching = Ce sont les lancers les plus fréquents. Si un choix en laisse plus que les autres, prenez-le, quels que soient ses clapets.
course-dice = Gardez le dé unique pour la fin
course-dice-teaching = Restez à deux dés jusqu’à ce que les clapets ouverts totalisent 6 ou moins. Alors, lancez-en un.
course-target = Visez le score à battre
course-target-teaching = Si le prochain lancer peut vous faire passer dessous, choisissez les clapets et les dés qui en donnent le plus de chances. Cela prime sur tout le reste.

review-title = Analyse
review-player = Personne
review-nothing-finished = Aucune manche n’a été terminée : il n’y a rien à évaluer.
review-sat-out = { $name } n’a joué aucune boîte jusqu’au bout : il n’y a rien à évaluer.

review-dice-kind =
    { $isWellPlayed ->
        [yes] De bons dés, et bien joués.
       *[no] De bons dés, mais des choix coûteux.
    }
review-dice-even =
    { $isWellPlayed ->
        [yes] Des dés ordinaires, et bien joués.
       *[no] Des dés ordinaires, et des choix coûteux.
    }
review-dice-unkind =
    { $isWellPlayed ->
        [yes] De mauvais dés, mais bien joués.
       *[no] De mauvais dés, et des choix coûteux.
    }

review-game-name = { $game }.
review-none-graded = Il n’y avait aucun choix sans aide à noter.
review-all-best =
    { $graded ->
        [one] Un seul choix comptait, et c’était le meilleur.
       *[other] Les { $graded } choix qui comptaient étaient tous les meilleurs.
    }
review-none-best =
    { $graded ->
        [one] Un seul choix comptait, et il y avait mieux.
       *[other] Il y avait mieux à chacun des { $graded } choix qui comptaient.
    }
review-some-best = Le meilleur coup a été trouvé pour { $best } des { $graded } choix qui comptaient.
review-par = Avec les mêmes dés, Marge aurait fait { $par }, contre { $scored } pour vous.
review-taken-back =
    { $rolls ->
        [one] Un lancer de cette partie a été annulé, et n’est pas compté.
       *[other] { $rolls } lancers de cette partie ont été annulés, et ne sont pas comptés.
    }

review-graph-points = Où allait le total
review-graph-share =
    { $who ->
        [you] Vos chances à chaque manche
       *[other] { $name } : ses chances à chaque manche
    }
review-graph-points-said = Le total vers lequel allait la partie, lancer par lancer
review-graph-share-said =
    { $who ->
        [you] Vos chances de prendre chaque manche, lancer par lancer
       *[other] { $name } : ses chances de prendre chaque manche, lancer par lancer
    }
review-graph-axis = Manche
review-graph-note = Plus haut, c’est mieux. La ligne, ce sont les dés ; chaque point, un choix coûteux.
review-graph-note-with-rival =
    { $who ->
        [you] Plus haut, c’est mieux. La ligne, ce sont les dés. Un point marque un choix coûteux pour vous ; un cercle, pour { $rival }.
       *[other] Plus haut, c’est mieux. La ligne, ce sont les dés. Un point marque un choix coûteux pour { $name } ; un cercle, pour { $rival }.
    }
review-graph-limit = Les pointillés sont à { $total }, le seuil d’élimination.

review-costliest = Les choix les plus coûteux
review-costliest-none = Aucun. Chaque choix était le meilleur possible.
review-decision =
    { $choice ->
        [one-die] Manche { $round } : un dé au lieu de deux
        [two-dice] Manche { $round } : deux dés au lieu d’un
       *[tiles] Manche { $round } : { $tiles } au lieu de { $best }
    }
review-was-helped = Une aide était affichée : la précision n’en tient pas compte.
review-more-decisions = { $count } de plus

review-turns = Coup par coup
review-previous-roll = Lancer précédent
review-next-roll = Lancer suivant
review-keys = Les flèches font défiler les lancers ; avec Maj, les manches.
review-turn = Manche { $round }, lancer { $roll }
review-turn-said = Manche { $round }, lancer { $roll }.
review-rolls-one-die =
    { $who ->
        [you] Vous faites { $total } avec un dé.
       *[other] { $name } fait { $total } avec un dé.
    }
review-rolls-two-dice =
    { $who ->
        [you] Vous faites { $first } et { $second } : { $total }.
       *[other] { $name } fait { $first } et { $second } : { $total }.
    }
review-stuck = Rien ne passe. Le score est de { $score }.
review-aim-lead =
    { $later ->
        [one] La manche s’ouvre : { $later } personne joue ensuite.
       *[other] La manche s’ouvre : { $later } personnes jouent ensuite.
    }
review-aim-between =
    { $later ->
        [one] Le score à battre est { $target }, et { $later } personne joue ensuite.
       *[other] Le score à battre est { $target }, et { $later } personnes jouent ensuite.
    }
review-no-luck = La chance n’a rien changé.
review-shut =
    { $count ->
        [one] Fermé : { $tiles }.
       *[other] Fermés : { $tiles }.
    }
review-tutor-queried =
    { $choice ->
        [one-die] Le tuteur a mis en doute le choix d’un dé.
        [two-dice] Le tuteur a mis en doute le choix de deux dés.
       *[tiles] Le tuteur a mis en doute { $tiles }.
    }
review-help-hint = Un conseil était affiché.
review-help-odds = Les chances étaient affichées.

review-reason-lowest =
    { $who ->
        [he] { $name } s’explique : il veut le plus petit score.
       *[she] { $name } s’explique : elle veut le plus petit score.
    }
review-reason-leads =
    { $who ->
        [he] { $name } s’explique : il ouvre, et veut donc le score le plus dur à battre.
       *[she] { $name } s’explique : elle ouvre, et veut donc le score le plus dur à battre.
    }
review-reason-between =
    { $who ->
        [he] { $name } s’explique : il doit passer sous { $target }, puis tenir.
       *[she] { $name } s’explique : elle doit passer sous { $target }, puis tenir.
    }
review-reason-last = { $name } s’explique : il lui suffit de passer sous { $target }.
review-reason-tie = { $name } s’explique : seule une boîte fermée peut égaliser.
review-reason-as-good = { $name } s’explique : il n’y a pas mieux.
review-reason-habit = Ici, { $name } a joué par habitude.

review-child-ask = Est-ce que j’ai bien joué ?
review-child-boxes = Les boîtes
review-child-shut =
    { $who ->
        [you] Manche { $round } : vous l’avez fermée !
       *[other] Manche { $round } : { $name } l’a fermée !
    }
review-child-scored =
    { $who ->
        [you] Manche { $round } : vous avez fait { $score }.
       *[other] Manche { $round } : { $name } a fait { $score }.
    }

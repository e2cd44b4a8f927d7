corrections-failed = La modification a échoué

struck-strike = Rayer
struck-put-back = Rétablir
struck-put-back-game = Rétablir la partie du { $when }
struck-count =
    { $games ->
        [one] { $games } partie rayée
       *[other] { $games } parties rayées
    }
struck-heading = Parties rayées
struck-note = Ces parties n’entrent dans aucun chiffre ni aucun export, quels que soient les filtres. Rien n’en est perdu.
struck-other-way = Une autre version de la partie
struck-about-game = Cette partie est rayée : elle n’entre dans aucun chiffre ni aucun export.
struck-about-other-way = Cette partie a été poursuivie à deux endroits, et c’est l’autre version qui compte. Rétablissez celle-ci pour qu’elle compte à sa place.
struck-done = La partie est rayée. Vous pouvez la rétablir depuis l’historique.
struck-undone = La partie est rétablie.
corrections-given = La partie appartient désormais à { $name }.

renaming-open = Renommer quelqu’un…
renaming-heading = Renommer quelqu’un
renaming-friend = Personne
renaming-name = Nouveau nom
renaming-note = Il change dans toutes ses parties. Pour réunir deux orthographes, donnez à l’une le nom de l’autre.
renaming-unchanged = C’est déjà son nom.
renaming-empty = Tapez son nouveau nom.
renaming-rename = Renommer
renaming-cancel = Annuler
renaming-list = Personnes renommées
renaming-made = { $from } s’appelle désormais { $to }.
renaming-undo = Annuler
renaming-undo-of = Annuler le changement de nom pour { $name }
renaming-undone = { $name } a retrouvé son nom.
renaming-join-heading = Réunir { $from } et { $to } ?
renaming-join-body = Toutes les parties jouées par { $from } compteront pour { $to }, sauf celles jouées ensemble. Vous pourrez annuler à tout moment.
renaming-join-yes = Réunir

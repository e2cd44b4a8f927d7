person-first-unnamed = Personne 1
person-unnamed = Quelqu’un

people-heading = Qui joue
people-door = Qui joue : { $name }
people-playing-now = C’est { $name } qui joue.

people-add = Ajouter quelqu’un
people-add-name = Nom
people-add-name-note = Cette personne aura ses parties, ses statistiques et ses réglages.
people-add-own-name = Et vous, comment Marge doit-elle vous appeler ?
people-add-own-name-note = Les parties déjà jouées restent les vôtres. Cela peut attendre.
people-add-confirm = Ajouter
people-added = { $name } a rejoint le foyer.
people-child = Pour un enfant
people-child-detail = Un jeu plus doux, et Marge surveille son langage.

people-name-empty-name = Tapez un nom.
people-name-taken = Quelqu’un porte déjà ce nom ici. Ajoutez une initiale, ou prenez un surnom.
people-name-unchanged = C’est déjà son nom.
people-name-full = Il y a déjà { $most } personnes, le maximum. Retirez-en une, ou réunissez-en deux, pour faire de la place.

people-edit = Renommer ou retirer…
people-edit-heading = Renommer, réunir ou retirer
people-edit-alone = Renommer…
people-edit-alone-heading = Changer votre nom
people-edit-person = Personne
people-new-name = Nouveau nom
people-rename = Renommer
people-renamed = { $before } s’appelle désormais { $after }.

people-join = Réunir avec…
people-join-note = Pour une personne inscrite deux fois.
people-join-whom = Sous quel autre nom figure { $name } ?
people-join-whom-body = Le nom que vous choisissez est conservé.
people-join-question = Réunir { $name } et { $into } ?
people-join-question-body = Ce sera une seule personne, nommée { $into }, avec les parties des deux. Vous pourrez les séparer plus tard.
people-join-yes = Réunir
people-join-no = Ne pas réunir
people-now-one = C’est désormais une seule personne
people-now-one-body = { $name } a les parties des deux. Pour annuler, appuyez sur { people-part }, là où l’on renomme les personnes.
people-joined = { $name } et { $into } ne font plus qu’une personne.
people-part = Séparer
people-parted = Ce sont de nouveau deux personnes
people-parted-body = Chacune a retrouvé ses parties.

people-remove = Retirer…
people-remove-note = Ses parties partent aussi, après une sauvegarde.
people-remove-question = Retirer { $name } ?
people-remove-question-body = Ses parties, énigmes, entraînements et sous-bocks partent aussi. Les parties entre amis restent.
people-remove-yes = Retirer { $name }
people-remove-no = Ne pas retirer
people-removed = { $name } ne fait plus partie du foyer
people-removed-body = Pour retrouver cette personne et ses parties, restaurez la sauvegarde d’avant l’effacement, dans Statistiques, sous Vos données.

people-namesake-question = { $name } : est-ce la même personne ?
people-namesake-cause = Une sauvegarde a apporté une seconde personne nommée { $name }.
people-namesake-choice = Si c’est la même, ses parties sont réunies. Sinon, la nouvelle s’appellera { $renamed }, jusqu’à ce que vous la renommiez.
people-namesake-yes = La même personne
people-namesake-no = Quelqu’un d’autre

people-give = Donner à…
people-give-question = À qui était cette partie ?
people-give-question-body = Elle passe dans son historique et compte dans ses chiffres. Cette personne pourra la rendre de là.

recovery-missing-file-heading = Votre fichier de statistiques avait disparu
recovery-missing-file-body = Il avait été supprimé ou déplacé. Il a été reconstitué à partir de toutes les copies restantes.
recovery-damaged-file-heading = Votre fichier de statistiques était endommagé
recovery-damaged-file-body = Un nouveau a été créé avec tout ce qui restait lisible, dans ce fichier et dans les sauvegardes.
recovery-fell-behind-heading = Votre fichier de statistiques n’était pas à jour
recovery-fell-behind-body = Il y manquait une part de votre jeu, comme lorsqu’on recopie d’anciens fichiers. Il a été fusionné avec toutes les sauvegardes.
recovery-damaged-games-heading = Une part de votre historique était endommagée
recovery-damaged-games-body = Ce qui était illisible a été mis de côté, et recherché dans les sauvegardes.

recovery-games =
    { $games ->
        [one] Vous avez { $games } partie.
       *[other] Vous avez { $games } parties.
    }
recovery-restored =
    { $games ->
        [one] { $games } est revenue d’une sauvegarde.
       *[other] { $games } sont revenues des sauvegardes.
    }
recovery-erased =
    { $games ->
        [one] { $games } partie que vous aviez effacée n’a pas été reprise ; Restaurer, sous Vos données, la ferait revenir.
       *[other] { $games } parties que vous aviez effacées n’ont pas été reprises ; Restaurer, sous Vos données, les ferait revenir.
    }
recovery-lost =
    { $games ->
        [one] { $games } partie n’était lisible nulle part, et est perdue.
       *[other] { $games } parties n’étaient lisibles nulle part, et sont perdues.
    }
recovery-latest-move = Le dernier coup retrouvé date du { $when }. Ce que vous avez pu jouer ensuite est perdu.
recovery-none-found = Aucune partie n’a été retrouvée. Si vous avez fait une sauvegarde vous-même, importez-la depuis Statistiques.
recovery-nothing-lost = Rien n’est perdu.

recovery-kept-as = L’ancien fichier est conservé dans le dossier des données, sous le nom { $file }.

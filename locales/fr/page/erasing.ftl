erase-whose-heading = Effacer les statistiques de qui ?
erase-whose-body = Rien ne sera effacé sans une nouvelle confirmation.
erase-whose-friends = Parties entre amis
erase-whose-everyone = Tout le monde

erase-all-heading =
    { $isHousehold ->
        [yes] Effacer les statistiques de tout le monde ?
       *[no] Effacer toutes les statistiques ?
    }
erase-all-body =
    { $isHousehold ->
        [yes] Les parties, énigmes, entraînements et sous-bocks de tout le monde seront effacés, ainsi que les parties entre amis. Marge reprendra son histoire au début. Les personnes et leurs réglages restent.
       *[no] Toutes les parties, finies ou non, vos énigmes et vos entraînements seront effacés. Vos sous-bocks aussi, et Marge reprendra son histoire au début. Vos réglages restent.
    }
erase-all-backup =
    { $others ->
        [0] Une sauvegarde est faite d’abord. Elle reste dans le dossier des données.
        [one] Une sauvegarde est faite d’abord. Elle reste dans le dossier des données, avec celle-ci :
       *[other] Une sauvegarde est faite d’abord. Elle reste dans le dossier des données, avec celles-ci :
    }
erase-all-own-backups = Les sauvegardes que vous avez faites vous-même ne sont pas touchées.
erase-all-yes = Tout effacer
erase-all-no = Les garder

erase-person-heading = { $name } : effacer ses statistiques ?
erase-person-body = Ses parties, énigmes, entraînements et sous-bocks seront effacés, et Marge lui racontera son histoire depuis le début. Ses réglages restent, comme les parties des autres.
erase-person-yes = Les effacer
erase-person-no = Les garder
erase-friends-heading = Effacer toutes les parties entre amis ?
erase-friends-body = Le classement disparaît avec elles. Les parties personnelles restent.
erase-friends-yes = Les effacer
erase-friends-no = Les garder
erase-after-backup = Une sauvegarde est faite d’abord. Pour annuler, restaurez-la dans Statistiques, sous Vos données.

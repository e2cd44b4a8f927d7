league-verdict =
    { $leaders ->
        [0] Personne n’a encore gagné de partie.
        [one] { $names } a gagné le plus de parties.
       *[other] { $names } se partagent le record de victoires.
    }
league-heading = Classement
league-player = Nom
league-wins = Victoires
league-games = Parties
league-rounds = Manches
league-average = Score moyen
league-boxes = Boîtes fermées
league-order =
    { $hasAverages ->
        [yes] Par victoires, puis par moyenne.
       *[no] Par victoires.
    }
league-note = Ce sont les parties terminées, tous formats confondus. Une première place partagée vaut une victoire par personne.
league-cell = { $count } : { $column }, { $name }

head-to-head-heading = Face-à-face
head-to-head-whose = Bilan à afficher
head-to-head-friends = { $name } contre chaque adversaire
head-to-head-household = { $name } contre chaque membre du foyer
head-to-head-rival = Contre
head-to-head-leader = Qui mène
head-to-head-won = Devant
head-to-head-lost = Derrière
head-to-head-tied = Égalité
head-to-head-level = À égalité
head-to-head-leads = { $name } mène
head-to-head-note = Qui a fini à la meilleure place, dans les parties jouées ensemble.

household-record-friends = Entre amis
household-record-dailies = À la boîte du jour
household-record-note = La meilleure place dans les parties jouées ensemble, et le plus petit total les jours où les deux ont fini la boîte.
household-record-only-dailies = Vos seules rencontres sont à la boîte du jour.
household-record-friends-hidden = Aucune partie entre amis ne correspond à ces filtres.
household-record-none-heading = Encore rien entre vous
household-record-none-body = Jouez ensemble entre amis, ou jouez la même boîte du jour, et vos bilans s’afficheront ici.
household-record-hidden-heading = Rien entre vous avec ces filtres
household-record-hidden-body = Les parties entre amis sont filtrées par période et par règles ; les boîtes du jour, par période.

statistics-title = Statistiques
statistics-busy = Calcul en cours…
statistics-unread = Impossible de lire les statistiques
statistics-no-averages = Les scores en chiffres n’ont ni totaux ni moyennes : une mauvaise manche écraserait toutes les autres.

statistics-tab-overview = Aperçu
statistics-tab-sums = Calculs
statistics-tab-records = Records
statistics-tab-coach = Chance et talent
statistics-tab-dice = Dés
statistics-tab-year = Année
statistics-tab-history = Historique
statistics-tab-household = Foyer
statistics-tab-data = Vos données
statistics-tab-league = Classement

statistics-filter-mode = Mode
statistics-filter-period = Période
statistics-filter-rules = Règles
statistics-filter-year = Année
statistics-mode-own = Solo et Marge
statistics-mode-solo = Solo
statistics-mode-match = Contre Marge
statistics-mode-friends = Entre amis

statistics-hidden-heading = Rien avec ces filtres
statistics-hidden-body = Vos parties sont toujours là.
statistics-no-league-heading = Pas encore de classement
statistics-no-league-body = Jouez une partie entre amis, et le classement s’affichera ici.
statistics-no-rounds-heading = L’ardoise est vierge
statistics-no-rounds-body = Terminez une manche, et vos chiffres commenceront ici.
statistics-more-ways = Variantes
statistics-play-solo = Jouer en Solo
statistics-play-match = Affronter Marge
statistics-filter-quoted = « { $setting } »
statistics-filters-hide =
    { $filters ->
        [one]
            { $games ->
                [one] Le filtre { $names } masque { $games } partie.
               *[other] Le filtre { $names } masque { $games } parties.
            }
       *[other]
            { $games ->
                [one] Les filtres { $names } masquent { $games } partie.
               *[other] Les filtres { $names } masquent { $games } parties.
            }
    }
statistics-show-hidden = Afficher : { $settings }

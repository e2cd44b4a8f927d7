chart-you = Vous
chart-perfect = Jeu parfait
chart-rounds = Manches
chart-show-tapped = Voir dans l’historique
chart-as-table = Afficher en tableau
chart-as-table-which = : { $label }

chart-span-column =
    { $span ->
        [day] Jour
        [week] Semaine
        [month] Mois
       *[quarter] Trimestre
    }
chart-span-legend =
    { $span ->
        [day] Vous, par jour
        [week] Vous, par semaine
        [month] Vous, par mois
       *[quarter] Vous, par trimestre
    }
chart-week = Semaine du { $day }
chart-quarter = Trimestre débutant en { $month }
chart-average-heading = Votre moyenne au fil du temps
chart-average-label =
    { $span ->
        [day] Score moyen par jour
        [week] Score moyen par semaine
        [month] Score moyen par mois
       *[quarter] Score moyen par trimestre
    }
chart-average-count = Manches
chart-average-value = Score moyen
chart-average-tip =
    { $count ->
        [one] { $value }, sur { $count } manche
       *[other] { $value }, sur { $count } manches
    }
chart-accuracy-heading = Votre précision au fil du temps
chart-accuracy-label =
    { $span ->
        [day] Précision par jour
        [week] Précision par semaine
        [month] Précision par mois
       *[quarter] Précision par trimestre
    }
chart-accuracy-count = Choix
chart-accuracy-value = Précision
chart-accuracy-tip = { $value }, sur { $count } choix
chart-sums-heading = Juste du premier coup, au fil des jours
chart-sums-label =
    { $span ->
        [day] Calculs justes du premier coup, par jour
        [week] Calculs justes du premier coup, par semaine
        [month] Calculs justes du premier coup, par mois
       *[quarter] Calculs justes du premier coup, par trimestre
    }
chart-sums-count = Calculs
chart-sums-value = Du premier coup
chart-sums-tip =
    { $count ->
        [one] { $value }, sur { $count } calcul
       *[other] { $value }, sur { $count } calculs
    }

chart-scores-heading = Comment vos manches ont fini
chart-scores-label = Part des manches finies sur chaque score
chart-scores-axis = Score
chart-scores-bar = Score { $value }
chart-standing-heading = Clapets restés debout
chart-standing-label = Part des manches finies avec chaque clapet debout
chart-standing-axis = Clapet
chart-standing-bar = Clapet { $value }
chart-stuck-heading = Le lancer qui arrête vos manches
chart-stuck-label = Part des manches arrêtées par chaque lancer
chart-stuck-axis = Lancer
chart-stuck-bar = Blocage sur { $value }
chart-share-tip =
    Vous : { $own } ({ $rounds })
    Jeu parfait : { $perfect }

chart-days-heading = Vos jours de jeu
chart-days-note = Plus la couleur est vive, plus il y a de manches. Choisissez un jour pour les voir.
chart-days-year = Année
chart-days-recent = 365 derniers jours
chart-days-label = Manches jouées chaque jour
chart-days-tip =
    { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    }

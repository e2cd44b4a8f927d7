period-all = Depuis le début
period-recent =
    { $days ->
        [1] Aujourd’hui
       *[other] { $days } derniers jours
    }
period-this-month = Ce mois-ci
period-last-month = Le mois dernier

period-dialog-offer = Un mois ou des dates…
period-dialog-heading = Choisir une période
period-dialog-month = Un mois
period-dialog-dates = Ou des dates
period-dialog-pick-first = Choisissez le premier jour, puis le dernier.
period-dialog-pick-last = Choisissez maintenant le dernier jour.
period-dialog-picked =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
period-dialog-show = Afficher

period-calendar-earlier = Mois précédent
period-calendar-later = Mois suivant
period-calendar-month = Mois du calendrier
period-calendar-year = Année du calendrier

period-change-same =
    { $earlier ->
        [yesterday] Comme hier
        [day] Comme la veille
        [month] Comme en { $month }
        [year] Comme en { $year }
       *[days] Comme les { $days } jours d’avant
    }
period-change-better =
    { $earlier ->
        [yesterday] Mieux qu’hier ({ $was })
        [day] Mieux que la veille ({ $was })
        [month] Mieux qu’en { $month } ({ $was })
        [year] Mieux qu’en { $year } ({ $was })
       *[days] Mieux que les { $days } jours d’avant ({ $was })
    }
period-change-worse =
    { $earlier ->
        [yesterday] Moins bien qu’hier ({ $was })
        [day] Moins bien que la veille ({ $was })
        [month] Moins bien qu’en { $month } ({ $was })
        [year] Moins bien qu’en { $year } ({ $was })
       *[days] Moins bien que les { $days } jours d’avant ({ $was })
    }
period-change-up =
    { $earlier ->
        [yesterday] Plus qu’hier ({ $was })
        [day] Plus que la veille ({ $was })
        [month] Plus qu’en { $month } ({ $was })
        [year] Plus qu’en { $year } ({ $was })
       *[days] Plus que les { $days } jours d’avant ({ $was })
    }
period-change-down =
    { $earlier ->
        [yesterday] Moins qu’hier ({ $was })
        [day] Moins que la veille ({ $was })
        [month] Moins qu’en { $month } ({ $was })
        [year] Moins qu’en { $year } ({ $was })
       *[days] Moins que les { $days } jours d’avant ({ $was })
    }
period-change-won-up =
    { $earlier ->
        [yesterday] Plus qu’hier ({ $was } de victoires)
        [day] Plus que la veille ({ $was } de victoires)
        [month] Plus qu’en { $month } ({ $was } de victoires)
        [year] Plus qu’en { $year } ({ $was } de victoires)
       *[days] Plus que les { $days } jours d’avant ({ $was } de victoires)
    }
period-change-won-down =
    { $earlier ->
        [yesterday] Moins qu’hier ({ $was } de victoires)
        [day] Moins que la veille ({ $was } de victoires)
        [month] Moins qu’en { $month } ({ $was } de victoires)
        [year] Moins qu’en { $year } ({ $was } de victoires)
       *[days] Moins que les { $days } jours d’avant ({ $was } de victoires)
    }
period-change-par-up =
    { $earlier ->
        [yesterday] Plus qu’hier ({ $was } au par ou mieux)
        [day] Plus que la veille ({ $was } au par ou mieux)
        [month] Plus qu’en { $month } ({ $was } au par ou mieux)
        [year] Plus qu’en { $year } ({ $was } au par ou mieux)
       *[days] Plus que les { $days } jours d’avant ({ $was } au par ou mieux)
    }
period-change-par-down =
    { $earlier ->
        [yesterday] Moins qu’hier ({ $was } au par ou mieux)
        [day] Moins que la veille ({ $was } au par ou mieux)
        [month] Moins qu’en { $month } ({ $was } au par ou mieux)
        [year] Moins qu’en { $year } ({ $was } au par ou mieux)
       *[days] Moins que les { $days } jours d’avant ({ $was } au par ou mieux)
    }

period-scored-better =
    { $earlier ->
        [yesterday] Vous avez fait mieux qu’hier.
        [day] Vous avez fait mieux que la veille.
        [month] Vous avez fait mieux qu’en { $month }.
        [year] Vous avez fait mieux qu’en { $year }.
       *[days] Vous avez fait mieux que les { $days } jours d’avant.
    }
period-scored-worse =
    { $earlier ->
        [yesterday] Vous avez fait moins bien qu’hier.
        [day] Vous avez fait moins bien que la veille.
        [month] Vous avez fait moins bien qu’en { $month }.
        [year] Vous avez fait moins bien qu’en { $year }.
       *[days] Vous avez fait moins bien que les { $days } jours d’avant.
    }
period-scored-steady =
    { $earlier ->
        [yesterday] Vous avez fait à peu près comme hier.
        [day] Vous avez fait à peu près comme la veille.
        [month] Vous avez fait à peu près comme en { $month }.
        [year] Vous avez fait à peu près comme en { $year }.
       *[days] Vous avez fait à peu près comme les { $days } jours d’avant.
    }
period-scored-detail =
    { $isSteady ->
        [yes] Votre moyenne est de { $now } par manche, contre { $before } alors, ce que la chance suffit à expliquer.
       *[no] Votre moyenne est de { $now } par manche, contre { $before } alors. Plus c’est bas, mieux c’est.
    }

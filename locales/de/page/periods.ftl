period-all = Gesamte Zeit
period-recent =
    { $days ->
        [1] Heute
       *[other] Letzte { $days } Tage
    }
period-this-month = Dieser Monat
period-last-month = Letzter Monat

period-dialog-offer = Monat oder Zeitraum …
period-dialog-heading = Zeitraum wählen
period-dialog-month = Ein Monat
period-dialog-dates = Oder beliebige Tage
period-dialog-pick-first = Wähle den ersten Tag, dann den letzten.
period-dialog-pick-last = Wähle jetzt den letzten Tag.
period-dialog-picked =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
period-dialog-show = Anzeigen

period-calendar-earlier = Voriger Monat
period-calendar-later = Nächster Monat
period-calendar-month = Monat des Kalenders
period-calendar-year = Jahr des Kalenders

period-change-same =
    { $earlier ->
        [yesterday] Genau wie gestern
        [day] Genau wie am Vortag
        [month] Genau wie im { $month }
        [year] Genau wie im Jahr { $year }
       *[days] Genau wie in den { $days } Tagen davor
    }
period-change-better =
    { $earlier ->
        [yesterday] Besser als gestern ({ $was })
        [day] Besser als am Vortag ({ $was })
        [month] Besser als im { $month } ({ $was })
        [year] Besser als im Jahr { $year } ({ $was })
       *[days] Besser als in den { $days } Tagen davor ({ $was })
    }
period-change-worse =
    { $earlier ->
        [yesterday] Schlechter als gestern ({ $was })
        [day] Schlechter als am Vortag ({ $was })
        [month] Schlechter als im { $month } ({ $was })
        [year] Schlechter als im Jahr { $year } ({ $was })
       *[days] Schlechter als in den { $days } Tagen davor ({ $was })
    }
period-change-up =
    { $earlier ->
        [yesterday] Mehr als gestern ({ $was })
        [day] Mehr als am Vortag ({ $was })
        [month] Mehr als im { $month } ({ $was })
        [year] Mehr als im Jahr { $year } ({ $was })
       *[days] Mehr als in den { $days } Tagen davor ({ $was })
    }
period-change-down =
    { $earlier ->
        [yesterday] Weniger als gestern ({ $was })
        [day] Weniger als am Vortag ({ $was })
        [month] Weniger als im { $month } ({ $was })
        [year] Weniger als im Jahr { $year } ({ $was })
       *[days] Weniger als in den { $days } Tagen davor ({ $was })
    }
period-change-won-up =
    { $earlier ->
        [yesterday] Öfter gewonnen als gestern ({ $was })
        [day] Öfter gewonnen als am Vortag ({ $was })
        [month] Öfter gewonnen als im { $month } ({ $was })
        [year] Öfter gewonnen als im Jahr { $year } ({ $was })
       *[days] Öfter gewonnen als in den { $days } Tagen davor ({ $was })
    }
period-change-won-down =
    { $earlier ->
        [yesterday] Seltener gewonnen als gestern ({ $was })
        [day] Seltener gewonnen als am Vortag ({ $was })
        [month] Seltener gewonnen als im { $month } ({ $was })
        [year] Seltener gewonnen als im Jahr { $year } ({ $was })
       *[days] Seltener gewonnen als in den { $days } Tagen davor ({ $was })
    }
period-change-par-up =
    { $earlier ->
        [yesterday] Öfter Par oder besser als gestern ({ $was })
        [day] Öfter Par oder besser als am Vortag ({ $was })
        [month] Öfter Par oder besser als im { $month } ({ $was })
        [year] Öfter Par oder besser als im Jahr { $year } ({ $was })
       *[days] Öfter Par oder besser als in den { $days } Tagen davor ({ $was })
    }
period-change-par-down =
    { $earlier ->
        [yesterday] Seltener Par oder besser als gestern ({ $was })
        [day] Seltener Par oder besser als am Vortag ({ $was })
        [month] Seltener Par oder besser als im { $month } ({ $was })
        [year] Seltener Par oder besser als im Jahr { $year } ({ $was })
       *[days] Seltener Par oder besser als in den { $days } Tagen davor ({ $was })
    }

period-scored-better =
    { $earlier ->
        [yesterday] Du warst besser als gestern.
        [day] Du warst besser als am Vortag.
        [month] Du warst besser als im { $month }.
        [year] Du warst besser als im Jahr { $year }.
       *[days] Du warst besser als in den { $days } Tagen davor.
    }
period-scored-worse =
    { $earlier ->
        [yesterday] Du warst schlechter als gestern.
        [day] Du warst schlechter als am Vortag.
        [month] Du warst schlechter als im { $month }.
        [year] Du warst schlechter als im Jahr { $year }.
       *[days] Du warst schlechter als in den { $days } Tagen davor.
    }
period-scored-steady =
    { $earlier ->
        [yesterday] Du warst etwa so gut wie gestern.
        [day] Du warst etwa so gut wie am Vortag.
        [month] Du warst etwa so gut wie im { $month }.
        [year] Du warst etwa so gut wie im Jahr { $year }.
       *[days] Du warst etwa so gut wie in den { $days } Tagen davor.
    }
period-scored-detail =
    { $isSteady ->
        [yes] Dein Schnitt lag bei { $now } pro Runde, damals bei { $before }. Das kann reiner Zufall sein.
       *[no] Dein Schnitt lag bei { $now } pro Runde, damals bei { $before }. Weniger ist besser.
    }

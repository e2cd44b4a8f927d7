year-better = { $year } warst du besser als im Jahr davor.
year-worse = { $year } warst du schlechter als im Jahr davor.
year-steady = { $year } warst du etwa so gut wie im Jahr davor.
year-boxes =
    { $boxes ->
        [0] { $year } hast du keine Box geschlossen.
        [one] { $year } hast du die Box einmal geschlossen.
       *[other] { $year } hast du die Box { $boxes }-mal geschlossen.
    }
year-save = Als Bild speichern …
year-behind = Die Spiele dieses Jahres
year-saved-heading = Bild gespeichert
year-saved-body = Dein Jahr liegt in { $path }.
year-unsaved-heading = Kein Bild gespeichert

year-picture-title = Mein { $year }
year-picture-game = Shut the Box
year-picture-subtitle =
    { $rounds ->
        [one]
            { $days ->
                [one] { $rounds } Runde an { $days } Tag
               *[other] { $rounds } Runde an { $days } Tagen
            }
       *[other]
            { $days ->
                [one] { $rounds } Runden an { $days } Tag
               *[other] { $rounds } Runden an { $days } Tagen
            }
    }
year-picture-months = Runden je Monat
year-picture-roll = Mein Pechwurf
year-picture-tile = Die sturste Klappe

year-picture-average = Punkte im Schnitt
year-picture-boxes =
    { $count ->
        [one] Box geschlossen
       *[other] Boxen geschlossen
    }
year-picture-best = bestes Solo
year-picture-matches = Matches gegen Marge
year-picture-dailies =
    { $count ->
        [one] Tag mit Par oder besser
       *[other] Tage mit Par oder besser
    }
year-picture-run =
    { $count ->
        [one] Tag in Folge
       *[other] Tage in Folge
    }
year-picture-games =
    { $count ->
        [one] Spiel beendet
       *[other] Spiele beendet
    }

year-picture-spoken-figure = { $caption }: { $figure }.
year-picture-spoken = { $title }: { $subtitle }.

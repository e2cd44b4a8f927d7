chart-you = Du
chart-perfect = Perfektes Spiel
chart-rounds = Runden
chart-show-tapped = Im Verlauf ansehen
chart-as-table = Als Tabelle zeigen
chart-as-table-which = : { $label }

chart-span-column =
    { $span ->
        [day] Tag
        [week] Woche
        [month] Monat
       *[quarter] Quartal
    }
chart-span-legend =
    { $span ->
        [day] Du, je Tag
        [week] Du, je Woche
        [month] Du, je Monat
       *[quarter] Du, je Quartal
    }
chart-week = Woche ab { $day }
chart-quarter = Quartal ab { $month }
chart-average-heading = Dein Schnitt im Lauf der Zeit
chart-average-label =
    { $span ->
        [day] Punkteschnitt je Tag
        [week] Punkteschnitt je Woche
        [month] Punkteschnitt je Monat
       *[quarter] Punkteschnitt je Quartal
    }
chart-average-count = Runden
chart-average-value = Punkteschnitt
chart-average-tip =
    { $count ->
        [one] { $value }, aus { $count } Runde
       *[other] { $value }, aus { $count } Runden
    }
chart-accuracy-heading = Deine Genauigkeit im Lauf der Zeit
chart-accuracy-label =
    { $span ->
        [day] Genauigkeit je Tag
        [week] Genauigkeit je Woche
        [month] Genauigkeit je Monat
       *[quarter] Genauigkeit je Quartal
    }
chart-accuracy-count = Züge
chart-accuracy-value = Genauigkeit
chart-accuracy-tip =
    { $count ->
        [one] { $value }, aus { $count } Zug
       *[other] { $value }, aus { $count } Zügen
    }
chart-sums-heading = Auf Anhieb richtig, im Lauf der Zeit
chart-sums-label =
    { $span ->
        [day] Auf Anhieb richtige Aufgaben je Tag
        [week] Auf Anhieb richtige Aufgaben je Woche
        [month] Auf Anhieb richtige Aufgaben je Monat
       *[quarter] Auf Anhieb richtige Aufgaben je Quartal
    }
chart-sums-count = Aufgaben
chart-sums-value = Auf Anhieb richtig
chart-sums-tip =
    { $count ->
        [one] { $value }, von { $count } Aufgabe
       *[other] { $value }, von { $count } Aufgaben
    }

chart-scores-heading = So endeten deine Runden
chart-scores-label = Anteil der Runden je Punktzahl
chart-scores-axis = Punkte
chart-scores-bar = Punktzahl { $value }
chart-standing-heading = Offen gebliebene Klappen
chart-standing-label = Anteil der Runden, in denen die jeweilige Klappe offen blieb
chart-standing-axis = Klappe
chart-standing-bar = Klappe { $value }
chart-stuck-heading = Der Wurf, der deine Runden beendet
chart-stuck-label = Anteil der Runden, die der jeweilige Wurf beendet hat
chart-stuck-axis = Wurf
chart-stuck-bar = Schluss bei Wurf { $value }
chart-share-tip =
    Du: { $own } ({ $rounds })
    Perfektes Spiel: { $perfect }

chart-days-heading = Wann du gespielt hast
chart-days-note = Je kräftiger die Farbe, desto mehr Runden. Wähle einen Tag, um sie zu sehen.
chart-days-year = Jahr
chart-days-recent = Letzte 365 Tage
chart-days-label = Gespielte Runden je Tag
chart-days-tip =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }

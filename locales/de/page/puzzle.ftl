puzzle-title-today = Heutiges Rätsel
puzzle-title-of-day = Rätsel vom { $day }
puzzle-title-extra = Zusatzrätsel { $number }
puzzle-unread = Deine Rätsel ließen sich nicht lesen.
puzzle-retry = Erneut versuchen

puzzle-boxes = Die drei Boxen
puzzle-box-1 = Erste Box
puzzle-box-2 = Zweite Box
puzzle-box-3 = Dritte Box
puzzle-tab-1 = Erste
puzzle-tab-2 = Zweite
puzzle-tab-3 = Dritte
puzzle-teaching = Schließe Wurf für Wurf Klappen, und nutze jeden Wurf.
puzzle-dare = Marge sah die Würfe nur einzeln und blieb stecken. Du siehst alle.
puzzle-for-gold = Gold gibt es ohne Tipp und ohne Zurück.
puzzle-for-silver = Jetzt geht es um Silber.
puzzle-result = Ergebnis
puzzle-medal-gold = Gold
puzzle-medal-silver = Silber
puzzle-verdict-gold = Jeder Wurf genutzt, ohne Hilfe.
puzzle-verdict-silver = Jeder Wurf genutzt.
puzzle-streak =
    { $days ->
        [one] { $days } Tag in Folge.
       *[other] { $days } Tage in Folge.
    }
puzzle-stuck = Nichts passt zur { $roll }.
puzzle-marges-box = Marges Box

puzzle-take-back = Zug zurück
puzzle-start-again = Von vorn
puzzle-hint = Tipp
puzzle-next-box = Nächste Box
puzzle-more = Mehr Rätsel
puzzle-calendar = Kalender
puzzle-see-marge = Marges Weg
puzzle-copy = Ergebnis kopieren

puzzle-box-said = { $box }.
puzzle-rolls = Würfe: { $rolls }
puzzle-rolls-said = Würfe: { $rolls }.
puzzle-used = { $used } von { $all } genutzt.
puzzle-position = Offen: { $tiles }. Bilde die { $roll }.
puzzle-to-come = Es folgen noch: { $rolls }.
puzzle-last-roll = Das ist der letzte Wurf.
puzzle-next-roll = Bilde jetzt die { $roll }.
puzzle-way-out = Nimm einen Zug zurück oder fang von vorn an.
puzzle-took-back = Zurückgenommen.
puzzle-started-again = Neu begonnen.
puzzle-won-gold = Gold. { puzzle-verdict-gold }
puzzle-won-silver = Silber. { puzzle-verdict-silver }

puzzle-hint-shut = Schließe { $tiles }.
puzzle-hint-only-move = Nichts anderes ergibt { $roll }.
puzzle-hint-any-move = Bei dieser { $roll } ist jeder Weg recht.
puzzle-hint-only-taker = Die { $tile } muss weg, und das geht nur mit dieser { $roll }.
puzzle-hint-needed-later =
    { $count ->
        [one] Kein anderer Zug lässt genug für die spätere { $later } übrig.
       *[other] Kein anderer Zug lässt genug für die späteren Würfe { $later } übrig.
    }
puzzle-hint-some-moves =
    { $count ->
        [one] Nur { $moves } lässt genug für die spätere { $later } übrig.
       *[other] Nur { $moves } lässt genug für die späteren Würfe { $later } übrig.
    }

puzzle-hint-take-back =
    { $moves ->
        [one] Nimm einen Zug zurück.
       *[other] Nimm { $moves } Züge zurück.
    }
puzzle-wrong-move = Du hast für die { $roll } die { $tiles } geschlossen.
puzzle-marges-move = Marge hat für die { $roll } die { $tiles } geschlossen, was im Schnitt am besten ist.
puzzle-spoilt =
    { $count ->
        [one] So blieb nichts für die spätere { $later }.
        [2] So reichte es nicht mehr für beide späteren Würfe, { $later }.
       *[other] So reichte es nicht mehr für alle späteren Würfe: { $later }.
    }
puzzle-marges-score =
    { $score ->
        [one] Sie blieb mit { $score } Punkt stecken.
       *[other] Sie blieb mit { $score } Punkten stecken.
    }

puzzle-shared-daily = Shut the Box, Rätsel { $day }.
puzzle-shared-extra = Shut the Box, Zusatzrätsel { $number }.
puzzle-shared-streak =
    { $days ->
        [one] Serie: { $days } Tag.
       *[other] Serie: { $days } Tage.
    }

puzzle-calendar-title = Das Tagesrätsel
puzzle-calendar-show-puzzles = Rätsel
puzzle-calendar-show-boxes = Tagesboxen
puzzle-calendar-today = Heutiges Rätsel
puzzle-calendar-streak =
    { $days ->
        [one] { $figure } Tag in Folge
       *[other] { $figure } Tage in Folge
    }
puzzle-calendar-standing = Deine Rätsel
puzzle-calendar-about = Eine Box, an ihrem Tag begonnen und dann gelöst, hält die Serie. Vergangene Tage bleiben spielbar.
puzzle-calendar-play = Spielen

puzzle-day-medals = Rätsel: { $gold }-mal Gold und { $silver }-mal Silber.
puzzle-day-played = { $day }.
puzzle-day-coming = { $day }. Kommt noch.
puzzle-day-unplayed = { $day }. Noch keine Rätselbox gelöst.

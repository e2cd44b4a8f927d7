daily-title = Die Tagesbox
daily-earlier = Voriger Monat
daily-later = Nächster Monat
daily-standing = Gegen Marge
daily-at-par =
    { $days ->
        [one] { $figure } Tag mit Par oder besser
       *[other] { $figure } Tagen mit Par oder besser
    }
daily-at-par-figure = { $atPar } von { $days }
daily-streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily-about = Marge spielt dieselben Würfel perfekt, und ihre Summe ist Par. Wer sie erreicht, holt Gold; wer sie unterbietet, hatte Glück. Verpasste Tage lassen sich nachholen.
daily-today-none = Heutige Box spielen
daily-today-open = Heutige Box fortsetzen
daily-today-finished = Heutiges Ergebnis

daily-mark-today = Spielen
daily-mark-missed = Nachholen
daily-mark-open = Weiter
daily-mark-spent = Verfallen
daily-mark-won = Glück
daily-mark-tied = Par
daily-mark-lost = Drüber
daily-mark-late = spät

daily-state-won = Mit Glück unter Par, { $total } gegen Marges { $par }.
daily-state-tied = Par, { $total } wie Marge.
daily-state-lost = Über Par, { $total } gegen Marges { $par }.
daily-state-today = Noch nicht gespielt.
daily-state-missed = Verpasst. Du kannst sie nachholen.
daily-state-coming = Kommt noch.
daily-state-open = Angefangen.
daily-state-spent = Verfallen, ohne Ergebnis.
daily-played-late = Nachgeholt.

daily-others = Die anderen, mit denselben Würfeln
daily-other-scored = { $name } kam auf { $total }.
daily-others-more = und { $people } weitere

daily-share-name = Tagesbox
daily-share-won = { $title }: { $gap } unter Par, mit Glück.
daily-share-tied = { $title }: Par, gleichauf mit Marge!
daily-share-lost = { $title }: { $gap } über Par.
daily-share-helped = Mit Hilfe gespielt.
daily-share-own = Ich: { $sum }
daily-share-marge = Marge: { $sum }

daily-spend-heading = Eine Tagesbox verfallen lassen?
daily-spend-coming = Das sind die Würfel der Tagesbox vom { $day }. Spielst du sie jetzt, zählt der Tag weder für den Kalender noch für deine Serie.
daily-spend-today = Das sind die Würfel der heutigen Tagesbox. Spielst du sie zuerst hier, zählt der heutige Tag weder für den Kalender noch für deine Serie. Damit der Tag zählt, drücke „Tagesbox“.
daily-spend-past = Das sind die Würfel der Tagesbox vom { $day }, die du im Kalender noch nachholen kannst. Spielst du sie zuerst hier, bleibt der Tag ohne Ergebnis.
daily-spend-yes = Trotzdem spielen

daily-spent-today = Heute keine Tagesbox
daily-spent-today-given = Der heutige Code wurde als gewöhnlicher Boxcode gespielt, und nur das erste Spiel damit zählt. Morgen gibt es eine neue Box.
daily-spent-today-abandoned = Die heutige Box wurde aufgegeben, und nur das erste Spiel damit zählt. Morgen gibt es eine neue Box.
daily-spent-past = Die Box dieses Tages ist verfallen
daily-spent-past-given = Ihr Code wurde als gewöhnlicher Boxcode gespielt, und nur das erste Spiel damit zählt.
daily-spent-past-abandoned = Sie wurde aufgegeben, und nur das erste Spiel damit zählt.
daily-spent-struck = Das Spiel ist gestrichen, und die Würfel sind bekannt. Im Verlauf kannst du es zurückholen.

sums-record-two-dice = { $first } + { $second } bilden
sums-record-one-die = { $face } bilden, mit einem Würfel
sums-record-stuck = Erkennen, dass nichts passt
sums-record-score-2 = Zwei Klappen addieren
sums-record-score-3 = Drei Klappen addieren
sums-record-score-4 = Vier oder mehr Klappen addieren

sums-record-overall =
    { $ease ->
        [easy] Die meisten Aufgaben fallen leicht.
        [coming] Das Rechnen macht Fortschritte.
        [hard] Diese Aufgaben machen noch Mühe.
       *[too-few] Welche Aufgaben leichtfallen, lässt sich noch nicht sagen.
    }
sums-record-tally =
    { $sums ->
        [one] Von { $sums } Aufgabe: { $first } auf Anhieb richtig, { $second } im zweiten Versuch und { $counted } abgezählt.
       *[other] Von { $sums } Aufgaben: { $first } auf Anhieb richtig, { $second } im zweiten Versuch und { $counted } abgezählt.
    }
sums-record-trend =
    { $trend ->
        [better] Sie werden leichter: zuletzt { $later } auf Anhieb richtig, vorher { $earlier }.
        [worse] Zuletzt fielen sie schwerer: { $later } auf Anhieb richtig, vorher { $earlier }.
       *[steady] Zwischen den früheren und den späteren Tagen gibt es keinen klaren Unterschied.
    }

sums-record-list-easy = Das fällt leicht
sums-record-list-coming = Das wird schon
sums-record-list-hard = Üben lohnt sich
sums-record-right = { $right } von { $asked } auf Anhieb richtig

sums-record-every = Alle Aufgaben
sums-record-column-sum = Aufgabe
sums-record-column-first = 1. Versuch
sums-record-column-second = 2. Versuch
sums-record-column-counted = Abgezählt
sums-record-column-share = Auf Anhieb richtig
sums-record-note = „3 + 4 bilden“ heißt: diese Würfel addieren und Klappen finden, die dasselbe ergeben. Eine Aufgabe wird eingeordnet, sobald sie dreimal vorkam.

sums-record-none-heading = Keine Aufgaben in diesem Zeitraum
sums-record-none-body = Die anderen sind noch da.
sums-record-show-all = Gesamte Zeit zeigen

league-verdict =
    { $leaders ->
        [0] Noch hat niemand ein Spiel gewonnen.
        [one] { $names } hat die meisten Siege.
       *[other] { $names } haben die meisten Siege.
    }
league-heading = Ligatabelle
league-player = Name
league-wins = Siege
league-games = Spiele
league-rounds = Runden
league-average = Schnitt
league-boxes = Boxen zu
league-order =
    { $hasAverages ->
        [yes] Nach Siegen, dann nach Schnitt.
       *[no] Nach Siegen.
    }
league-note = Es zählen beendete Spiele in jedem Format, und ein geteilter erster Platz ist für alle ein Sieg.
league-cell = { $count }: { $column }, { $name }

head-to-head-heading = Direkter Vergleich
head-to-head-whose = Wessen Bilanz
head-to-head-friends = { $name } gegen alle anderen
head-to-head-household = { $name } gegen alle im Haushalt
head-to-head-rival = Gegen
head-to-head-leader = Wer führt
head-to-head-won = Vorn
head-to-head-lost = Hinten
head-to-head-tied = Gleich
head-to-head-level = Gleichstand
head-to-head-leads = { $name } führt
head-to-head-note = Wer in den gemeinsamen Spielen den besseren Platz hatte.

household-record-friends = In Spielen mit Freunden
household-record-dailies = Bei der Tagesbox
household-record-note = Der bessere Platz in gemeinsamen Spielen und die niedrigere Summe an Tagen, deren Box beide beendet haben.
household-record-only-dailies = Ihr seid euch bisher nur bei der Tagesbox begegnet.
household-record-friends-hidden = Kein Spiel mit Freunden passt zu diesen Filtern.
household-record-none-heading = Noch keine gemeinsame Bilanz
household-record-none-body = Spielt zusammen unter „Freunde“ oder jeweils dieselbe Tagesbox, dann erscheint hier eure Bilanz.
household-record-hidden-heading = Keine gemeinsame Bilanz mit diesen Filtern
household-record-hidden-body = Für Spiele mit Freunden gelten Zeitraum und Regeln, für Tagesboxen nur der Zeitraum.

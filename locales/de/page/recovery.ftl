recovery-missing-file-heading = Deine Statistikdatei fehlte
recovery-missing-file-body = Sie war gelöscht oder verschoben worden. Sie wurde aus allen verbliebenen Kopien neu erstellt.
recovery-damaged-file-heading = Deine Statistikdatei war beschädigt
recovery-damaged-file-body = Aus allem, was in ihr und in den Sicherungen lesbar war, wurde eine neue erstellt.
recovery-fell-behind-heading = Deine Statistikdatei war veraltet
recovery-fell-behind-body = In ihr fehlte einiges, etwa weil ältere Dateien zurückkopiert wurden. Sie wurde mit allen Sicherungen zusammengeführt.
recovery-damaged-games-heading = Ein Teil deines Verlaufs war beschädigt
recovery-damaged-games-body = Was nicht lesbar war, wurde beiseitegelegt und in den Sicherungen gesucht.

recovery-games =
    { $games ->
        [one] Du hast { $games } Spiel.
       *[other] Du hast { $games } Spiele.
    }
recovery-restored =
    { $games ->
        [one] { $games } kam aus einer Sicherung zurück.
       *[other] { $games } kamen aus den Sicherungen zurück.
    }
recovery-erased =
    { $games ->
        [one] { $games } von dir gelöschtes Spiel bleibt gelöscht; „Wiederherstellen“ unter „Deine Daten“ holt es zurück.
       *[other] { $games } von dir gelöschte Spiele bleiben gelöscht; „Wiederherstellen“ unter „Deine Daten“ holt sie zurück.
    }
recovery-lost =
    { $games ->
        [one] { $games } Spiel war nirgends lesbar und ist verloren.
       *[other] { $games } Spiele waren nirgends lesbar und sind verloren.
    }
recovery-latest-move = Der letzte gefundene Zug ist vom { $when }. Was du danach gespielt hast, ist verloren.
recovery-none-found = Es wurde kein Spiel gefunden. Falls du selbst eine Sicherung angelegt hast, importiere sie in der Statistik.
recovery-nothing-lost = Nichts ist verloren.

recovery-kept-as = Die alte Datei liegt als { $file } im Datenordner.

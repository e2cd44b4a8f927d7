storage-refused = Deine letzten Züge können nicht gespeichert werden.
storage-unsaved = Deine letzten Züge sind noch nicht gespeichert.
storage-cannot-save = Spiele und Einstellungen können nicht gespeichert werden.
storage-cannot-back-up = Deine Spiele sind gespeichert, können aber nicht gesichert werden.
storage-play-on = Du kannst weiterspielen.
storage-try-again = Erneut versuchen

work-export = Deine Runden werden exportiert
work-back-up = Deine Spiele werden gesichert
work-import = Eine Sicherung wird importiert
work-erase = Deine Statistik wird gelöscht
work-join = Die Spiele werden neu gezählt
work-upgrade = Deine Statistik wird aktualisiert
work-recover = Dein Verlauf wird geprüft
work-stage-checking = Datei wird geprüft …
work-stage-backing-up = Sicherung wird angelegt …
work-stage-importing = Spiele werden nachgespielt und zusammengeführt …
work-stage-exporting = Runden werden geschrieben …
work-stage-erasing = Wird gelöscht …
work-stage-upgrading = Spiele werden aktualisiert …
work-stage-salvaging = Reste einer beschädigten Datei werden gelesen …
work-stage-rebuilding = Alle Spiele werden neu gezählt …
work-progress = Fortschritt
work-cancel = Abbrechen
work-safe-to-quit = Du kannst die App ruhig beenden. Beim nächsten Mal beginnt der Vorgang neu.

work-export-done = Runden exportiert
work-export-failed = Nichts wurde exportiert
work-back-up-done = Sicherung angelegt
work-back-up-failed = Keine Sicherung angelegt
work-import-done = Sicherung importiert
work-import-failed = Nichts wurde importiert
work-erase-done = Statistik gelöscht
work-erase-failed = Nichts wurde gelöscht
work-join-done = Spiele neu gezählt
work-join-failed = Nichts wurde geändert
work-erase-undo = Um sie zurückzuholen, stelle unter „Deine Daten“ die Sicherung von vor dem Löschen wieder her.
work-join-undo = Kein Spiel wurde verändert, das lässt sich also rückgängig machen.
export-rows =
    { $rows ->
        [one] { $rows } Zeile für die eine gespielte Box steht in dieser Datei: { $path }
       *[other] { $rows } Zeilen, eine je gespielte Box, stehen in dieser Datei: { $path }
    }
export-sheets = Ein Blatt fasst { $rows } Zeilen, daher stehen sie auf { $sheets } Blättern, die ältesten zuerst.
export-decimals = Die Dezimalzahlen haben einen Punkt, den eine Tabellenkalkulation in deiner Region als Text lesen könnte. Speichere dann lieber eine Arbeitsmappe.
backup-place = Alle Spiele stehen in { $path }.
backup-checked =
    { $games ->
        [one] Die Sicherung wurde zur Kontrolle gelesen und enthält { $games } Spiel.
       *[other] Die Sicherung wurde zur Kontrolle gelesen und enthält { $games } Spiele.
    }
import-added =
    { $games ->
        [one] { $games } Spiel war neu.
       *[other] { $games } Spiele waren neu.
    }
import-puzzle-boxes =
    { $boxes ->
        [one] { $boxes } Rätselbox wurde hinzugefügt oder aktualisiert.
       *[other] { $boxes } Rätselboxen wurden hinzugefügt oder aktualisiert.
    }
import-unchanged =
    { $games ->
        [one] { $games } Spiel war schon da.
       *[other] { $games } Spiele waren schon da.
    }
import-advanced =
    { $games ->
        [one] { $games } Spiel war in der Sicherung weiter und wurde hier nachgezogen.
       *[other] { $games } Spiele waren in der Sicherung weiter und wurden hier nachgezogen.
    }
import-diverged =
    { $games ->
        [one] { $games } Spiel verlief in der Sicherung anders. Deine Fassung zählt weiter, die andere steht gestrichen im Verlauf.
       *[other] { $games } Spiele verliefen in der Sicherung anders. Deine Fassungen zählen weiter, die anderen stehen gestrichen im Verlauf.
    }
import-replaced =
    { $games ->
        [one] { $games } Spiel verlief in der Sicherung anders und kam dort weiter oder wurde dort zuerst gespielt. Jetzt zählt jene Fassung, und deine steht gestrichen im Verlauf.
       *[other] { $games } Spiele verliefen in der Sicherung anders und kamen dort weiter oder wurden dort zuerst gespielt. Jetzt zählen jene Fassungen, und deine stehen gestrichen im Verlauf.
    }
import-unreadable =
    { $games ->
        [one] { $games } Spiel war nicht lesbar.
       *[other] { $games } Spiele waren nicht lesbar.
    }
import-doubt-damaged = Die Datei ist beschädigt. Jedes intakte Spiel darin wurde übernommen.
import-doubt-no-log = Die Datei ist eine bloße Kopie, keine Sicherung. Lief die App beim Kopieren, stehen die letzten Spiele in der Datei, die auf -wal endet: Lege diese daneben und importiere noch einmal.

backup-name =
    { $reason ->
        [current] { $when }, laufend aktualisiert
        [before-upgrade] { $when }, vor einem Update
        [before-import] { $when }, vor einem Import
        [before-erase] { $when }, vor dem Löschen
        [damaged] { $when }, bei einer Reparatur beiseitegelegt
       *[daily] { $when }, täglich
    }
restore-heading = Diese Sicherung wiederherstellen?
restore-body = Ihre Spiele kommen zu deinen hinzu, auch solche, die du seither gelöscht hast. Keines wird entfernt.
restore-yes = Wiederherstellen
restore-no = Nicht jetzt

data-moving-heading = Sichern und umziehen
data-moving-text = Eine Sicherung ist eine Datei mit allen Spielen. Ein Import führt zusammen: Die Verläufe zweier Computer werden vereint, und hier geht nichts verloren.
data-back-up = Sichern …
data-import = Sicherung importieren …
data-spreadsheet-heading = Tabelle
data-spreadsheet-text = Jede Runde als Zeile: in einer Arbeitsmappe (.xlsx) für Excel oder LibreOffice oder als einfache CSV-Datei.
data-workbook = Arbeitsmappe speichern …
data-export = Runden exportieren …
data-folder-heading = Auf diesem Computer
data-folder-text = Nichts verlässt ihn. Deine Spiele liegen in { $path }.
data-folder-show = Datenordner zeigen
data-folder-not-shown-heading = Der Ordner ließ sich nicht zeigen
data-folder-not-shown-body = Kein Dateimanager konnte ihn öffnen. Sein Pfad steht auf dieser Seite.
data-afresh-heading = Neu anfangen
data-afresh-text = Alle Spiele löschen. Vorher wird eine Sicherung angelegt.
data-erase = Ganze Statistik löschen …
data-backups-heading = Automatische Sicherungen
data-backups-text = Eine nimmt jedes Spiel auf, sobald es endet, und an jedem Spieltag entsteht eine weitere. Sie liegen auf demselben Datenträger wie deine Spiele, bewahre also eine eigene woanders auf.
data-backups-made = Angelegt
data-backups-games = Spiele
data-backups-action = Aktion
data-backups-uncounted = Unbekannt
data-backups-restore = Wiederherstellen

corrections-failed = Das ließ sich nicht ändern

struck-strike = Streichen
struck-put-back = Zurückholen
struck-put-back-game = Das Spiel vom { $when } zurückholen
struck-count =
    { $games ->
        [one] { $games } Spiel gestrichen
       *[other] { $games } Spiele gestrichen
    }
struck-heading = Gestrichen
struck-note = Diese Spiele zählen in keiner Zahl und keinem Export, egal bei welchen Filtern. Nichts davon geht verloren.
struck-other-way = Eine andere Fassung
struck-about-game = Dieses Spiel ist gestrichen und zählt daher in keiner Zahl und keinem Export.
struck-about-other-way = Dieses Spiel wurde an zwei Orten weitergespielt, und die andere Fassung zählt. Holst du diese zurück, zählt sie stattdessen.
struck-done = Das Spiel ist gestrichen. Im Verlauf kannst du es zurückholen.
struck-undone = Das Spiel ist zurückgeholt.
corrections-given = Das Spiel gehört jetzt { $name }.

renaming-open = Jemanden umbenennen …
renaming-heading = Jemanden umbenennen
renaming-friend = Person
renaming-name = Neuer Name
renaming-note = Der Name ändert sich in allen Spielen dieser Person. Um zwei Schreibweisen zu vereinen, gib der einen den Namen der anderen.
renaming-unchanged = So heißt die Person schon.
renaming-empty = Gib den neuen Namen ein.
renaming-rename = Umbenennen
renaming-cancel = Abbrechen
renaming-list = Umbenannte Personen
renaming-made = { $from } heißt jetzt { $to }.
renaming-undo = Rückgängig
renaming-undo-of = Umbenennung von { $name } rückgängig machen
renaming-undone = { $name } hat wieder den alten Namen.
renaming-join-heading = { $from } mit { $to } vereinen?
renaming-join-body = Alle Spiele von { $from } zählen dann für { $to }, außer den gemeinsam gespielten. Du kannst das jederzeit rückgängig machen.
renaming-join-yes = Vereinen

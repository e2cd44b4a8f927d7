person-first-unnamed = Person 1
person-unnamed = Jemand

people-heading = Wer spielt
people-door = Wer spielt: { $name }
people-playing-now = { $name } spielt.

people-add = Person hinzufügen
people-add-name = Name
people-add-name-note = Die Person bekommt eigene Spiele, Statistik und Einstellungen.
people-add-own-name = Und wie soll Marge dich nennen?
people-add-own-name-note = Die bisherigen Spiele bleiben deine. Das hat auch Zeit bis später.
people-add-confirm = Hinzufügen
people-added = { $name } wurde hinzugefügt.
people-child = Für ein Kind
people-child-detail = Ein sanfteres Spiel, und Marge hütet ihre Zunge.

people-name-empty-name = Gib einen Namen ein.
people-name-taken = So heißt hier schon jemand. Ergänze einen Buchstaben oder nimm einen Spitznamen.
people-name-unchanged = So heißt die Person schon.
people-name-full = Hier sind schon { $most } Personen, mehr geht nicht. Entferne eine oder vereine zwei, um Platz zu schaffen.

people-edit = Umbenennen oder entfernen …
people-edit-heading = Umbenennen, vereinen oder entfernen
people-edit-alone = Umbenennen …
people-edit-alone-heading = Deinen Namen ändern
people-edit-person = Person
people-new-name = Neuer Name
people-rename = Umbenennen
people-renamed = { $before } heißt jetzt { $after }.

people-join = Vereinen mit …
people-join-note = Für eine Person, die doppelt vorkommt.
people-join-whom = Wer ist ebenfalls { $name }?
people-join-whom-body = Der Name, den du wählst, bleibt.
people-join-question = { $name } mit { $into } vereinen?
people-join-question-body = Daraus wird eine Person namens { $into }, mit den Spielen von beiden. Du kannst sie später jederzeit wieder trennen.
people-join-yes = Vereinen
people-join-no = Getrennt lassen
people-now-one = Jetzt ist es eine Person
people-now-one-body = { $name } hat die Spiele von beiden. Um das rückgängig zu machen, drücke „{ people-part }“, dort, wo man Personen umbenennt.
people-joined = { $name } wurde mit { $into } vereint.
people-part = Trennen
people-parted = Es sind wieder zwei Personen
people-parted-body = Beide haben ihre eigenen Spiele zurück.

people-remove = Entfernen …
people-remove-note = Ihre Spiele werden gesichert und dann gelöscht.
people-remove-question = { $name } entfernen?
people-remove-question-body = Spiele, Rätsel, Training und Bierdeckel dieser Person werden mit gelöscht. Spiele mit Freunden bleiben.
people-remove-yes = { $name } entfernen
people-remove-no = Behalten
people-removed = { $name } wurde entfernt
people-removed-body = Um die Person samt Spielen zurückzuholen, stelle in der Statistik unter „Deine Daten“ die Sicherung von vor dem Löschen wieder her.

people-namesake-question = Ist { $name } dieselbe Person?
people-namesake-cause = Eine Sicherung hat eine zweite Person namens { $name } mitgebracht.
people-namesake-choice = Ist es dieselbe Person, werden die Spiele zusammengelegt. Wenn nicht, heißt die neue { $renamed }, bis du sie umbenennst.
people-namesake-yes = Dieselbe Person
people-namesake-no = Jemand anderes

people-give = Übertragen an …
people-give-question = Wessen Spiel war das?
people-give-question-body = Es wandert in den Verlauf dieser Person und zählt in ihrer Statistik. Von dort kann sie es zurückgeben.

erase-whose-heading = Wessen Statistik löschen?
erase-whose-body = Bevor etwas gelöscht wird, wirst du noch einmal gefragt.
erase-whose-friends = Spiele mit Freunden
erase-whose-everyone = Alle

erase-all-heading =
    { $isHousehold ->
        [yes] Die Statistik aller Personen löschen?
       *[no] Die ganze Statistik löschen?
    }
erase-all-body =
    { $isHousehold ->
        [yes] Spiele, Rätsel, Training und Bierdeckel aller Personen werden gelöscht, auch die Spiele mit Freunden. Marges Geschichte beginnt von vorn. Die Personen und ihre Einstellungen bleiben.
       *[no] Alle Spiele, ob beendet oder nicht, deine Rätsel und dein Training werden gelöscht. Auch deine Bierdeckel werden gelöscht, und Marges Geschichte beginnt von vorn. Deine Einstellungen bleiben.
    }
erase-all-backup =
    { $others ->
        [0] Vorher wird eine Sicherung angelegt. Sie bleibt im Datenordner.
       *[other] Vorher wird eine Sicherung angelegt. Sie bleibt im Datenordner, zusammen mit diesen:
    }
erase-all-own-backups = Sicherungen, die du selbst angelegt hast, bleiben unberührt.
erase-all-yes = Alles löschen
erase-all-no = Behalten

erase-person-heading = Die Statistik von { $name } löschen?
erase-person-body = Spiele, Rätsel, Training und Bierdeckel dieser Person werden gelöscht, und Marges Geschichte beginnt für sie von vorn. Ihre Einstellungen bleiben, ebenso die Spiele aller anderen.
erase-person-yes = Löschen
erase-person-no = Behalten
erase-friends-heading = Alle Spiele mit Freunden löschen?
erase-friends-body = Damit verschwindet auch die Liga. Die eigenen Spiele jeder Person bleiben.
erase-friends-yes = Löschen
erase-friends-no = Behalten
erase-after-backup = Vorher wird eine Sicherung angelegt. Du kannst sie in der Statistik unter „Deine Daten“ wiederherstellen.

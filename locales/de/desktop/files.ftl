file-title-rounds = Runden exportieren
file-title-workbook = Arbeitsmappe speichern
file-title-backup = Sichern
file-title-picture = Bild speichern
file-title-import = Sicherung importieren

file-kind-rounds = Tabelle (CSV)
file-kind-workbook = Excel-Arbeitsmappe
file-kind-backup = Sicherung von Shut the Box
file-kind-picture = PNG-Bild
file-kind-any = Alle Dateien

file-name-rounds = shut-the-box-runden-{ $date }
file-name-backup = shut-the-box-sicherung-{ $date }
file-name-picture = shut-the-box-jahr-{ $date }

file-exists = Eine Datei namens „{ $name }“ gibt es schon. Möchtest du sie ersetzen?
file-keep = Abbrechen
file-replace = Ersetzen

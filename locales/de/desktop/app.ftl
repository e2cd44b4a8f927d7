about-title = Über Shut the Box
about-terms = Freie Software unter der MIT-Lizenz. Sie läuft offline, ohne Konto und ohne Telemetrie.
about-credits = Gemacht von den Mitwirkenden an Shut the Box, mit Electron, Lit und SQLite. Die Schriften sind Fraunces und Caveat. Die Lizenzen stehen in THIRD-PARTY-LICENSES.md bei den Dateien der App.
about-translations = Die Übersetzungen stammen von einem KI-Sprachmodell. Um eine zu korrigieren, bearbeite ihre Datei unter locales/ im Quellcode des Spiels; wie das geht, steht in docs/contributing/content.md.
about-close = Schließen

quit-unsaved = Einige deiner Züge sind nicht gespeichert.
quit-unsaved-detail = Sie gehen verloren, wenn du jetzt beendest. Den Grund nennt die Meldung oben im Fenster.
quit-stay = Weiterspielen
quit-anyway = Trotzdem beenden

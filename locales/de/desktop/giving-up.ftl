giving-up-title = Shut the Box muss beendet werden
giving-up-advice = Deine gespeicherten Spiele sind sicher. Wenn das wieder passiert, installiere die App neu.
giving-up-log = Das Protokoll liegt unter { $path }

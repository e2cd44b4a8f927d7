control-home = Startseite
control-back = Zurück
control-close = Dialog schließen
control-ok = OK
control-cancel = Abbrechen
control-settings = Einstellungen
control-review = Rückblick
control-roll-one = Einen Würfel werfen
control-roll-two = Zwei Würfel werfen
control-shut = Schließen
control-announcements = Ansagen

copying-done = Kopiert.
copying-failed = Das ließ sich nicht kopieren.
sound-muted = Ton aus.
sound-unmuted = Ton an.

sound-unmute = Ton einschalten

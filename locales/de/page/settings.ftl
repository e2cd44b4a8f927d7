language-setting = Sprache
language-of-system = Wie das System
settings-unsaved = Die Einstellungen gelten jetzt, ließen sich aber nicht speichern.

settings-group-screen = Anzeige
settings-group-sound = Tempo und Ton
settings-group-game = Dein Spiel
settings-group-help = Hilfe am Tisch

settings-big-and-plain = Groß und klar
settings-big-and-plain-detail = Die größten Klappen, in Schwarz-Weiß.
settings-zoom = Zoom
settings-theme = Design
settings-theme-system = System
settings-theme-day = Tag
settings-theme-evening = Abend

settings-pace = Tempo
settings-pace-relaxed = Ruhig
settings-pace-brisk = Flott
settings-pace-instant = Sofort
settings-talk = Marge redet
settings-talk-talkative = Oft
settings-talk-talkative-detail = Sie sagt zu fast allem etwas.
settings-talk-quiet = Selten
settings-talk-quiet-detail = Hallo, Abschied und geschlossene Box.
settings-talk-silent = Nie
settings-talk-silent-detail = Nur wenn du sie antippst.
settings-volume = Lautstärke
settings-mute = Ton aus

settings-little-box = Die kleine Box
settings-little-box-detail = Sechs Klappen im Solo und gegen Marge.
settings-own-sums = Selber rechnen
settings-own-sums-detail = Keine Summen, Chancen oder Abkürzungen.
settings-lift-only-move = Einzigen Zug für mich wählen
settings-shut-when-exact = Schließen, sobald die Summe stimmt

settings-dim-tiles = Unpassende Klappen abdunkeln
settings-odds = Chancen anzeigen
settings-odds-detail = Deine Aussichten, neben der Box.
settings-tutor = Tutor
settings-tutor-detail = Ein zweiter Blick vor einem Fehler.
settings-help-counts = Mit Tipp, Chancen oder Tutor bringt ein Spiel keinen Rekord und keine Auszeichnung für Können.
settings-show-tips = Einführung noch einmal zeigen
settings-tips-coming = Die Einführung erscheint am Tisch.

mat-name-first-game = Einstand
mat-task-first-game = Beende ein Spiel.
mat-print-first-game-top = EINSTAND
mat-print-first-game-foot = HELL & DUNKEL
mat-print-first-game-foot-child = BRAUSE

mat-name-first-box = Deckel drauf
mat-task-first-box = Schließe die Box.
mat-print-first-box-lid = ZU
mat-print-first-box-main = DECKEL DRAUF
mat-print-first-box-foot = keine steht mehr

mat-name-first-daily = Früher Vogel
mat-task-first-daily = Beende eine Tagesbox.
mat-print-first-daily-first = FRÜHER
mat-print-first-daily-second = VOGEL

mat-name-good-company = Frohe Runde
mat-task-good-company = Beende ein Spiel mit Freunden.
mat-print-good-company-main = FROHE RUNDE
mat-print-good-company-foot = Zum Wohl!

mat-name-house-rules = Hausbräu
mat-name-house-rules-child = Hausmarke
mat-task-house-rules = Beende ein Spiel nach Hausregeln, unter „Mehr Spielarten“.
mat-print-house-rules-main = HAUSBRÄU
mat-print-house-rules-main-child = HAUSMARKE
mat-print-house-rules-foot = eigene Regeln

mat-name-real-dice = Handarbeit
mat-task-real-dice = Beende ein Spiel mit eigenen Würfeln, unter „Mehr Spielarten“.
mat-print-real-dice-main = HANDARBEIT
mat-print-real-dice-foot = echt geknobelt

mat-name-first-win = Ihre Runde
mat-task-first-win = Gewinne ein Match gegen Marge, egal in welcher Laune.
mat-print-first-win-main = IHRE RUNDE

mat-name-whitewash = Weiße Weste
mat-task-whitewash = Schlage Marge 3:0.
mat-print-whitewash-main = WEISSE WESTE

mat-name-comeback = Zum Phönix
mat-task-comeback = Schlage Marge nach einem 0:2.
mat-print-comeback-main = PHÖNIX

mat-name-last-tile = Sperrstunde
mat-task-last-tile = Gewinne ein Match mit der letzten Klappe: Schließe die Box in der entscheidenden Runde.
mat-print-last-tile-top = SPERRSTUNDE
mat-print-last-tile-foot = FEIERABEND

mat-name-three-moods = Drei Sherrys
mat-name-three-moods-child = Drei Säfte
mat-task-three-moods = Schlage Marge, wenn sie müde, redselig und hellwach ist.
mat-print-three-moods-first = Drei
mat-print-three-moods-second = SHERRYS
mat-print-three-moods-second-child = SÄFTE
mat-print-three-moods-foot = HELLWACH · REDSELIG · MÜDE

mat-name-hat-trick = Hattrick
mat-task-hat-trick = Schlage die hellwache Marge in drei Matches in Folge.
mat-print-hat-trick-main = HATTRICK

mat-name-flawless = Lupenrein
mat-task-flawless = Beende ein Spiel mit mindestens zehn Entscheidungen und triff jedes Mal die beste.
mat-print-flawless-main = LUPENREIN
mat-print-flawless-foot = extra klar

mat-name-clear-head = Weise Eule
mat-task-clear-head = Beende zehn Spiele ohne Fehler und Patzer. Ungenauigkeiten sind verziehen.
mat-print-clear-head-main = WEISE EULE
mat-print-clear-head-foot = mit klarem Kopf

mat-name-hard-cheese = So ein Käse
mat-task-hard-cheese = Spiele ein lupenreines Match gegen Marge und verliere trotzdem.
mat-print-hard-cheese-top = SO EIN KÄSE
mat-print-hard-cheese-foot = gut gespielt

mat-name-under-30 = Tempo 30
mat-task-under-30 = Beende ein klassisches Solospiel mit einer Summe unter 30.
mat-print-under-30-top = UNTER
mat-print-under-30-foot = KOMM GUT HEIM

mat-name-steady-hand = Ruhige Hand
mat-task-steady-hand = Bleib in allen fünf Runden eines klassischen Solospiels unter 10.
mat-print-steady-hand-first = RUHIGE
mat-print-steady-hand-second = HAND

mat-name-clockwork = Uhrwerk
mat-task-clockwork = Spiele 25 lupenreine Spiele.
mat-print-clockwork-top = UHRWERK
mat-print-clockwork-foot = JEDES MAL

mat-name-double = Ein Doppelter
mat-task-double = Schließe die Box zweimal in einem Spiel.
mat-print-double-first = heute mal
mat-print-double-second = DOPPELT

mat-name-bakers-dozen = Bäckerdutzend
mat-task-bakers-dozen = Schließe die Box 13-mal.
mat-print-bakers-dozen-first = BÄCKER-
mat-print-bakers-dozen-second = DUTZEND

mat-name-under-15 = Kleines Helles
mat-name-under-15-child = Klein, aber oho
mat-task-under-15 = Beende ein klassisches Solospiel mit einer Summe unter 15.
mat-print-under-15-top = KLEINES HELLES
mat-print-under-15-top-child = KLEIN & OHO
mat-print-under-15-foot = UNSER LEICHTESTES
mat-print-under-15-foot-child = MÄUSCHENSTILL

mat-name-twelve-tiles = Langschiff
mat-task-twelve-tiles = Schließe eine Box mit zwölf Klappen, unter „Mehr Spielarten“.
mat-print-twelve-tiles-main = LANGSCHIFF
mat-print-twelve-tiles-foot = zwölf Schilde

mat-name-gross = Zwölf Dutzend
mat-task-gross = Schließe die Box 144-mal.
mat-print-gross-main = ZWÖLF DUTZEND

mat-name-corner-table = Stammtisch
mat-task-corner-table = Gewinne 100 Matches gegen die hellwache Marge.
mat-print-corner-table-main = STAMMTISCH

mat-name-week-of-dailies = Großer Wagen
mat-task-week-of-dailies = Spiele die Tagesbox sieben Tage in Folge, jeweils an ihrem Tag.
mat-print-week-of-dailies-main = GROSSER WAGEN
mat-print-week-of-dailies-weekdays = M D M D F S S

mat-name-regular = Wie immer
mat-task-regular = Beende an 20 verschiedenen Tagen ein Spiel.
mat-print-regular-first = wie
mat-print-regular-second = IMMER

mat-name-hundred-games = Ein Zentner
mat-task-hundred-games = Beende 100 Spiele.
mat-print-hundred-games-main = ZENTNER

mat-name-month-of-dailies = Vollmond
mat-task-month-of-dailies = Ein Monat Tagesboxen: Spiele 30 Tage in Folge jede an ihrem Tag.
mat-print-month-of-dailies-top = VOLLMOND
mat-print-month-of-dailies-foot = DREISSIG NÄCHTE

mat-name-thousand-games = Gehört zum Inventar
mat-task-thousand-games = Beende tausend Spiele.
mat-print-thousand-games-first = gehört zum
mat-print-thousand-games-second = INVENTAR

mat-name-three-years = Alte Eiche
mat-task-three-years = Beende drei Jahre nach deinem ersten Spiel ein weiteres.
mat-print-three-years-main = ALTE EICHE
mat-print-three-years-foot = drei Jahre gereift

mat-name-first-puzzle = Alle meine Entchen
mat-task-first-puzzle = Nutze in einer Rätselbox jeden Wurf.
mat-print-first-puzzle-first = ALLE
mat-print-first-puzzle-second = ENTCHEN

mat-name-twelve-in-gold = Schlag zwölf
mat-task-twelve-in-gold = Hol Gold in der dritten Box eines Rätsels, mit zwölf Klappen.
mat-print-twelve-in-gold-main = SCHLAG ZWÖLF
mat-print-twelve-in-gold-foot = zwölf ganz ohne Hilfe

mat-name-three-golds = Drei Kronen
mat-task-three-golds = Hol Gold in allen drei Boxen eines Tagesrätsels.
mat-print-three-golds-main = DREI KRONEN

mat-name-week-of-puzzles = Sieben Uhren
mat-task-week-of-puzzles = Löse sieben Tage in Folge eine Rätselbox, jeweils an ihrem Tag.
mat-print-week-of-puzzles-top = SIEBEN UHREN
mat-print-week-of-puzzles-foot = TAG FÜR TAG

mat-name-extra-rows = Nachschlag
mat-task-extra-rows = Löse zwölf zusätzliche Rätselboxen, unter „Mehr Rätsel“.
mat-print-extra-rows-main = NACHSCHLAG
mat-print-extra-rows-foot = nur noch eins

mat-name-fifty-golds = Goldrausch
mat-task-fifty-golds = Hol Gold in 50 Rätselboxen.
mat-print-fifty-golds-main = GOLDRAUSCH
mat-print-fifty-golds-foot = fünfzig ohne Hilfe

billing-title-colin = Colin, Marges Neffe
billing-introduction-colin = So wie 1982, mit seinem Computer und zwölf Metern Verlängerungskabel.
billing-play-colin = Gegen Colin
billing-rule-colin = Einen Würfel darfst du erst nehmen, wenn deine Klappen höchstens 6 ergeben. Colin findet das logisch.
billing-tip-colin = Colins Programm nimmt immer zwei Würfel. Hast du nur noch ganz wenig, nimm einen.
billing-harder-tip-colin = Colins Programm nimmt jetzt einen Würfel, aber nur bei der letzten Klappe. Bei zweien nie.

voice-colin-greeting =
    .anyone-coli01 = Hallo. Mein Programm ist heute erst zweimal abgestürzt.
    .anyone-coli02 = Moment, es lädt noch. Das Geräusch muss so sein.
    .anyone-coli03 = Falls Mama fragt: Ich bin in der Bücherei.
    .anyone-coli04 = Ich habe 32 Kilobyte Speicher. Mehr wird nie jemand brauchen.
    .anyone-coli05 = Ich mache nur, was auf dem Ausdruck steht. Los? Ich meine: RUN.

voice-colin-resuming =
    .anyone-coli06 = Ein Glück. Ich habe mich nicht getraut auszuschalten.
    .anyone-coli07 = Da bist du ja. Ich habe uns auf Kassette gesichert.

voice-colin-both-shut =
    .anyone-coli08 = Null und null! Das ist schon das halbe Binärsystem.
    .anyone-coli09 = Beide zu! Ich brauche ein größeres Diagramm.

voice-colin-you-shut =
    .anyone-coli10 = Deine Box ist zu! Ganz ohne Computer.
    .anyone-coli11 = Null! Darf ich mal deinen Rechenweg sehen?

voice-colin-they-shut =
    .anyone-coli12 = Die Box ist zu! Es geht! Tante Marge, es geht!
    .anyone-coli13 = Null! Das Programm fasse ich nie wieder an.

voice-colin-flaw-cost =
    .anyone-coli14 = Ein Würfel wäre richtig gewesen. Dafür war kein Speicher mehr.
    .anyone-coli15 = Das ist kein Fehler. Das habe ich nur noch nicht getippt.
    .anyone-coli16 = Zwei Würfel. O nein. Schon wieder Zeile 340.
    .anyone-coli17 = Der Teil mit einem Würfel ist auf der Kassette, die die Katze hat.

voice-colin-flaw-paid =
    .anyone-coli18 = Zwei Würfel waren falsch, und es hat geklappt. So was hasse ich.
    .anyone-coli19 = Das war ein Fehler, aber den behalte ich.

voice-colin-they-lower =
    .anyone-coli20 = Ich habe weniger! Tut mir leid. Sagt man das nicht?
    .anyone-coli21 = Meine Runde. Also, die vom Computer. Ich habe ihn hergetragen.
    .anyone-coli22 = Die geht an den Mikrochip.

voice-colin-you-lower =
    .anyone-coli23 = Du hast weniger. Das steht nicht im Flussdiagramm.
    .anyone-coli24 = Deine Runde. Ich schalte mal aus und wieder ein.
    .anyone-coli25 = Wie hast du das gemacht? Kannst du es in BASIC sagen?

voice-colin-level =
    .anyone-coli26 = Gleich viel. Läuft bei dir mein Programm?
    .anyone-coli27 = Gleich. Das sind zwei kleine Striche auf der Tastatur.
    .anyone-coli28 = Kein Unterschied. Ich habe es auf neun Stellen geprüft.
    .anyone-coli29 = Identisch! Dafür habe ich einen Ton. Piep.
    .anyone-coli30 = Genau wie ich. Eines Tages haben übrigens alle einen Computer.
    .anyone-coli31 = Diesmal gleich. Nicht wackeln, der Stecker ist locker.

voice-colin-beaten =
    .anyone-coli32 = Du gewinnst. GAME OVER. Das habe ich blinkend gemacht.
    .anyone-coli33 = Von einem Menschen besiegt! Eigentlich sehr spannend.
    .anyone-coli34 = Gut gemacht. Ich suche jetzt die ganze Nacht, woran es lag.

voice-colin-drawn =
    .anyone-coli35 = IF Gleichstand THEN du bist weiter. Das habe ich getippt.
    .anyone-coli36 = Genau gleich, also für dich. Gutes Spiel. Sagt man das so?

voice-colin-winning =
    .anyone-coli37 = Gewonnen! Für den Fall habe ich gar nichts programmiert.
    .anyone-coli38 = Pech. Für einen neuen Versuch beliebige Taste drücken.
    .anyone-coli39 = Das geht an mich. Du kannst noch mal. Es ist alles geladen.

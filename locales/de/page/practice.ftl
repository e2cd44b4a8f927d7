practice-title = Training
practice-sheet = Übung
practice-heading-said = { $heading }.
practice-place = { $place } von { $all }
practice-from-game = Aus deinem Spiel vom { $day }
practice-comes-back = Ein Fehler kommt so lange wieder, bis du an einem späteren Tag richtig antwortest.
practice-unread = Deine eigenen Fehler ließen sich nicht lesen.
practice-unsaved = Diese Antwort wurde nicht gespeichert.
practice-ask-dice = Ein Würfel oder zwei?
practice-ask-tiles = Du hast eine { $roll }. Welche Klappen?
practice-open-tiles = Offen: { $tiles }.
practice-right = Richtig.
practice-none-better = Besser geht es nicht.
practice-wrong = Nicht ganz.
practice-best =
    { $choice ->
        [one-die] Am besten ist ein Würfel.
        [two-dice] Am besten sind zwei Würfel.
       *[tiles] Am besten ist { $tiles }.
    }
practice-tally = { $right } von { $all } richtig
practice-faultless = Besser hätte Marge es auch nicht gekonnt.
practice-to-remember = Zum Merken fürs nächste Spiel:

practice-go-again = Noch mal
practice-go-next = Nächste Übung
practice-go-ending = Abschließen
practice-more = Noch fünf
practice-done = Fertig

practice-advice-few-tiles = Schließe so wenige Klappen wie möglich.
practice-advice-big-tile = Werde eine große Klappe los, wenn der Wurf es erlaubt.
practice-advice-common-rolls = Schau, zu welchen Würfen die übrigen Klappen noch passen.
practice-advice-dice = Überlege, ob ein oder zwei Würfel besser zum Rest passen.
practice-advice-target = Zähle die Würfe, die dich unter die Vorgabe bringen.
practice-advice-handy-tiles = Behalte die Klappen, die zu vielen Würfen passen.
practice-advice-digits = Schau bei Ziffern, welche Zahl die offenen Klappen zeigen werden.
practice-advice-other = Manche Züge entscheiden sich erst beim übernächsten Wurf oder später.

course-title = Der Schnellkurs
course-take = Zum Schnellkurs
course-offer = Fünf Ideen, an der Box erprobt, führen vom ersten Wurf bis nah ans perfekte Spiel.
course-place = Idee { $idea } von { $ideas } · Übung { $attempt } von { $attempts }
course-ending = Das war der ganze Kurs
course-worth = An der klassischen Box reichen diese fünf allein bis auf einen Zehntelpunkt pro Runde an perfektes Spiel heran.

course-few-tiles = Schließe möglichst wenige Klappen
course-few-tiles-teaching = Eine Klappe ist besser als zwei, und zwei sind besser als drei. Jede, die du behältst, hilft bei einem späteren Wurf.
course-big-tile = Dann nimm die größte
course-big-tile-teaching = Unter Zügen mit gleich wenigen Klappen nimm den mit der größten. Große Klappen wird man schwer los.
course-common-rolls = Halte dir 6, 7 und 8 offen
course-common-rolls-teaching = Das sind die häufigsten Würfe. Lässt ein Zug mehr davon übrig als die anderen, nimm ihn, egal mit welchen Klappen.
course-dice = Ein Würfel erst ganz am Ende
course-dice-teaching = Bleib bei zwei Würfeln, bis die offenen Klappen höchstens 6 ergeben. Dann nimm einen.
course-target = Ziele auf die Vorgabe
course-target-teaching = Kann dich der nächste Wurf darunter bringen, wähle Klappen und Würfel so, dass das am wahrscheinlichsten wird. Das geht allem anderen vor.

billing-title-doreen = Doreen, Marges Freundin
billing-introduction-doreen = So wie 1980, als die Frisur auf ihrem Höhepunkt war. Du musst ihr nicht antworten.
billing-play-doreen = Gegen Doreen
billing-rule-doreen = Die Box hat zwölf Klappen. Doreen hat gern etwas mehr Platz.
billing-tip-doreen = Doreen schließt ihre Glücks-7 nie, wenn es anders geht. Sei du nicht sentimental.
billing-harder-tip-doreen = Doreen trennt sich jetzt von ihrer 7, aber nie beim ersten Wurf einer Runde.

voice-doreen-greeting =
    .anyone-dore01 = Zwölf Klappen, Schätzchen. Ich liebe Anbauten.
    .anyone-dore02 = Oh, ein neues Gesicht! Setz dich so, dass ich die Schuhe sehe.
    .anyone-dore03 = Lange kann ich nicht, nachher kommt einer wegen Glas.
    .anyone-dore04 = Sitzt die Frisur? Es waren zwei Dosen.
    .anyone-dore05 = Stör dich nicht an meinem Reden. Tut Marge auch nie. Oder, Marge?

voice-doreen-resuming =
    .anyone-dore06 = Da bist du ja! Ich habe so lange mit deinem Stuhl geredet.
    .anyone-dore07 = Wo war ich? Ach ja. Rollos.

voice-doreen-both-shut =
    .anyone-dore08 = Alle zwölf, wir beide! Ich muss mich hinlegen.

voice-doreen-you-shut =
    .anyone-dore09 = Alle zwölf! Wenn ich das beim Friseur erzähle.

voice-doreen-they-shut =
    .anyone-dore10 = Sie ist zu! Alle zwölf! Hat jemand ein Taschentuch?

voice-doreen-flaw-cost =
    .anyone-dore11 = Ich weiß, ich weiß. Aber Sieben ist meine Glückszahl.
    .anyone-dore12 = Ich konnte meine Sieben nicht umklappen. Sie hat so geguckt.
    .anyone-dore13 = Halte die Sieben fest, stand im Horoskop. Denen schreibe ich.
    .anyone-dore14 = Die Sieben hat mich enttäuscht. So sind sie, die Großen.
    .anyone-dore15 = Sag es nicht, Marge. Ich höre genau, wie du es nicht sagst.

voice-doreen-flaw-paid =
    .anyone-dore16 = Bitte! Die Glückssieben. Sage ich ja immer.
    .anyone-dore17 = Sei gut zu deiner Sieben, dann ist sie gut zu dir.

voice-doreen-they-lower =
    .anyone-dore18 = War das meine? Ich war in Gedanken bei Korbmöbeln.
    .anyone-dore19 = Huch, ich habe weniger. Das ist hier gut, oder?
    .anyone-dore20 = Meine Runde! Und das auf diesen Absätzen.

voice-doreen-you-lower =
    .anyone-dore21 = Die ist deine, Schätzchen. Du hast so eine kluge Stirn.
    .anyone-dore22 = Du warst besser als ich. Liegt das an der Ernährung?
    .anyone-dore23 = Deine. Macht nichts, ich habe ja meinen Prospekt.

voice-doreen-level =
    .anyone-dore24 = Gleich! Als kämen wir mit demselben Hut.
    .anyone-dore25 = Gleich viel! Wir haben bestimmt dasselbe Sternzeichen.
    .anyone-dore26 = Gleichstand. Würdest du die Tür seitlich machen oder vorn?
    .anyone-dore27 = Wir passen zusammen! Ich liebe es, wenn alles passt.
    .anyone-dore28 = Gleich viel. Nach Süden soll er gehen, weißt du, mit Farn.
    .anyone-dore29 = Ton in Ton, wir zwei. Wie meine Sofakissen.
    .anyone-dore30 = Kopf an Kopf. Apropos: Wie findest du meine Ohrringe?

voice-doreen-beaten =
    .anyone-dore31 = Gewonnen, Schätzchen! Ich bin entzückt. Wütend, aber entzückt.
    .anyone-dore32 = Dann ab mit dir. Besuch mich im Wintergarten, wenn es ihn gibt.
    .anyone-dore33 = Verloren! Na, dann habe ich mehr Zeit für die Gardinen.

voice-doreen-drawn =
    .anyone-dore34 = Gleichstand! Dann nach dir. Ich drängle nie.
    .anyone-dore35 = Unentschieden, und du bist weiter? Das ist wohl Höflichkeit.

voice-doreen-winning =
    .anyone-dore36 = Habe ich gewonnen? Marge, gewonnen! Marge, freu dich mal.
    .anyone-dore37 = Macht nichts, Schätzchen. Versuch es noch mal. Mache ich auch immer.
    .anyone-dore38 = Meins! Bleib doch, ich war noch gar nicht bei den Fliesen.

billing-title-gary = Gary aus der Zentrale
billing-introduction-gary = So kam er 1989 zu uns, einen Teppich unterm Arm. Er meint es gut, und zwar ausführlich.
billing-play-gary = Gegen Gary
billing-rule-gary = Ist keine Klappe über 6 mehr offen, musst du einen Würfel nehmen. Gary sagt, das schont das Material.
billing-tip-gary = Bei Würfen bis 6 schließt Gary so viele Klappen, wie er kann. Behalte du deine kleinen.
billing-harder-tip-gary = Mit der 6 kennt Gary sich jetzt aus. Darunter schließt er noch, so viele er kann.

voice-gary-greeting =
    .anyone-gary01 = Gary, aus dem Management. Gehen wir das ganz positiv an.
    .anyone-gary02 = Vorsicht, der Teppich ist neu. So! Bringen wir es ins Rollen.
    .anyone-gary03 = Ich war dafür auf einem Seminar. Zwei Tage, in Swindon.
    .anyone-gary04 = Willkommen in der Würfel-Erlebniswelt. So heißt das jetzt.
    .anyone-gary05 = Du stehst in meinem Terminplaner. Echt Kunstleder, guck.

voice-gary-resuming =
    .anyone-gary06 = Ah, da bist du. Ich war am Autotelefon.
    .anyone-gary07 = Holen wir das Thema da ab, wo wir es geparkt haben.

voice-gary-both-shut =
    .anyone-gary08 = Zwei Boxen zu! Das kommt ins Rundschreiben.
    .anyone-gary09 = Beide zu! Das nenne ich Teamwork. Bitte ins Protokoll.

voice-gary-you-shut =
    .anyone-gary10 = Was für ein Abschluss! Schon mal an den Vertrieb gedacht?
    .anyone-gary11 = Alle Klappen weg. Das nenne ich Ausverkauf.

voice-gary-they-shut =
    .anyone-gary12 = Zu! Ich ernenne mich zum Mitarbeiter des Monats.
    .anyone-gary13 = Ausverkauft! Macht mal jemand ein Foto?

voice-gary-flaw-cost =
    .anyone-gary14 = Ich habe doch so viele Klappen umgesetzt. Verstehe ich nicht.
    .anyone-gary15 = Die Masse macht’s, hieß es. Vom nächsten Wurf war keine Rede.
    .anyone-gary16 = Ich habe auf Menge gesetzt, und der Markt zog nicht mit.
    .anyone-gary17 = Das ist kein Verlust. Das ist eine Lernchance.
    .anyone-gary18 = Auf dem Flipchart hat es funktioniert.

voice-gary-flaw-paid =
    .anyone-gary19 = Siehst du? Menge! Ich wusste, das rechnet sich.
    .anyone-gary20 = Das ist die Gary-Methode. Demnächst auch auf Kassette.

voice-gary-they-lower =
    .anyone-gary21 = Meine Runde, denke ich. Ich mache dir eine Grafik.
    .anyone-gary22 = Da liegen wir über Plan. Sehr schön.
    .anyone-gary23 = Das erwähne ich, wenn es ums Gehalt geht.

voice-gary-you-lower =
    .anyone-gary24 = Deine Runde. Zufriedene Kundschaft ist mir wichtig.
    .anyone-gary25 = Das nehme ich mal so mit, Stand jetzt.
    .anyone-gary26 = Gute Runde. Darf ich sagen, ich hätte dich geschult?

voice-gary-level =
    .anyone-gary27 = Gleich viel. Wir ziehen an einem Strang.
    .anyone-gary28 = Gleich! Sehr einheitlich. Die Zentrale liebt einheitlich.
    .anyone-gary29 = Da sind wir ganz beieinander. Jemand Hähnchen im Körbchen?
    .anyone-gary30 = Gleichauf. Ich nenne das Win-win.
    .anyone-gary31 = Identische Zahlen. Das spart Kopien.
    .anyone-gary32 = Gleich. Ich gäbe dir die Hand, aber da ist mein Piepser drin.

voice-gary-beaten =
    .anyone-gary33 = Du hast mich geschlagen. Ich buche das als Marktstudie.
    .anyone-gary34 = Gut gespielt. Ich möchte künftig mehr Zeit für mein Auto haben.
    .anyone-gary35 = Du bist weiter! Hier, ein Werbekuli. Ich habe vierhundert.

voice-gary-drawn =
    .anyone-gary36 = Gleichstand, und du bist weiter? Von wem ist diese Richtlinie?
    .anyone-gary37 = Gleichauf, also für dich. Die Kundschaft hat immer recht.

voice-gary-winning =
    .anyone-gary38 = Ich habe gewonnen? Ich meine: gewonnen. Laut Prognose.
    .anyone-gary39 = Pech. Wollen wir einen Folgetermin machen?
    .anyone-gary40 = Das geht an mich. Aber meine Tür steht immer offen.

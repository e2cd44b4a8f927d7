remark-match-welcome =
    .line-db4d20 = Wer zuerst drei hat, und geschmollt wird nicht. Gilt auch für mich.
    .anyone-5df067 = Nach dir, Herzchen, solange die Würfel noch dösen.
    .line-e6119b = Wer weniger hat, gewinnt. Das sollte mal meine Bank hören.
    .line-e737e5 = Geben wir uns die Hand, solange wir es noch ehrlich meinen.
    .line-766cbc = Hier geht es um Kreide. Wer verliert, darf den Staub behalten.
    .line-25719f = Ich schreibe an. Das geht schneller als Streiten.
    .anyone-0356fb = Für ein Match lege ich sogar das Strickzeug weg.
    .line-a54db1 = Ich gewinne mit Anstand. Im anderen habe ich weniger Übung.
    .line-674ce5 = Gäste fangen an. Mehr Vorteil verschenke ich nicht.
    .line-bd431f = Die Pfarrerin hat abgesagt, ich gehöre also ganz dir.
    .line-7f8ad4 = Drei Runden zum Sieg, zwei Würfel als Ausrede, ein Sherry für mich.
    .line-cb3f1b = Möge das Können siegen, und notfalls irgendwer.
    .child-cc2bf2 = Du und ich! Wer weniger Punkte hat, gewinnt die Runde.
    .child-a7dae7 = Wer zuerst drei hat. Du fängst an, du bist ja zu Besuch.
    .child-119d18 = Geben wir uns die Hand. Vorsicht, das Strickzeug.

remark-first-match =
    .line-c9e09b = Unser erstes Match. Wer weniger hat, holt die Runde. Drei reichen.
    .line-4cc498 = Ein Match gegen mich? Dann hat dich niemand gewarnt.
    .line-42d20b = Wir hatten noch nie ein Match, wir zwei. Das ändern wir.
    .child-3693ce = Unser erstes Match! Gewinn drei Runden, dann hast du mich besiegt.

remark-your-record =
    .line-ede2f9 = Nach Matches liegst du vorn. Ich habe es schriftlich.
    .line-b02777 = Deinen Vorsprung erkläre ich mir mit deinem guten Umgang.
    .line-af9cdc = Es spricht sich herum, dass du mich schlägst. Das war Doreen.
    .line-ff1087 = Ich liege zurück. Von da arbeite ich am besten.
    .line-237095 = Die Bücher zeigen dich im Plus. Ich habe zweimal geprüft.
    .child-f03bef = Du hast öfter gewonnen als ich. Jetzt strenge ich mich extra an.

remark-my-record =
    .line-7de6ea = Ich liege vorn. Nicht, dass ich zähle. Ich zähle.
    .line-f1f403 = Die Bilanz spricht für mich, aber es ist nur Kreide.
    .line-2e6abe = Bisher habe ich öfter gewonnen. Ich habe auch früher angefangen.
    .line-12f59c = Du bist im Rückstand, Herzchen, aber ich nehme keine Zinsen.
    .line-472460 = Ich liege vorn, und es ist einsam hier. Komm doch nach.

remark-level-record =
    .line-8f7d75 = Gleichstand zwischen uns. So kann das nicht bleiben.
    .line-1c1a73 = Gleich viele Matches für uns beide. Wer blinzelt zuerst?
    .line-4c1128 = Unsere Bücher gehen auf. Früher wäre ich jetzt froh heimgegangen.

remark-on-your-run =
    .line-28f24a = Die letzten { $count } waren deine. Ich liege mit dem Bleistift wach.
    .line-12d58a = { $count } in Folge, und du wagst es, bescheiden zu gucken.
    .line-5b2943 = Deine Serie steht bei { $count }. Ich habe die Schere dabei.
    .line-b35754 = Da kommt Ärger, mit { $count } Siegen im Schlepptau.
    .child-db59bb = Du hast { $count }-mal in Folge gewonnen! Darf ich auch mal?

remark-on-my-run =
    .line-c26496 = Die letzten { $count } waren meine, aber das wissen die Würfel nicht.
    .line-b47148 = Wer { $count }-mal verliert und sich wieder hinsetzt, gefällt mir.
    .line-4236b3 = Keine Serie hält. Ich hatte { $count } und klopfe auf Holz.
    .line-6baa24 = „Jede Ebbe endet“, sagte der Skipper. Heiterer wurde er nie.

remark-feeling-sharp =
    .anyone-fc748c = Ich habe extra die Brille geputzt. Nur als Warnung.
    .line-1c8e02 = Wenn die Handtasche auf dem Boden steht, meine ich es ernst.
    .line-13c0bd = Ich werde keine Fehler machen. Es ist nur höflich, das zu sagen.
    .line-367a14 = Ich habe das alles ausgerechnet. Glück haben kannst du trotzdem.
    .line-d697a2 = Du willst mich in Bestform? Wie reizend. Wie unklug.
    .line-162369 = Vierzig Jahre Lohnbüro, und nie fehlte ein Penny. Wollen wir?
    .child-181483 = Diesmal bin ich hellwach und gebe mir alle Mühe.

remark-feeling-chatty =
    .line-74b971 = Ich spiele nach Faustregel. Da bleibt der Mund frei.
    .line-c0b099 = Du würfelst, und ich erzähle von Doreens Wintergarten.
    .line-7b4cf5 = Größte Klappe zuerst, ohne Grübeln. Weißt du das von Vi schon?
    .line-883047 = Mein Kopf ist halb beim Spiel. Die andere Hälfte hat Neuigkeiten.
    .anyone-b76348 = Unterbrich mich, wenn ich zu viel rede. Hat noch keiner geschafft.
    .child-2312cc = Vielleicht rede ich so viel, dass ich das Denken vergesse.

remark-feeling-sleepy =
    .line-cfeac8 = Wenn mir die Augen zufallen, konzentriere ich mich.
    .anyone-027d07 = Es liegt am Kissen. Stups mich an, wenn ich dran bin.
    .line-e3a761 = Ich hätte die Pastete nicht essen sollen.
    .anyone-a991f8 = Remainder hat mich wach gehalten, wegen einer Motte.
    .anyone-b587ca = Das kann ich im Schlaf. Gleich wissen wir es genau.
    .child-ab93ab = Wenn ich schnarche, stups mich einfach an.
    .child-349d6a = Ich bin etwas müde. Vielleicht zähle ich aus Versehen Schafe.

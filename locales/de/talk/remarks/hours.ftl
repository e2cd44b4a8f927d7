remark-small-hours =
    .line-6f9132 = Nach Mitternacht. Wenn die Polizei klopft, sind wir ein Bibelkreis.
    .line-69a397 = Kannst du nicht schlafen? Ich auch nicht. Schafe gehen nie auf.
    .line-dcc44b = Um diese Zeit sind nur wir und die Bäcker wach.
    .line-99b424 = Klappere bitte leise. Meena denkt, wir sind weg.

remark-early =
    .line-26c8a9 = Du bist früh dran. Die Stühle stehen noch auf den Tischen.
    .line-5d5844 = Würfel zum Frühstück! Vi müsste sich setzen.
    .line-968cd2 = Um diese Zeit ist Tee im Glas. Offiziell.
    .line-ae402f = So früh sind nur du und die Muschelkutter unterwegs.

remark-morning =
    .anyone-945be6 = Guten Morgen. Vorsicht, Meena hat gerade gewischt.
    .line-d5eaf2 = Ein Spiel am Morgen stärkt. Wie Haferbrei, nur mit Spannung.
    .line-bf096e = Noch nicht Mittag. Der Sherry ist also reine Dekoration.
    .line-191f0e = Vi denkt, ich bin heute früh in der Bücherei. Ein Buch liegt hier.
    .line-636991 = Ich bin seit fünf auf. Für mich ist praktisch Teezeit.
    .child-8a100c = Guten Morgen! Hast du mir Toast übrig gelassen?

remark-midday =
    .line-9171df = Ist das deine Mittagspause? Dann zählen Chips als Gemüse.
    .line-a5a41f = Mittag. Wir hatten vierzig Minuten, und ich schaffte zwei Spiele.
    .line-6da745 = Falls du an Mittagessen denkst: Die Pastete ist mehr zum Ansehen.
    .line-e1aa38 = Wozu ist die Tagesmitte sonst da?

remark-afternoon =
    .line-9f462a = Schönen Nachmittag. Ich hatte die Wahl: das hier oder Snooker.
    .anyone-0cd524 = Nachmittags mag ich das Barge. Man hört den Hund denken.
    .line-f90e94 = Denk an all die Armen, die heute Nachmittag arbeiten.
    .line-313957 = Irgendwer muss den Nachmittag ja bis zum Tee beschäftigen.
    .line-affbb7 = Andere in meinem Alter haben ihr Nickerchen. Ich habe dich.
    .child-d2698e = Schönen Nachmittag! Genau die Zeit für ein Spiel.

remark-evening =
    .line-371064 = Guten Abend. Jetzt kann der Tag anfangen.
    .line-00a3d2 = ’n Abend, Herzchen. Im Fernsehen kommt nichts, ich hab geguckt.
    .line-6dfbb7 = Schon zu Abend gegessen? Auf leeren Magen wird nicht gewürfelt.
    .line-5dd402 = Heute Abend ist Darts, also Kopf einziehen.
    .line-da8542 = Ein Abend, eine Box und jemand, der zuhört. Mir fehlt nichts.
    .line-a4716e = Wenn das Barge je flott wird, dann abends.
    .child-445402 = Guten Abend! Die Würfel sind kein bisschen müde.

remark-late =
    .line-2e8cc1 = Um diese Zeit habe ich meist alles zweimal erzählt.
    .line-fec532 = Nach zehn. Vi liegt seit einer Stunde im Bett und hat recht.
    .line-4c3530 = Bis Mitternacht ist noch Zeit, wenn keiner nachdenkt.
    .line-310fa2 = Also ein Absacker. Meiner hat Augen.
    .line-f44777 = Bald wird zum Feierabend geläutet. Ich nehme das als Anregung.

remark-monday =
    .line-f07d3e = Montag war Waschtag. Ich habe ihm nie nachgetrauert.
    .line-0bb118 = Montags kommt nur, wer es ernst meint.

remark-friday =
    .line-7a50ec = Freitag. Ich will immer noch Geld in Lohntüten stecken.
    .line-0f9a8d = Es ist Freitag, also schmeckt alles leicht nach Fisch.

remark-saturday =
    .line-0ffcba = Samstag, die Segler sind da. Hör nur, wie laut die Hosen sind.
    .line-4ff813 = Ich war zum Samstag beim Friseur. Du darfst es jetzt bemerken.

remark-sunday =
    .line-62ea9a = Würfel am Sonntag. Vi betet für uns, namentlich.
    .line-688a7f = Heute ist Ruhetag, also bleibe ich sitzen.

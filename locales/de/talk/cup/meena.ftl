billing-title-meena = Meena, neun Jahre
billing-introduction-meena = Aus dem Zeitungsladen, so wie 1972. Dies eine Mal darf sie herein. Schone sie nicht.
billing-play-meena = Gegen Meena
billing-rule-meena = Die Box hat zehn Klappen. Neun sind Meena zu schnell vorbei.
billing-tip-meena = Meena nimmt einen Würfel, sobald sie darf. Zwei sind oft besser.
billing-harder-tip-meena = Meena wartet, bis höchstens drei Klappen stehen. Dann nimmt sie einen Würfel, wann immer sie darf.

voice-meena-greeting =
    .anyone-meen01 = Ich bin neun und ein Viertel. Wir nehmen zehn Klappen, für später.
    .anyone-meen02 = Meine Hausaufgaben sind fertig. Die von morgen auch.
    .anyone-meen03 = Du darfst anfangen. Ich sehe Leuten gern beim Denken zu.
    .anyone-meen04 = Ich muss zur Schlafenszeit drin sein, also bitte nicht trödeln.
    .anyone-meen05 = Das ist nicht meine Strickjacke. Ich wachse da noch rein.

voice-meena-resuming =
    .anyone-meen06 = Du warst ewig weg. Ich habe gezählt.
    .anyone-meen07 = Ich habe nichts angefasst. Nur ganz fest angeguckt.

voice-meena-both-shut =
    .anyone-meen08 = Beide zu! Zweimal null, und das ist meine Lieblingszahl.
    .anyone-meen09 = Zwei Boxen zu! Das kommt in mein Erlebnisheft.

voice-meena-you-shut =
    .anyone-meen10 = Alle zehn! Ich bin nicht sauer. Ich gucke immer so.
    .anyone-meen11 = Null! Ziemlich gut, dafür, dass ich es nicht war.

voice-meena-they-shut =
    .anyone-meen12 = Zu! Alle zehn! Läutet mal jemand? Ich komme nicht dran.
    .anyone-meen13 = Null. Das hatte ich mir schon gedacht.

voice-meena-flaw-cost =
    .anyone-meen14 = Ich weiß, zwei waren besser. Sie passen nicht in meine Hand.
    .anyone-meen15 = Ein Würfel war falsch. Ich wusste es beim Loslassen.
    .anyone-meen16 = Das liegt an den Ärmeln. Der andere Würfel rutscht immer rein.
    .anyone-meen17 = Wenn meine Hände größer sind, passiert das nicht mehr.

voice-meena-flaw-paid =
    .anyone-meen18 = Mit einem Würfel hat es geklappt. Falsch war es trotzdem.
    .anyone-meen19 = Ich hatte Glück mit einem Würfel. Von Glück halte ich nicht viel.

voice-meena-they-lower =
    .anyone-meen20 = Ich habe weniger. Ich kann es dir an den Fingern zeigen.
    .anyone-meen21 = Meine Runde. Du kriegst aber ein Bonbon.
    .anyone-meen22 = Ich habe weniger wie du. Als du. Weniger als du.

voice-meena-you-lower =
    .anyone-meen23 = Du hast weniger als ich. Darüber werde ich nachdenken.
    .anyone-meen24 = Deine Runde. Ich habe zur Sicherheit zweimal gerechnet.
    .anyone-meen25 = Hm. Das schreibe ich mir auf.

voice-meena-level =
    .anyone-meen26 = Gleich. Abgeguckt hast du nicht, du warst ja zuerst dran.
    .anyone-meen27 = Gleich! Ich mag es, wenn es aufgeht.
    .anyone-meen28 = Genau wie ich. Ich rechne auch die Zeitungen zusammen, für Papa.
    .anyone-meen29 = Null Unterschied. Null ist nämlich auch eine Zahl.
    .anyone-meen30 = Gleich viel. Wusstest du, dass zehn Klappen 55 ergeben?
    .anyone-meen31 = Gleich. Marge sagt, ich soll nicht altklug gucken. Ist das altklug?

voice-meena-beaten =
    .anyone-meen32 = Gut gespielt. Das muss ich sagen, aber es stimmt auch.
    .anyone-meen33 = Du hast mich besiegt! Jetzt besieg Marge. Das hast du nicht von mir.
    .anyone-meen34 = Das geht an dich. Mit zehn bin ich besser.

voice-meena-drawn =
    .anyone-meen35 = Genau gleich, also bist du weiter. Die Regel ist fair. Geprüft.
    .anyone-meen36 = Dieselbe Summe! Dann geh schon. Ich halte deinen Mantel.

voice-meena-winning =
    .anyone-meen37 = Gewonnen. Willst du noch mal? Ich muss noch nicht ins Bett.
    .anyone-meen38 = Das geht an mich. Nicht traurig sein, ich übe viel.
    .anyone-meen39 = Gewonnen! Gleich bin ich deswegen ganz ruhig.

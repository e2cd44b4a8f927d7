billing-title-marge = Marge
billing-introduction-marge = So wie heute, und hellwach. Irgendwer muss ja im Finale stehen.
billing-play-marge = Finale spielen
billing-rule-marge = Das klassische Spiel mit neun Klappen. Marge sieht keinen Anlass, es zu verbessern.
billing-tip-marge = Ich habe keine Schwäche. Aber spiel so gut wie ich, dann steht es gleich, und das reicht.
billing-harder-tip-marge = Ich habe noch immer keine Schwäche, und du jetzt keine Tipps. Gleichstand reicht.

voice-marge-greeting =
    .anyone-finl01 = Das Finale. Ich war beim Friseur, also mach was draus.
    .anyone-finl02 = Da bist du also. Ich dachte mir fast, dass du es wirst.
    .anyone-finl03 = Keine Hausregeln, keine Marotten. Nur du, ich und das Rechnen.
    .anyone-finl04 = Ich habe den Pokal poliert. Hoffentlich nicht für andere Leute.
    .anyone-finl05 = Gleichstand genügt, Herzchen. Er ist nur ziemlich schwer.

voice-marge-resuming =
    .anyone-finl06 = Da bist du ja. Der Pokal und ich haben uns unterhalten.
    .anyone-finl07 = Ein Finale läuft nicht weg. Setz dich und hol Luft.

voice-marge-both-shut =
    .anyone-finl08 = Beide zu, im Finale. Das glaubt in Harwich kein Mensch.
    .anyone-finl09 = Zwei geschlossene Boxen. Das müsste jemand malen.

voice-marge-you-shut =
    .anyone-finl10 = Zu, im Finale, und meine nicht. Ich brauche einen Moment.
    .anyone-finl11 = Deine ist zu, meine nicht. Ich sehe diese Würfel scharf an.

voice-marge-they-shut =
    .anyone-finl12 = Zu. Zu besonderen Anlässen mache ich mich gern fein.
    .anyone-finl13 = Alle unten. Es gab einen Weg, und ich war so frei.

voice-marge-they-lower =
    .anyone-finl14 = Die war meine. Noch ist Zeit.
    .anyone-finl15 = Ein bisschen was für mich. Kopf hoch.
    .anyone-finl16 = Da trennten sich unsere Wege, und die Würfel gingen mit mir.
    .anyone-finl17 = Meine Runde. Nicht grübeln, das geht aufs Handgelenk.

voice-marge-you-lower =
    .anyone-finl18 = Deine. Ich würde meine trotzdem wieder so spielen.
    .anyone-finl19 = Sieh an. Die Würfel haben einen Narren an dir gefressen.
    .anyone-finl20 = Die hast du mir abgenommen. Ich habe es gespürt.

voice-marge-level =
    .anyone-finl21 = Gleich. Man könnte eine Nadel fallen hören, wäre Doreen nicht da.
    .anyone-finl22 = Gleichauf. Ich bin nicht nervös. Ich sitze immer so.
    .anyone-finl23 = Punkt für Punkt. Gut.
    .anyone-finl24 = Kein Unterschied. Als spielte ich gegen den Spiegel.
    .anyone-finl25 = Gleichgezogen. Sogar der Hund guckt zu.
    .anyone-finl26 = Gleich viel. Mein Strickzeug hat von selbst aufgehört.
    .anyone-finl27 = Kein Auge Unterschied.

voice-marge-beaten =
    .anyone-finl28 = Im Finale geschlagen. Ich freue mich so, ich könnte platzen.
    .anyone-finl29 = Weniger als ich. Die Würfel halfen, aber der Weg war deiner.
    .anyone-finl30 = Das Finale gehört dir. An beiden Henkeln halten, Herzchen.

voice-marge-drawn =
    .anyone-finl31 = Fünf Runden, und gleichauf mit mir. Das können nicht viele sagen.
    .anyone-finl32 = Gleichstand, und der reicht. Ich könnte nicht stolzer sein.
    .anyone-finl33 = Kein Punkt Unterschied. Das Finale ist deins, und zwar verdient.

voice-marge-winning =
    .anyone-finl34 = Diesmal meins. Der Pokal läuft nicht weg, und ich auch nicht.
    .anyone-finl35 = Diesmal nicht, Herzchen. Aber wer im Finale war, kommt wieder.
    .anyone-finl36 = Ich staube ihn so lange für dich ab. Noch mal?

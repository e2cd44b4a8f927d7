remark-broke-small-tiles =
    .line-49caa6 = Du verplemperst deine kleinen Klappen nicht mehr. Ich merke so was.
    .line-d84d03 = Du hältst neuerdings dein Kleingeld zusammen. Sehr klug.

remark-broke-one-die-early =
    .line-339812 = Du greifst nicht mehr so hastig zum einen Würfel. Das ist Geduld.
    .line-c13d1b = Du hast schon lange nicht mehr zu früh einen Würfel genommen.

remark-broke-two-dice-late =
    .line-bb2a53 = Du weißt jetzt, wann der zweite Würfel ruht. Manche lernen es nie.
    .line-856e2b = Keine zwei Würfel mehr, wo einer reicht. Fast hätte ich gelobt.

remark-broke-ignoring-target =
    .line-204c49 = Du spielst jetzt gegen meine Punkte. Vorher gefiel es mir besser.
    .line-173760 = Du achtest jetzt darauf, was zu schlagen ist. Wer hat geplaudert?

remark-broke-wrong-tiles =
    .line-443019 = Du lässt dir keine sperrigen Klappen mehr stehen. Das steht dir.
    .line-05832a = Neuerdings schaust du, was übrig bleibt. Das ist das Geheimnis.

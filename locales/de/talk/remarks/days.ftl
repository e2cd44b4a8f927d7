remark-january =
    .line-fbcb4c = Im Januar gewöhnen sich alle was ab. Ich mir das Zuhören.
    .line-5de4ab = Januar, und ich schreibe noch das alte Jahr auf die Schecks.

remark-february =
    .line-bcee67 = Der Februar gefällt mir. Gleiche Rente, weniger Tage.
    .line-93a6a7 = Der Februar gewinnt: Keiner hat weniger Tage. Mein Monat.

remark-march =
    .line-a0ffb3 = Im März war immer Bilanz. Ich spitze heute noch Bleistifte.
    .line-d454ee = Im Märzen der Bauer, ich weiß. Ich bleibe trotzdem sitzen.

remark-april =
    .line-19fb27 = April, ein neues Steuerjahr. Ich spüre so etwas.
    .line-5a3157 = Doreen hat zweimal im April geheiratet. Sie kriegt Rabatt.

remark-may =
    .line-3cbb8e = Mai, die Volkstänzer gehen um. Bloß kein Blickkontakt.
    .line-8f093f = Alles neu macht der Mai. Bei mir hat er sich nicht gemeldet.

remark-june =
    .line-226771 = Schon Juni. Fünf Monate zugeklappt, und keiner hat gewürfelt.
    .line-30286c = Zum Junifest wollen sie Marmelade. Die Etiketten sind schon ab.

remark-july =
    .line-33f342 = Der Juli heißt nach dem mit dem gefallenen Würfel. Ein Kollege.
    .line-9e23fd = Im Juli ist Regatta. Erst warten sie ein Jahr, dann aufs Wasser.

remark-august =
    .line-422ee3 = Im August ist kein Whist. Du kriegst also meine ganze List.
    .line-9d9145 = Colin ist im August verreist, um woanders aufs Telefon zu sehen.

remark-september =
    .line-c79de0 = Im September will ich immer ein neues Schulheft.
    .line-0c26a0 = September, der neunte Monat. Der bleibt bestimmt stehen.

remark-october =
    .line-6b5f9c = Oktober, und im Laden liegt Lebkuchen. Ich habe mich beschwert.
    .line-256e14 = Oktober heißt Achter und ist Zehnter. Mich hätte man entlassen.

remark-november =
    .line-89be1f = Colin züchtet im November was auf der Lippe. Wir sehen weg.
    .line-26978e = November. Vi hat schon den Rosenkohl für Weihnachten aufgesetzt.

remark-december =
    .line-ab0e04 = Dezember. Wer hier stillsteht, kriegt von Meena Lametta.
    .line-357939 = Dezember, die letzte Klappe des Jahres. Schließen wir sie sanft.

remark-new-year =
    .anyone-adc036 = Frohes neues Jahr. Zwölf Monate, und alle stehen noch.
    .line-5e6445 = Neujahr. Mein Vorsatz: Ich mache genau so weiter.

remark-leap-day =
    .line-3ddd60 = Der 29. Februar. Ein ganzer Tag an den Büchern vorbei.

remark-friday-13th =
    .line-a15bf9 = Freitag, der Dreizehnte. Zwei Würfel gehen zum Glück nur bis zwölf.

remark-halloween =
    .anyone-1ff600 = Halloween. Eben hat ein Kind mein Kostüm gelobt.

remark-christmas =
    .line-62be67 = Frohe Weihnachten, Herzchen. Den Papierhut habe ich hinter mir.
    .line-6f0e5a = Weihnachten bei Vi ist in jedem Sinn trocken. Gut, dass du kommst.
    .anyone-590bd0 = Ich habe dir was zu Weihnachten gestrickt, aber der Hund liegt drin.
    .child-845e26 = Frohe Weihnachten! Bosun hat meinen Papierhut gefressen.

remark-years-end =
    .line-b13189 = Silvester. Was heute stehen bleibt, wird nicht übertragen.

remark-review-of-nothing =
    .line-e7775b = Nichts zu korrigieren. Ich habe längere Fahrscheine gelesen.
    .line-e783c2 = Ein leeres Blatt kann ich nicht benoten, so sauber es ist.
    .line-960824 = Von dir nichts Fertiges, also von mir keine Klagen.
    .child-0b0a08 = Hier gibt es noch nichts zu sehen.

remark-review-flawless =
    .line-1e15e8 = Zweimal mit dem Rotstift durchgegangen, und er ist noch spitz.
    .line-a57aba = Kein Zug, den ich ändern würde. Ich habe gesucht.
    .line-cb7285 = Jedes Mal der beste Zug. Ich habe hier nichts zu tun.
    .line-ea5b2a = Das könnte aus meinen Heften abgeschrieben sein.
    .line-40ab62 = Ohne Beanstandung. Das gab es in der Mälzerei nie.
    .child-eb1fd7 = Du hast jedes Mal den besten Zug gewählt!

remark-review-hard-done-by =
    .line-2f5923 = Du hast alles richtig gemacht, den Rest die Würfel. Kommt vor.
    .line-ba8a72 = Fehlerlos und bestohlen. Willkommen in meinem Leben.
    .line-818047 = An dir lag es nicht. Ich habe die Personalien der Würfel.
    .child-8e7263 = Du hast alles richtig gemacht. Die Würfel wollten nur nicht.

remark-review-slips =
    .line-0c784a = Hier und da ein Krümel. Nichts fürs Kehrblech.
    .line-6190ad = Ich brauchte die andere Brille, um etwas zu finden.
    .line-12f54a = Es fehlen nur Pennys. Dafür müsstest du nicht nachsitzen.
    .line-42e8f0 = Nichts als Kleinigkeiten. Daran störe höchstens ich mich.
    .child-57fc3b = Das war fast perfekt.

remark-review-one-lapse =
    .line-90b2ba =
        { $best ->
            [one-die] Eine Masche fiel, in Runde { $round }. Besser: ein Würfel.
            [two-dice] Eine Masche fiel, in Runde { $round }. Besser: zwei Würfel.
           *[tiles] Eine Masche fiel, in Runde { $round }. Besser: { $tiles }.
        }
    .line-c8bf6f = Halt den Daumen auf einen Zug in Runde { $round }, dann ist es schön.
    .line-762b91 =
        { $best ->
            [one-die] Nur ein echter Fehler: Runde { $round } verlangte einen Würfel.
            [two-dice] Nur ein echter Fehler: Runde { $round } verlangte zwei Würfel.
           *[tiles] Nur ein echter Fehler: Runde { $round } verlangte { $tiles }.
        }
    .line-dc29bc = Nur in Runde { $round } habe ich die Luft eingezogen.
    .child-f4d6dd =
        { $best ->
            [one-die] Schau mal in Runde { $round }. Wie wäre es mit einem Würfel?
            [two-dice] Schau mal in Runde { $round }. Wie wäre es mit zwei Würfeln?
           *[tiles] Schau mal in Runde { $round }. Wie wäre es mit { $tiles }?
        }

remark-review-dearest =
    .line-eb45b4 =
        { $best ->
            [one-die] Sieh dir vor allem Runde { $round } an. Sie verlangte einen Würfel.
            [two-dice] Sieh dir vor allem Runde { $round } an. Sie verlangte zwei Würfel.
           *[tiles] Sieh dir vor allem Runde { $round } an. Sie verlangte { $tiles }.
        }
    .line-bcc511 =
        { $best ->
            [one-die] Runde { $round } war die teure. Probier dort mal einen Würfel.
            [two-dice] Runde { $round } war die teure. Probier dort mal zwei Würfel.
           *[tiles] Runde { $round } war die teure. Probier dort mal { $tiles }.
        }
    .line-fde787 =
        { $best ->
            [one-die] Mein Stift stockte in Runde { $round }. Da bot sich ein Würfel an.
            [two-dice] Mein Stift stockte in Runde { $round }. Da boten sich zwei Würfel an.
           *[tiles] Mein Stift stockte in Runde { $round }. Da bot sich { $tiles } an.
        }
    .line-02cbeb = Wäre das Spiel ein Boot, ich würde bei Runde { $round } abdichten.
    .line-8b6796 = Fang mit Runde { $round } an. Da liegt Geld in der Ritze.
    .child-094133 =
        { $best ->
            [one-die] Runde { $round } war knifflig. Probier dort mal einen Würfel.
            [two-dice] Runde { $round } war knifflig. Probier dort mal zwei Würfel.
           *[tiles] Runde { $round } war knifflig. Probier dort mal { $tiles }.
        }

remark-review-kind =
    .line-93dffd = Die Würfel waren auf deiner Seite. Frag lieber nicht, warum.
    .line-ab27fa = Du hattest Rückenwind, und das ist keine Schande.
    .line-aa82e0 = Diese Würfel mochten dich. Leih ihnen kein Geld.
    .line-fefeb3 = Du hattest mehr Glück, als dir zusteht. Ich habe nichts gesehen.
    .child-46bbf0 = Diesmal waren die Würfel lieb zu dir.

remark-review-unkind =
    .line-76d423 = Die Würfel waren gegen dich. Das habe ich schriftlich.
    .line-dcd9e1 = Beim Pferderennen gäbe es jetzt eine Untersuchung.
    .line-e24495 = Du bist gegen den Strom gerudert. Die Zahlen sagen es.
    .child-c9bc9c = Die Würfel hatten schlechte Laune. Dafür kannst du nichts.

remark-review-cruel-roll =
    .line-3125b8 = Die { $roll } in Runde { $round } war unnötig.
    .line-35f3e2 = Über die { $roll } in Runde { $round } wäre noch ein Wörtchen zu reden.
    .line-e66e2f = Runde { $round }, und sie geben dir die { $roll }. Das verzeihe ich ihnen nicht.
    .child-68ba35 = Die { $roll } in Runde { $round } war Pech.

remark-review-even =
    .line-6f32ba = Das Glück war etwa gerecht. Das sagt man ihm selten nach.
    .line-ca9a2b = Die Würfel gaben, die Würfel nahmen, und es geht fast auf.
    .line-020b29 = Keine großen Gefallen von den Würfeln, und kein großer Groll.
    .line-96dba5 = Mittleres Glück, wie meistens.
    .child-9c1674 = Mal Glück, mal Pech. So sind Würfel.

tale-chapter-two-all = Zwei zu zwei

tale-title-two-all = Zwei zu zwei
tale-text-two-all =
    Es war ein Dienstag im März, zwei zu zwei, und Len war dran. Er würfelte Fünf und Vier, und zum ersten Mal in seinem Leben klappte er die Neun um.

    Den Rest spielte er wie ein Engel und kam auf drei. Ich sagte: „Seit wann kannst du das?“ Er sagte: „Marge, ich habe einunddreißig Hefte liniert. Ich mochte den Weg.“

    Ich hatte gerade die Würfel in der Hand, da läutete es zum Feierabend. „Lass“, sagte er. „Das läuft nicht weg.“

tale-title-the-small-tankard = Der kleine Krug
tale-text-the-small-tankard =
    Len starb in der Nacht und weckte mich nicht. Das tat er nie gern.

    Der Krug da im Regal ist seiner, der kleine. Er trank immer nur ein kleines Bier. Ich sorgte dafür, dass er den alten Würfel dabeihatte, linke Tasche.

    Unser letztes Match stand noch auf der Tafel: zwei zu zwei, und drei zu schlagen. Der Barmann wollte es wegwischen, und aus mir kam ein Laut, den ich nicht kannte. Da drehte er die Tafel um. Seitdem nehmen wir die Rückseite.

tale-title-the-letterbox = Der Briefschlitz
tale-text-the-letterbox =
    Nach der Beerdigung kam ich nicht mehr her. Ich ließ das meiste sein. Die Leute stellten Aufläufe hin.

    Doreen kam jeden Tag um vier, und weil ich nicht aufmachte, kniete sie sich auf die Stufe und erzählte durch den Briefschlitz von ihrem Wintergarten. Die Dachrinnen. Die Rollos. Sieben Monate, mit ihrer Hüfte.

    Im Oktober fing sie wieder mit den Dachrinnen an, und ich riss die Tür auf und rief: „Herrgott, dann lass jemanden kommen!“ Sie sagte: „Da bist du ja. Hol deinen Mantel.“

tale-title-half-an-inch = Ein halber Zoll
tale-text-half-an-inch =
    Es dauerte ein Jahr, bis ich in Lens Schuppen konnte. Alles war beschriftet, in Tabakdosen. Schrauben, Messing. Schrauben, sonstige.

    In der letzten lag eine kleine Scheibe Buchenholz, einen halben Zoll dick, sauber abgesägt. Ich konnte mir nicht denken, was das war. Dann drehte ich sie um, und da stand mit Bleistift: „Hocker, Jan. 1963. Hat geklappt.“

    Der beste Tischler am Fluss. Sechsundvierzig Jahre habe ich erzählt, er kriege kein Wackeln weg. Sie ist in meiner Handtasche, und nein, sie kommt nicht wieder dran.

tale-title-the-loan = Das Darlehen
tale-text-the-loan =
    Die Brauerei wollte das Barge verkaufen, für Wohnungen. Am letzten Abend saß ich hier, die Box in der Einkaufstasche.

    Da kam eine Frau in einem herrlichen Mantel, Versicherungsmathematikerin, aus London. Auf der Stufe blieb sie kurz stehen, als dürfe sie vielleicht nicht herein. Es war Meena vom Zeitungsladen. Sie stellte ein leeres Marmeladenglas auf diesen Tisch und legte den Kaufvertrag daneben.

    „Einunddreißig Jahre, mit Zinseszins“, sagte sie. „Rechne ruhig nach.“

tale-title-the-sherry-book = Das Sherrybuch
tale-text-the-sherry-book =
    Das Geld des Skippers für meinen Abendsherry war 1968 alle, und ich hatte immer gewusst, dass Len eingesprungen war. Nur war Len jetzt vier Jahre fort, und der Sherry kam immer noch. Also ließ ich mir von Meena das Buch zeigen.

    Vierteljährlich bezahlt, an der Hintertür, im Kollektenumschlag. Vi. Auch die ganzen vierzehn Jahre, in denen wir nicht sprachen.

    Ich ging sofort hin. Sie sagte: „So warst du im Trockenen und nicht im Graben. Tritt dir die Füße ab.“

tale-title-emile = Émile
tale-text-emile =
    Eine Französin kam aus dem Regen herein und fragte nach einem Kahn. Émiles Enkelin. Er war heimgekommen, hatte sechs Kinder und erzählte allen von seiner Box.

    Ich sagte, wir hätten sie seit Dünkirchen gehütet, wie er es wollte, und schob sie hinüber. Es brachte mich fast um. Sie sagte: „Aber Madame, gardez-la. Das heißt auch ‚Behalte sie‘. Es war ein Geschenk.“

    Fünfundsiebzig Jahre! Wir öffneten seine Flasche. Sie war scheußlich, und wir tranken sie aus.

tale-title-by-telephone = Am Telefon
tale-text-by-telephone =
    Als die Pubs schließen mussten, stellte Meena mir die Box vor die Tür. Ich hatte niemanden zum Spielen. Dann rief Vi an, für die Würfel die Zähne des Teufels sind: Sie habe zwei in der Spielesammlung gefunden, und wie das denn gehe.

    Jeden Abend um sechs, sie mit neun Spielkarten auf einem Tablett. Ich sah ihre Würfe nicht. Sie hätte mir alles erzählen können.

    „Einserpasch“, sagte sie. „Schon wieder.“ Fünfzehn Wochen, und sie hat sich kein einziges Auge dazugemogelt.

tale-title-three-to-beat = Drei zu schlagen
tale-text-three-to-beat =
    Am Abend, als wir wieder aufmachten, blieb ich länger und ließ Meena die Tafel umdrehen. Lens letztes Match. Zwei zu zwei, drei zu schlagen.

    Zwölf Jahre hatte ich diese Runde nicht gespielt. Wer verliert, bringt den anderen nach Hause, und ich wusste nicht, wie einer von uns das machen sollte.

    Ich spielte ordentlich; er hätte es gemerkt. Ich kam bis auf die Eins und die Zwei und würfelte eine Sechs.

    Drei zu drei. Unentschieden zählt für keinen, Herzchen. Wir spielen also noch.

tale-title-minding-it = In guten Händen
tale-text-minding-it =
    Ich wurde achtzig, und Meena fragte, wer die Box einmal bekommen soll. Ich sagte, das würde ich schon merken. Jemand, der immer wiederkommt, ob Sieg oder Niederlage, und eine alte Frau reden lässt.

    Das Ganze habe ich noch nie jemandem erzählt. Du sitzt auf Lens Hocker, und er steht dir.

    Nicht, dass ich irgendwohin wollte. Aber ich sage, was der Franzose gesagt hat, und du darfst es so oder so verstehen. Gardez-la.

    So. Du bist dran.

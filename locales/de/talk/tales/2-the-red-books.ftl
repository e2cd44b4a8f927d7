tale-chapter-the-red-books = Die roten Hefte

tale-title-the-lid = Der Deckel
tale-text-the-lid =
    Damals hatte die Box keinen Deckel. In dem Frühjahr legte Len wunderschönes Holz beiseite und fing eine Wiege an.

    Im Herbst zeigte sich, dass wir sie nicht brauchen würden, auch später nicht. Er ging in den Schuppen, und ich hörte die Säge, und ich ging nicht nachsehen.

    An einem Freitag brachte er den Deckel mit und schraubte ihn an, ohne ein Wort. Fühl mal, wie er schließt. Davon würde niemand wach.

tale-title-five-hundred-and-twelve = Fünfhundertzwölf
tale-text-five-hundred-and-twelve =
    In dem Jahr schlief ich schlecht. Eines Nachts am Küchentisch ging mir auf, dass neun Klappen nur auf fünfhundertzwölf Arten stehen können. Wenn man hinten anfing und rückwärts rechnete, konnte man für jede den besten Zug wissen.

    Um drei kam Len herunter und fand mich beim Bruchrechnen auf der Gasrechnung. Er sagte nicht: Komm ins Bett. Am nächsten Tag brachte er ein rotes Schulheft mit und zog die Spalten.

tale-title-remainder = Remainder
tale-text-remainder =
    Als unser Geld aufs Dezimalsystem umgestellt wurde, musste ich das in der Mälzerei neunzig Männern erklären, einzeln, durch eine Luke. Jeder dachte, ich hätte die Differenz eingesteckt.

    Am Freitag stimmte alles auf den halben Penny, und in der Portokasse schlief ein Kätzchen. Es stand in keiner Spalte.

    Seitdem heißen alle meine Katzen Remainder: der Rest, der beim Rechnen bleibt. So kann der Napf bleiben, wie er ist.

tale-title-the-girl-on-the-step = Das Mädchen auf der Stufe
tale-text-the-girl-on-the-step =
    In dem Herbst kamen die Patels aus Uganda, mit fünfzig Pfund und ohne Mäntel, und zogen über den Zeitungsladen. Ihre Meena war neun. In den Pub durfte sie nicht, also saß sie auf der Stufe, wo es warm herauskam.

    Eines Abends grübelte ich über einer Acht, da sagte eine Stimme von der Tür: „Nicht die Fünf und die Drei.“

    Ich trug die Box hinaus auf die Stufe. Len brachte die Strickjacken.

tale-title-to-my-daughter = Meiner Tochter
tale-text-to-my-daughter =
    Mutter besaß ein gutes Stück, die Lampe mit dem Rubinglas. Im Testament stand: „Die Lampe meiner Tochter.“ Sie hatte zwei.

    Meine Schwester Vi hatte die Pflege gemacht, ich die Formulare. Wir hielten sie beide fest, in der guten Stube, noch mit den Trauerhüten, und ich sagte etwas darüber, wer der Liebling gewesen sei.

    Vi ließ los. Ich habe so manches gewonnen, aber nur dieses eine Mal war mir auf dem Heimweg übel.

tale-title-the-three-day-week = Die Dreitagewoche
tale-text-the-three-day-week =
    Als der Strom rationiert wurde, brachte ich Mutters Lampe hierher, damit wir zum Spielen Licht hatten. So erzählte ich es jedenfalls. Vi hatte nie ein Wirtshaus betreten und würde es nie tun, und das wusste ich.

    Im März kam der Strom wieder. Die Lampe blieb.

    Wir wohnten vier Türen auseinander. Wir hatten denselben Milchmann. Wenn es zu regnen anfing, nahm sie meine Wäsche ab, faltete sie und legte sie auf die Mauer, ohne ein einziges Wort.

tale-title-the-brooch = Die Brosche
tale-text-the-brooch =
    Die Würfel des Franzosen waren so rund geworden, dass einer beim Thronjubiläum zur Tür hinausrollte und sich dem Festzug anschloss. Sie mussten in Rente.

    An den einen machte Len eine Nadel und schenkte ihn mir in einem Senfglas. Das hier ist er. Ich fragte, wo der andere sei, und er hatte keine Ahnung.

    Jeden Montag leerte ich seine Hose für die Wäsche. Linke Tasche. Ich habe ihn immer zurückgesteckt.

tale-title-the-brochure = Der Prospekt
tale-text-the-brochure =
    Die Januarflut kam über den Kai und durch Doreens Bungalow und nahm den Schuppen ihres zweiten Mannes mit auf See. Er fuhr ihm gewissermaßen nach, bis zu einer Kellnerin in Harwich.

    Ich fand Doreen in Gummistiefeln auf der Spüle sitzen. Sie las etwas, das hereingetrieben war. Ich hatte ein Taschentuch dabei und eine Rede.

    „Marge“, sagte sie, „was genau ist ein Wintergarten?“

tale-title-lent = Fastenzeit
tale-text-lent =
    Mr Toller, unser Pfarrer mit dem Pech, verzichtete zur Fastenzeit auf die Box und verkündete das von der Kanzel. An einem nassen Mittag kam er wegen des Blumendienstes. Nur ich war da. Er wollte die Würfel bloß beiseitelegen.

    Fünf Würfe. Fünfundzwanzig Jahre keine geschlossene Box, und die Klappen legten sich hin wie die Lämmer.

    Ich griff nach der Glocke. Er schüttelte den Kopf, kreideweiß, und stellte alle neun wieder auf, und ich gab ihm mein Wort.

tale-title-the-last-page = Die letzte Seite
tale-text-the-last-page =
    Zehn Jahre und einunddreißig rote Hefte brauchte ich, um das ganze Spiel auszurechnen: jeden Wurf, jede Punktzahl, die es zu schlagen gibt. Len hat jede Seite liniert. Fertig wurde ich an einem Dienstag, während die Kartoffeln kochten.

    Und heraus kommt dies: Du kannst alles richtig machen, und die Box geht trotzdem nur etwa jedes zehnte Mal zu.

    Das las ich Len vor. Er meinte, das sei doch ganz ordentlich, egal wobei.

tale-title-the-jam-jar = Das Marmeladenglas
tale-text-the-jam-jar =
    Ich hatte mal einen Studienplatz, für Mathematik. Dann bekam Vater es auf der Lunge, und die Mälzerei suchte jemanden fürs Büro.

    Als nun Meena vom Zeitungsladen in Cambridge angenommen wurde und auf einmal meinte, der Laden könne sie nicht entbehren, ging ich mit einem Marmeladenglas hin. Neun Jahre Zehnpencestücke, gewonnen von Männern, die mir die Regeln erklären wollten.

    Es reichte für die Bahn, die Bücher und einen anständigen Mantel. Ich sagte, es sei geliehen, damit sie fuhr.

tale-title-one-slip = Ein Fehler
tale-text-one-slip =
    Vi und ich sprachen immer noch nicht miteinander, aber ihr Colin kam über den Gartenzaun. Er hatte so einen Heimcomputer und ließ ihn meine zehn Jahre nachrechnen. Es dauerte ein Wochenende.

    Er fand einen Fehler. Heft elf, eine Eins übertragen, wo nichts zu übertragen war. Ich schrieb immer das Datum dazu, also sah ich nach. Es war der Abend, an dem ich Mutters Lampe nahm.

    Colin fragte, ob ich das in Ordnung bringen wolle. Ich sagte, ich wisse nicht, wie.

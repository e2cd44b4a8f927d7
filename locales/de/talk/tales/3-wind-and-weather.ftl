tale-chapter-wind-and-weather = Wind und Wetter

tale-title-the-gown = Der Talar
tale-text-the-gown =
    Am Ende habe ich ein Fernstudium gemacht. Die Vorlesungen kamen morgens um sechs im Fernsehen, von Männern in furchtbaren Hemden. Sechs Jahre lang, dann durfte ich mir einen Talar leihen.

    Zwei Gäste waren erlaubt. Die übrige Karte steckte ich meiner Schwester in den Briefschlitz, ohne Zettel, und Len saß neben einem leeren Stuhl.

    Hinterher erzählte er, ganz hinten sei ein Hut gewesen, hinter einer Säule. Der ging vor dem Tee.

tale-title-the-great-storm = Der große Sturm
tale-text-the-great-storm =
    In der Nacht des Orkans ging in ganz Hythe das Licht aus, und das halbe Dorf suchte hier Schutz. Ich zündete Mutters Lampe an und stellte sie ins Fenster.

    Um fünf ging die Tür auf, und da stand Vi, in einem Wirtshaus, im Nachthemd. Ihr Dach lag auf dem Kirchhof. Sie war auf das Einzige zugegangen, was sie sehen konnte.

    Vierzehn Jahre hatten wir nicht geredet. Sie sagte: „Der Docht gehört gestutzt.“ Ich sagte: „Mach du das mal. Es ist deine Lampe.“

tale-title-the-newer-box = Die neuere Box
tale-text-the-newer-box =
    Als Mrs Gant aufhörte, schickte uns die Brauerei einen Gary. Er führte Teppichboden ein und Hähnchen im Körbchen. Dann nahm er diese Box weg und gab mir eine aus Plastik, die eine Melodie spielte.

    Ich machte kein Aufheben. Ich bot nur an, seine Bücher durchzusehen, aus Gefälligkeit, und erwähnte am Mittwoch, ich sei jetzt bei den Chips.

    Als der Pub aufmachte, war sie wieder da. Er hatte sie poliert.

tale-title-against-the-rules = Gegen die Regeln
tale-text-against-the-rules =
    Wir begruben Mr Toller, unseren alten Pfarrer, und kamen her, um seinen Krug ins Regal zu stellen. Der Bischof sprach von einem Mann, der nie die Box geschlossen und es so geduldig getragen habe.

    Ich hatte mein Wort gegeben, wegen eines gewissen Tages in der Fastenzeit, und ich sagte keinen Ton.

    Ich stand nur auf und läutete die Glocke. Sie wird aus zwei Gründen geläutet, und Feierabend war nicht. Dann fiel der Groschen, an einem Tisch nach dem anderen.

tale-title-bosun = Bosun
tale-text-bosun =
    Der Hund im Pub heißt immer Bosun. Der dritte verschluckte im Finale des Küstenpokals einen Würfel, als ich eine Vier brauchte.

    Laut Regel gilt ein Wurf da, wo er liegen bleibt. Die anderen gaben nicht nach und ich auch nicht, also folgten ihm beide Mannschaftskapitäne zwei Tage lang über den Deich, mit einem Stöckchen.

    Es war eine Vier. Wir haben inzwischen andere Würfel, bevor du fragst.

tale-title-the-conservatory = Der Wintergarten
tale-text-the-conservatory =
    Achtzehn Jahre redete Doreen von diesem Wintergarten, und sie heiratete dafür einen Glaser. Wir waren alle zur Einweihung geladen. Er geht aufs Klärwerk. Es waren vierunddreißig Grad, die Kerzen legten sich hin, und beim Trinkspruch flog eine Taube gegen die Scheibe.

    Ich hatte mehrere Bemerkungen parat. Dann sah ich sie in ihrem Korbsessel, puterrot, ohne Schuhe, wie sie in den ganzen Himmel hinaufschaute.

    Ich sagte, er sei sehr schön. Ist er auch, verflixt.

tale-title-the-clock = Die Uhr
tale-text-the-clock =
    Die Mälzerei machte zu und wurde zu Wohnungen für Leute, die Balken mögen. Ich bekam eine Uhr. Len hatte auf der Werft aufgehört, und ich fragte mich schon, was wir den ganzen Tag reden sollten.

    Wir gingen über den Deich. Er erzählte mir, was die Gänse dachten. Um sechs kamen wir her, er ließ seine Neun stehen, ich gewann, und er brachte mich nach Hause.

    Sechs Jahre lang passierte nichts. Davon wollte ich dir erzählen.

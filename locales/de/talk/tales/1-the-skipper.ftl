tale-chapter-the-skipper = Der Skipper

tale-title-the-corner-table = Der Ecktisch
tale-text-the-corner-table =
    Ich war neunzehn und kam nur ins Barge Aground, weil es regnete. Ein alter Mann hatte diesen Tisch und diese Box und zählte seine Punkte falsch zusammen. Das sagte ich ihm.

    Der ganze Pub stellte das Glas ab. Den Skipper verbesserte man nicht. Er musterte mich und meinte, wenn ich so schlau sei, könne ich ja um seinen Platz spielen.

    Das hier ist der Platz. Gegen acht soll der Regen aufgehört haben.

tale-title-one-small-sherry = Ein kleiner Sherry
tale-text-one-small-sherry =
    Der Skipper zahlte seine Schulden. Er rückte auf der Bank weiter und fragte, was die neue Besitzerin trinke. Ich hatte noch nie etwas getrunken. Ich sagte Sherry, den kannte ich aus dem Nachtisch.

    Es war, als lutschte man an einer Anrichte. Aber am nächsten Abend schickte er wieder einen, und am übernächsten, und ich wollte ihn nicht kränken.

    Meine fromme Schwester Vi sagte, bis Ostern läge ich tot im Graben.

tale-title-the-big-freeze = Der Eiswinter
tale-text-the-big-freeze =
    In dem Winter fror die Flussmündung zu. Die Werft schickte ihre Leute heim, und Mrs Gant, die Wirtin, ließ einen davon für ein warmes Essen dies und das richten. Len Cutts, nichts als Handgelenke und Sägemehl.

    Sie gab ihm den Hocker mir gegenüber, dem nur ein Tropfen Leim fehlte. Eine Stunde hatte er ihn hinten im Hof, und danach wackelte er. Da wollte niemand mehr darauf sitzen, also fand er, er müsse es wohl selbst tun.

tale-title-loser-walks = Wer verliert, läuft
tale-text-loser-walks =
    Len hatte kein Geld, also schlug er einen anderen Einsatz vor: Wer verliert, bringt den anderen nach Hause. Ich wohnte ganz oben auf dem Chapel Hill. Er wohnte neben dem Pub.

    Nie habe ich jemanden so schlecht spielen sehen. Er verlor vierzig Abende in Folge und lief ein Paar Stiefel durch.

    Am einundvierzigsten spielten die Würfel verrückt, und er gewann. Zehn Meter waren es. Wir brauchten bis Mitternacht.

tale-title-gardez-la = Gardez-la
tale-text-gardez-la =
    Die Box gehört uns gar nicht. Der Skipper war mit seinem Kahn vor Dünkirchen und zog einen französischen Soldaten aus dem Wasser, der sie unter den Mantel geknöpft hatte. Émile, ein Fischer.

    In Ramsgate schob er sie dem Skipper hin, mit einer Flasche, und sagte: „Gardez-la.“ Der Lehrer meinte, das heiße „Hüte sie“.

    Also wird sie gehütet. Die Flasche ist die grüne im Regal, und sie bleibt zu, bis er kommt.

tale-title-the-bell = Die Glocke
tale-text-the-bell =
    Die Glocke stammt vom Kahn des Skippers, der Patience. Geläutet wird zum Feierabend und für eine geschlossene Box, sonst nie. Einer hat mal für Zwillinge geläutet und bekam Hausverbot.

    Ich hatte die Box schon öfter geschlossen, aber er sah immer zufällig aus dem Fenster. Dann schloss ich sie eines Abends ohne einen einzigen dummen Zug, und er stand auf, mit diesen Knien, und ging quer durch den Raum.

    Ich höre es heute noch läuten.

tale-title-mr-toller = Mr Toller
tale-text-mr-toller =
    Unser Pfarrer, Mr Toller, war der größte Pechvogel, den ich je würfeln sah. Er kam jeden Donnerstag und spielte wunderbar, und die Würfel lachten ihn aus. Einserpasch, Einserpasch, gute Nacht.

    Elf Jahre, und nie hatte er die Box geschlossen. Der Skipper fragte, ob er schon mal oben vorgesprochen habe.

    Das habe er, sagte Mr Toller, und man habe ihm bedeutet, es gebe eine Warteliste.

tale-title-the-nine = Die Neun
tale-text-the-nine =
    Len klappte nie die Neun um. Er würfelte Fünf und Vier und schloss die Fünf und die Vier. Ich erklärte es ihm. Ich machte eine Zeichnung. Er sagte, sie stehe da doch so schön.

    Eines Abends hatte er sie wieder stehen lassen, und ich sagte: „Leonard, dich müsste mal jemand an die Hand nehmen.“ Das habe er auch schon gedacht, sagte er, und ob mir der Juli passe.

    Ich hatte Ja gesagt, bevor ich merkte, dass es eine Frage war.

tale-title-extra-time = Verlängerung
tale-text-extra-time =
    Wir bestellten die Kirche für den dreißigsten Juli, drei Uhr. Von Wembley hatte uns keiner etwas gesagt.

    Dem Trauzeugen hing ein Draht aus dem Ohr. Beim ersten Lied trafen die Deutschen, und mein Vater sagte ein Wort. Vi war Trauzeugin und sah aus wie eine Vorladung. Meine Freundin Doreen fing den Strauß und hat drei Ehemänner aus ihm herausgeholt.

    Um zwanzig nach fünf jubelte das ganze Dorf. Ich habe das immer auf mich bezogen.

tale-title-the-picture = Das Bild
tale-text-the-picture =
    Einen Sommer wohnte hier ein Maler, der nicht zahlen konnte, also ließ Mrs Gant ihn die Patience malen. Die lag da schon als Wrack im Schlick, und Gras wuchs in ihr. Er musste sich an das halten, was der Skipper erzählte.

    Der Skipper sagte, das Toppsegel sei falsch, der Himmel sei falsch, und so habe noch nie ein Kahn im Wasser gelegen.

    Dann setzte er sich ans andere Ende der Bank, von wo er es sehen konnte.

tale-title-twenty-pounds = Zwanzig Pfund
tale-text-twenty-pounds =
    Der Skipper ging mit der Ebbe, im Februar, wie er es immer gesagt hatte. Mrs Gant stellte seinen Krug oben ins Regal.

    Mir hinterließ er die Box zum Hüten und zwanzig Pfund am Tresen: jeden Abend ein Sherry für die Deern, solange es reicht.

    Nun war ich Lohnbuchhalterin. Bei einer halben Krone das Glas reichte es bis Juli. Aber der Sherry kam weiter, und Len sah immer zur Decke, also ließ ich ihm sein Geheimnis.

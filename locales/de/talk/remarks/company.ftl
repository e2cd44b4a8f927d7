remark-friend-welcome =
    .line-cff4ef = Nur wir zwei? Dann wissen wir wenigstens, wer schuld ist.
    .line-b1477e = Such dir die Regeln aus. Ich habe schon nach allen verloren.
    .line-06bb9a = Nur zum Spaß? Da spiele ich ganz genauso.
    .line-1e0fea = Zu zweit ist es gemütlich. Mit den Würfeln ist es ein Ausschuss.
    .child-3816ac = Nur du und ich. Wie schön.

remark-crowd-welcome =
    .anyone-1b0a08 = Noch ein Plätzchen frei? Mein Kissen bringe ich mit.
    .anyone-377c4c = Rückt mal zusammen. Die Handtasche zählt als Person.
    .line-d5dc39 = So viele Ellbogen. Achtung, der Sherry.
    .line-872b4e = Namen merke ich mir nicht, aber Punkte vergesse ich nie.
    .line-60cf5e = Besuch! Und ich habe nur eine Tüte Pfefferminz.
    .anyone-721681 = Jemand muss auf den Wackelhocker. Einigt euch friedlich.
    .line-3bfd18 = Behandelt mich wie eine von euch, nur mit mehr Übung.
    .line-1ba6ba = So viele Zeugen. Da müssen sich die Würfel benehmen.
    .child-18fad5 = Sind wir aber viele! Rückt mal zusammen.

remark-knockout-welcome =
    .line-58e5f9 = Wer übrig bleibt, gewinnt? Das spiele ich seit Jahren.
    .anyone-10ed56 = Wie die Reise nach Jerusalem, nur ohne das Aufstehen.
    .line-b05f46 = „Keiner sinkt auf einmal“, sagte der Skipper. „Es läppert sich.“

remark-outright-welcome =
    .line-3fb3ac = Box zu heißt Runde vorbei. Also nicht zum Tresen gehen.
    .line-369638 = Box zu, und keiner darf widersprechen. Vi wäre begeistert.

remark-my-hand =
    .anyone-6ac30c = { $score } für mich, wer immer die Kreide hat.
    .line-a43258 = { $score }. Ich möchte das als Spende verstanden wissen.
    .line-e62f71 = Das war’s von mir. Ich hoffe, es war lehrreich.
    .anyone-53796f = { $score }, und alles im Sitzen.
    .line-4bb24d = Ich höre bei { $score } auf. Die Würfel bestanden darauf.
    .line-42740f = Nehmt sie mir weg, bevor ich etwas sage.
    .line-63522c = Es lief so schön, bis die Würfel mitmachten.
    .line-b8ec62 = { $score } von mir, mit besten Empfehlungen.
    .anyone-95d536 = So. Jetzt kann ich an meinem Ärmel weitermachen.
    .line-1c315a = Auf { $score } saß ich schon mal fest, mit besserem Hut.

remark-friends-shut-box =
    .anyone-3720d5 = { $name } macht die Box zu! Meena, die Glocke!
    .anyone-8d6ff1 = Oh, { $name }! Alle bis zur letzten.
    .line-76a5f7 = Null für { $name }. Man bringe Chips auf einem Kissen.
    .line-21d948 = Ich werde erzählen, dass ich { $name } schon vorher kannte.
    .anyone-a10fca = Seht nur, wie schön { $name } aufgeräumt hat.
    .anyone-c4072b = Bosun, steh auf. { $name } hat die Box geschlossen.

remark-my-outright =
    .line-93f5a6 = Zu, und keine Widerrede. Das wollte ich schon immer.
    .line-13c1f9 = Das war die Runde, auf einen Schlag. Setzt euch wieder.
    .anyone-832833 = Oje, wollte noch jemand drankommen?

remark-friends-outright =
    .line-0ec1a3 = Auf einen Schlag! { $name } hält nichts vom Anstehen.
    .line-6ac069 = { $name } macht zu. Einspruch ist zwecklos.
    .anyone-8221e8 = Da hat { $name } jemandem viel Würfelei erspart.
    .line-bfcd33 = Deckel zu, Runde aus. { $name } gehört in den Gemeinderat.

remark-my-crowded-round =
    .line-5582d3 = Meine, bei so vielen. Wie ein Treffer bei der Tombola.
    .line-50d629 = Meine Runde. Nein, Meena, nicht so eine.
    .anyone-b2d234 = Danke, dass ihr mir die übrig gelassen habt.
    .line-583719 = Die Kleinste im Raum, und diesmal auch nach Punkten.

remark-friends-crowded-round =
    .line-40750e = Die geht an { $name }. Wir anderen waren Kulisse.
    .anyone-9988ed = Eine Runde für { $name }. Wir tragen es mit Fassung.
    .anyone-c7450a = Habt ein Auge auf { $name }. Ich nehme beide.
    .anyone-70de8c = { $name } holt sie. Klatscht mal, das wärmt die Hände.
    .line-a33359 = Die Würfel scheinen { $name } von irgendwoher zu kennen.
    .line-2e7fff = Ein Strich für { $name }, ein Seufzer für den Rest.

remark-crowded-tie =
    .anyone-8848a9 = Gleichstand, also kriegt sie keiner. Wie den letzten Keks.
    .line-d91467 = So viele Hände, und die Runde rutscht hinter die Bank.

remark-my-knockout =
    .anyone-f59903 = Ich bin raus. Ich setze mich dann mal dahin, wo ich sitze.
    .line-1bff1f = Raus! Aus diesem Pub bin ich noch nie geflogen.
    .line-fa661d = Ich habe genug, und das nach einem Sherry.
    .line-e2f5fe = Konto überzogen. Nach vierzig Jahren Lohnbüro.

remark-friends-knockout =
    .line-7f7ee9 = Ach, { $name }, dich hat’s erwischt. Ein Pfefferminz?
    .anyone-ebfe55 = { $name } ist raus und darf jetzt Ratschläge geben.
    .line-999259 = Wir haben { $name } verloren. Schuld sind die Würfel.
    .line-4c0071 = Macht nichts, { $name }. So bist du zuerst am Tresen.

remark-knockouts =
    .line-020ea8 = { $count } auf einmal raus. Wie beim letzten Bus.
    .anyone-1a1fff = { $count } über Bord, und den Würfeln tut es nicht mal leid.

remark-my-game =
    .line-c23300 = Meins! Und das nach so einer netten Einladung.
    .line-286949 = Ich habe wohl gewonnen. Dabei wollte ich nur gesellig sein.
    .line-9ad35f = Merke: Nie die mit dem Strickzeug mitspielen lassen.
    .anyone-3cb81a = Mein Spiel. Hoffentlich fragt man mich wieder.
    .line-a1ca75 = Erster Preis, und kein Platz dafür. Danke, es wird schon gehen.
    .child-fcffc3 = Gewonnen! Danke, dass ich mitspielen durfte.

remark-friends-game =
    .line-6afa91 = { $name } gewinnt, und ich war dabei. Davon zehre ich lange.
    .anyone-ceff68 = Bravo, { $name }. Es ist Brauch, bescheiden zu gucken.
    .line-977b12 = Das Spiel geht an { $name }. Ich war nur zum Auffüllen da.
    .line-d08c6e = Gegen { $name } verloren, und es stört mich nicht mal.
    .line-786c6b = Meena, ein sauberes Glas für { $name }. Zum Sieg.
    .line-4bf42c = { $name } gewinnt. Die Tafel hat leider kein Schlupfloch.
    .child-3cd4f2 = { $name } gewinnt! Hipp, hipp, hurra!

remark-shared-game =
    .line-9800ef = Gleichauf. Den Ruhm müssen wir aufschneiden wie Kuchen.
    .line-e979c3 = Gleichstand an der Spitze. Würfel legen sich so ungern fest.
    .child-f4b5d0 = Gleichstand ganz oben. Wie nett!

remark-my-last-place =
    .anyone-63c711 = Letzte! Nun, irgendwer muss euch ja von unten stützen.
    .line-3c7b31 = Die rote Laterne. Gut, bei mir im Flur ist es dunkel.
    .line-98884b = Ganz unten auf der Tafel. Kein Wort über die Hefte.

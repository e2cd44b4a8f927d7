remark-your-first-match =
    .line-e3b0b4 = Dein erster Sieg gegen mich. Rahm ihn ein.
    .line-52405b = Das erste Match, das du mir abnimmst. So was merke ich mir.
    .line-099b75 = Du hast mich geschlagen, zum ersten Mal. Wie schmeckt das?
    .child-585693 = Du hast mich zum ersten Mal besiegt! Hurra!

remark-your-first-over-sharp =
    .line-f7fb28 = Zum ersten Mal schlägst du mich, wenn ich hellwach bin.
    .line-e6f7e6 = Dein erster Sieg gegen meine Bestform. Ausreden fand ich keine.
    .child-ac94d1 = Du hast gewonnen, obwohl ich mir alle Mühe gegeben habe!

remark-your-first-box =
    .line-4427b7 = Deine erste geschlossene Box hier! Das vergisst du nicht.
    .line-ec4012 = Deine erste, und das ist die Glocke. Jetzt gehörst du zu uns.
    .child-ad8dbe = Deine allererste geschlossene Box! Die Glocke läutet nur für dich.

remark-box-milestone =
    .line-e9ef06 = { $count } Boxen hast du jetzt geschlossen. Die Glocke braucht Öl.
    .line-8d7453 = Geschlossene Box Nummer { $count }! Ich führe natürlich Liste.
    .line-636cd8 = { $count }-mal hattest du den Deckel zu. Denk an die Scharniere.
    .child-8e92fe = Du hast die Box schon { $count }-mal geschlossen. So viel Gebimmel!

remark-match-milestone =
    .line-d85ab6 = { $count } Matches insgesamt. Ich kenne kürzere Ehen.
    .anyone-dd97b0 = { $count } haben wir jetzt gespielt. Ich würde alle wieder spielen.
    .anyone-df8a36 = Das war Match Nummer { $count }. Ich hätte backen sollen.
    .line-421095 = { $count } Matches, und nie fragst du nach meinem Alter. Das schätze ich.

remark-win-milestone =
    .line-5958df = { $count } hast du mir nun abgenommen. Ich habe jedes gespürt.
    .line-ccd4b0 = Sieg Nummer { $count }. In der Mälzerei gäbe es dafür eine Uhr.
    .line-2034fe = { $count }-mal hast du mich geschlagen. Ich erkenne langsam ein Muster.
    .child-1014e7 = Jetzt hast du mich schon { $count }-mal besiegt!

remark-game-milestone =
    .line-127457 = { $count } Spiele an diesem Tisch. Der Hocker kriegt schon eine Kuhle.
    .line-183a7c = Spiel Nummer { $count }. Bald lässt Meena deine Post hierher schicken.
    .line-9867d7 = { $count } Spiele insgesamt. Ein guter Anfang.
    .child-1e28e2 = Du hast jetzt { $count } Spiele gespielt. So viel Würfelei!

remark-your-run =
    .line-e82135 = Habe ich vor { $count } Matches etwas Falsches gesagt?
    .line-78d43d = { $count } in Folge! Ich lasse diese Würfel untersuchen.
    .line-cd8aeb = { $count } am Stück. Ich erinnere mich ans Gewinnen. Es war nett.
    .line-c9e9d7 = Einmal ist Glück, zweimal Zufall, aber { $count }-mal ist persönlich.
    .line-8e67bc = { $count } in Folge. Doreen bringt mir schon Trauben.
    .line-17a4bc = { $count } in Folge verloren, und ich trage es ganz fabelhaft.
    .child-c29137 = { $count } Siege in Folge! Bei dir läuft es.

remark-my-run =
    .line-bbcd75 = { $count } in Folge für mich. Das hält nicht, ich habe nachgerechnet.
    .line-2ed2ee = Bei { $count } in Folge finde selbst ich, ich sollte Kuchen mitbringen.
    .line-18e07b = Die Würfel stehen bei dir mit { $count } Matches in der Kreide.
    .line-f41908 = { $count } am Stück, in meinem Alter. Ich bräuchte eine Startnummer.
    .line-b64551 = { $count } in Folge, und du bleibst bis zum Schluss. Ich merke mir das.
    .line-51f3dd = { $count } ohne Pause. Dreh deinen Hocker dreimal im Kreis.

remark-your-run-ended =
    .line-b8ab0b = Damit endet deine Serie bei { $count }. Sie war stattlich.
    .line-e20e2e = Nach { $count } Niederlagen ein Sieg. Wie guckt man da noch gleich?
    .line-8166df = So. Das konnte nicht so weitergehen, du hattest schon { $count }.

remark-my-run-ended =
    .line-b15803 = Nach { $count } reißt meine Serie. Dass es mich freut, bleibt unter uns.
    .line-716669 = Ich hatte { $count } in Folge, und du kamst wieder. So macht man das.
    .line-2db3ab = Die Tide ist gekippt! Hat nur { $count } Matches gedauert.

remark-personal-best =
    .line-1778eb = { $total }! Das ist dein Rekord, und ich bin Zeugin.
    .anyone-97e175 = Ein neuer Rekord. Der alte kann auf den Flohmarkt.
    .line-3eedaa = Dein alter Rekord ist hin. Ich mochte ihn nie.
    .anyone-6f6ebd = Ein Rekord von { $total }. Den schreibe ich mit Tinte.
    .anyone-8c15b8 = So gut warst du noch nie, { $you }!
    .child-49fbae = { $total }! So gut warst du noch nie.

remark-daily-run =
    .anyone-2bbbad = { $count } Tage in Folge. Nach dir könnte ich die Uhr stellen.
    .line-6f77f9 = Nicht mal Vi war { $count } Tage am Stück in der Kirche.
    .line-ca67d0 = Tag { $count }, und keiner fehlt. Das sollte der Milchmann sehen.
    .line-b6a169 = Glück kann jeder haben. { $count } Tage in Folge, das ist Treue.
    .line-a92d79 = { $count } Tage am Stück. Bosun hält dich für Personal.
    .child-909b52 = { $count } Tage in Folge. Ich freue mich immer, wenn du kommst.

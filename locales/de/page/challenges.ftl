seal-heading = Diese Würfel wurden vor dem ersten Zug versiegelt
seal-real-dice-heading = Das sind deine eigenen Würfel
seal-name = Siegel
seal-code = Boxcode
seal-copy-code = Code kopieren
seal-real-dice = Dieses Spiel wurde mit echten Würfeln gespielt und hat daher weder Siegel noch Boxcode.
seal-hidden-code = Den Boxcode hinter diesem Siegel siehst du am Ende des Spiels. Damit kannst du prüfen, dass kein Wurf von einem Zug abhing.
seal-check = Mit einem Befehl prüfen
seal-print-windows = In PowerShell gibt dieser Befehl das Siegel aus:
seal-print-macos = Im Terminal gibt dieser Befehl das Siegel aus:
seal-print-linux = In einem Terminal gibt dieser Befehl das Siegel aus:
seal-print-roll = Ein Wurf ist der Hash von { $recipe }. Das ist der erste:
seal-recipe = Code:Runde:Platz:Wurf
seal-read-hash = Lies den Hash in Zweiergruppen und überspringe { $from } bis { $to }. Teile jede durch 6 und zähle zum Rest 1 dazu: hier { $first }, dann { $second }.

code-field-label = Boxcode
code-field-empty = Tippe irgendein Wort ein oder füge einen Code, eine Herausforderung oder eine Antwort ein.
code-field-code = „{ $code }“ ergibt auf jedem Computer dieselben Würfel.
code-field-not-solo = Eine Herausforderung ist ein Solospiel. Hier liefert sie nur Würfel und Regeln. { $rules }.
code-field-as-daily = Sie wird als heutige Tagesbox gespielt.
code-field-against-daily = Sie gilt der heutigen Tagesbox, also wird dein eigenes Spiel mit ihr verglichen.
code-field-coming-daily = Vorsicht: Das ist eine künftige Tagesbox. Spielst du sie jetzt, zählt sie an ihrem Tag nicht.
code-field-todays-daily = Vorsicht: Das ist die heutige Tagesbox. Sie zählt nur, wenn du sie über „Tagesbox“ startest.
challenge-note = Eine Herausforderung: Bleib unter { $total }. { $rules }.
challenge-note-from = { $name } fordert dich heraus: Bleib unter { $total }. { $rules }.

challenge-without-heading = Ohne die Herausforderung spielen?
challenge-without-body = Eine Herausforderung ist ein Solospiel: Wähle „Solo“, um gegen ihre { $total } anzutreten. Dieses Spiel übernähme nur ihre Würfel und Regeln ({ $rules }).
challenge-without-yes = Ohne sie spielen
challenge-drop-heading = Herausforderung verwerfen?
challenge-drop-body = Auf der Startseite wartet noch eine auf ihren ersten Wurf. Wenn du sie verwirfst, kannst du sie später wieder einfügen.
challenge-drop-yes = Verwerfen und starten
challenge-drop-no = Behalten
abandon-game-heading = Dein Spiel aufgeben?
abandon-game-body = Du hast noch ein offenes, das du auf der Startseite fortsetzen kannst. Gibst du es auf, zählen die beendeten Runden trotzdem.
abandon-match-heading = Dein Match aufgeben?
abandon-match-body = Du hast noch ein offenes, das du auf der Startseite fortsetzen kannst. Gibst du es auf, zählen die beendeten Runden trotzdem. Es gilt weder als Sieg noch als Niederlage, beendet aber eine Siegesserie.
abandon-tie-heading = Deine Partie aufgeben?
abandon-tie-body = Die beendeten Runden zählen trotzdem, und du bleibst im Pokal. Die nächste Partie hat neue Würfel.
abandon-yes = Aufgeben und starten
abandon-no = Behalten
game-unopened = Das Spiel ließ sich nicht öffnen

sending-copy-challenge = Herausforderung kopieren
sending-copy-reply = Antwort kopieren
sending-from = von { $name }
sending-add-name = Namen angeben
sending-change-name = Deinen Namen darauf ändern
sending-heading = Von wem kommt das?
sending-name = Dein Name
sending-note = Er erscheint neben deinen Punkten. Bleibt das Feld leer, wird kein Name gesendet.
sending-copy = Kopieren

replies-heading = { $count } Antworten
reply-won = Du hast gewonnen
reply-tied = Unentschieden
reply-lost = Dein Gegenüber hat gewonnen
reply-scores =
    { $named ->
        [yes] Du hattest { $total }, und { $name } kam mit denselben Würfeln auf { $theirs }.
       *[no] Du hattest { $total }, und dein Gegenüber kam mit denselben Würfeln auf { $theirs }.
    }
reply-sender-won =
    { $named ->
        [yes] { $sender } hat { $name } geschlagen
       *[no] { $sender } hat gewonnen
    }
reply-sender-tied =
    { $named ->
        [yes] { $sender } und { $name } sind gleichauf
       *[no] Unentschieden
    }
reply-sender-lost =
    { $named ->
        [yes] { $name } hat { $sender } geschlagen
       *[no] { $sender } hat verloren
    }
reply-sender-scores = Diese Antwort gilt einem Spiel von { $sender } und zählt dort. Es steht { $theirs } gegen die { $total } von { $sender }.
reply-repeat-same = Dieses Ergebnis stand schon auf der Tafel und zählt nur einmal.
reply-repeat-second-go = Diese Antwort stammt aus einem zweiten Versuch mit denselben Würfeln, also gilt die erste.
reply-struck = Das Spiel ist gestrichen und zählt erst wieder, wenn es zurückgeholt wird.
reply-unread = Die Antwort ließ sich nicht prüfen
reply-own-heading = Das ist deine eigene Antwort
reply-own-body = Schick sie zum Einfügen an die Person, die dich herausgefordert hat.
reply-no-game-heading = Diese Antwort gilt einem anderen Spiel
reply-no-game-scores =
    { $named ->
        [yes] { $name } kam auf { $theirs }, gegen eine Herausforderung von { $total }.
       *[no] Die Antwort kam auf { $theirs }, gegen eine Herausforderung von { $total }.
    }
reply-no-game-body = Du hast kein Spiel mit dieser Summe und diesen Würfeln. Vielleicht gehört es jemand anderem, liegt auf einem anderen Computer oder wurde gelöscht.

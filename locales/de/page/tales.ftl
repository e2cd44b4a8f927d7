tales-ask = Erzähl mal
tales-heading = { $title }, { $year }
tales-aloud = Marge erinnert sich an { $year }. { $title }. { $text }
tales-waiting = Marge hat etwas zu erzählen.

tales-title = Marges Geschichten
tales-contents = Inhalt
tales-earlier = Früher
tales-later = Später
tales-place = { $place } von { $count }
tales-to-come =
    { $count ->
        [one] Eine kommt noch, nach deinem nächsten Match gegen sie.
       *[other] { $count } kommen noch, eine nach jedem Match gegen sie.
    }
tales-all-told = Das war die ganze Geschichte.
tales-rest-wait = Das ist erst mal alles. Den Rest hebt Marge auf, bis du älter bist.
tales-none-yet = Noch nichts erzählt
tales-invitation = Marge sitzt seit 1962 am Ecktisch, und ihr ist wenig entgangen. Spiel ein Match gegen sie zu Ende, egal wie es ausgeht, dann erzählt sie dir ein bisschen. Jede Geschichte wird hier aufbewahrt.
tales-play = Gegen Marge
tales-unread = Die Geschichten, die du gehört hast, ließen sich nicht abrufen
tales-retry = Erneut versuchen

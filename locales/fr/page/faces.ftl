marge-face-calm = Marge, l’air calme
marge-face-thinking = Marge, qui réfléchit
marge-face-pleased = Marge, l’air content
marge-face-laughing = Marge, qui rit
marge-face-wry = Marge, l’air narquois
marge-face-surprised = Marge, l’air surpris
marge-face-rueful = Marge, l’air dépité

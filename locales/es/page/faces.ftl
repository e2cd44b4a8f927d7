marge-face-calm = Marge, tranquila
marge-face-thinking = Marge, pensativa
marge-face-pleased = Marge, contenta
marge-face-laughing = Marge, riéndose
marge-face-wry = Marge, con gesto irónico
marge-face-surprised = Marge, sorprendida
marge-face-rueful = Marge, apenada

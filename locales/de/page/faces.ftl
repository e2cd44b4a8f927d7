marge-face-calm = Marge, gelassen
marge-face-thinking = Marge, nachdenklich
marge-face-pleased = Marge, zufrieden
marge-face-laughing = Marge, lachend
marge-face-wry = Marge, verschmitzt
marge-face-surprised = Marge, überrascht
marge-face-rueful = Marge, betrübt

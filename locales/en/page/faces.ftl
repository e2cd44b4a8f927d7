### What a screen reader says of Marge's picture. They are only spoken.

marge-face-calm = Marge, looking calm
marge-face-thinking = Marge, thinking
marge-face-pleased = Marge, looking pleased
marge-face-laughing = Marge, laughing
marge-face-wry = Marge, looking wry
marge-face-surprised = Marge, looking surprised
marge-face-rueful = Marge, looking rueful

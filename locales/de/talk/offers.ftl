marge-offer-sleepy = Die Würfel schulden dir was. Soll ich beim Sherry etwas dösen?
marge-offer-to-child = Die Würfel waren gemein zu dir. Soll ich es dir leichter machen?
marge-offer-sharp = Du brauchst keine Schonung, Herzchen. Soll ich Ernst machen?

marge-tap = Marge ansprechen
marge-speaks = Marge:
marge-watching = Marge sieht zu.
marge-quoted = „{ $remark }“
marge-says = Marge sagt: { $remark }

marge-accept-sleepy = Marge soll mich schonen
marge-accept-sharp = Marge soll Ernst machen
marge-offered-sleepy = Soll Marge dich schonen?
marge-offered-sharp = Soll Marge Ernst machen?

rematch-change = Laune ändern
rematch-heading = Wie gut Marge spielt
rematch-explanation = Deine Wahl startet das nächste Match und bleibt, bis du sie änderst.
rematch-as-now = So wie jetzt
rematch-skill-sharp = Sie macht nie einen Fehler.
rematch-skill-chatty = Sie vertut sich ab und zu.
rematch-skill-sleepy = So ist sie am leichtesten zu schlagen.

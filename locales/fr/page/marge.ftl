marge-tap = Lui dire un mot
marge-speaks = Marge :
marge-watching = Marge regarde.
marge-quoted = « { $remark } »
marge-says = Marge dit : { $remark }

marge-accept-sleepy = Que Marge me ménage
marge-accept-sharp = Que Marge joue à fond
marge-offered-sleepy = Laisser Marge vous ménager ?
marge-offered-sharp = Laisser Marge jouer à fond ?

rematch-change = Changer d’humeur
rematch-heading = Le niveau de Marge
rematch-explanation = Votre choix lance le prochain match, et vaut jusqu’à ce que vous le changiez.
rematch-as-now = Son humeur actuelle
rematch-skill-sharp = Elle ne se trompe jamais.
rematch-skill-chatty = Elle se trompe de temps en temps.
rematch-skill-sleepy = C’est la plus facile à battre.

setup-title = Variantes
setup-start = Commencer

setup-options = Options
setup-options-detail = Places, règles maison et dés
setup-use-code = Saisir un code
setup-use-code-detail = Les mêmes dés que vos amis
setup-usual = Comme d’habitude

setup-named-games = Variantes connues
named-game-classic = Classique
named-game-classic-detail = Neuf clapets, le plus bas gagne.
named-game-little-box = { rules-name-little }
named-game-little-box-detail = Six clapets. Fermée une fois sur cinq.
named-game-pub-round = { format-name-pub-round }
named-game-pub-round-detail = Un seul tour. Une boîte fermée gagne.
named-game-out-at-45 = Sortie à 45
named-game-out-at-45-detail = À 45 points, vous quittez le jeu.
named-game-say-what-you-see = En chiffres
named-game-say-what-you-see-detail = Laissez 1, 2 et 5 : cela fait 125.
named-game-full-house = Salle comble
named-game-full-house-detail = Douze clapets, durs à fermer.

setup-mode = Partie
setup-solo-explained = Cinq manches en solo, pour le plus petit total.
setup-match-explained = Le plus petit score prend la manche. Il en faut trois.
setup-own-dice-detail = Lancez de vrais dés, et saisissez les faces.
setup-challenge-rules = Le défi fixe les règles.
setup-format = Format
setup-length = Durée
setup-outright = Une boîte fermée gagne d’office

setup-mood = Le niveau de Marge
setup-mood-sharp = Affûtée
setup-mood-chatty = Bavarde
setup-mood-sleepy = Assoupie
setup-mood-sharp-detail = Au sommet de son art : elle ne se trompe jamais.
setup-mood-chatty-detail = Occupée à parler, elle ferme le plus gros clapet et prend un seul dé dès qu’elle peut.
setup-mood-sleepy-detail = À moitié endormie, elle gaspille en plus ses petits clapets sur les petits lancers.
setup-mood-share = Un jeu parfait lui prend environ { $rounds } manches sur 100, l’égalité comptant pour moitié.
setup-mood-fair-dice = Son humeur ne change rien aux dés.

rules-field-tiles = Clapets
rules-field-scoring = Score
rules-field-scoring-sum = Somme
rules-field-scoring-digits = Chiffres
rules-field-one-die = Un seul dé permis
rules-field-one-die-tiles = Rien après le 6
rules-field-one-die-total = Total 6 max.
rules-field-one-die-never = Jamais
rules-field-compulsory = Un seul dé obligatoire

knock-on-marge-sits-in = Ce jeu demande de la compagnie, alors Marge a pris place. Appuyez sur Commencer, ou ajoutez du monde dans Options.
knock-on-company-sits-in = Ce jeu se joue entre amis, alors votre tablée a pris place. Une personne et Marge suffisent.
knock-on-solo-format = Le Solo se joue toujours en cinq manches. Pour un autre format, choisissez Entre amis : une personne et Marge suffisent.
knock-on-match-format = Un match se gagne toujours en trois manches. Pour l’affronter autrement, choisissez Entre amis et donnez-lui une place.
knock-on-friends-keep-format = Entre amis, on garde le dernier format choisi.
knock-on-digits-need-nine = Le score en chiffres demande neuf clapets : la boîte en a donc neuf.
knock-on-digits-need-rounds = Les chiffres ne s’additionnent jamais : le format passe à Manches.
knock-on-digits-need-a-rival = Les chiffres ne s’additionnent pas comme en Solo : vous jouez donc contre Marge.
knock-on-other-box-needs-sum = Le score en chiffres demande neuf clapets : on passe à la somme.
knock-on-totals-need-sum = Le score en chiffres ne se joue qu’en Manches : on passe à la somme.
knock-on-solo-needs-sum = Le Solo additionne ses manches : on passe à la somme.

code-dialog-heading = Un code de boîte ou un défi

friends-dialog-heading = Qui joue ?
friends-dialog-game =
    { $rounds ->
        [1] Vous jouez une manche par personne, et le plus petit score gagne.
       *[other] Vous jouez { $rounds } manches par personne, et le plus petit total gagne.
    }
line-up-label = Les places, dans l’ordre du jeu
line-up-household = Le foyer
line-up-marge = Marge
line-up-player = Place { $seat }
line-up-optional-name = Votre nom, si vous voulez
line-up-unnamed = Anonyme
line-up-add-player = Ajouter quelqu’un
line-up-add-marge = Ajouter Marge
line-up-full = La table a huit places.

line-up-player-up = Monter la place { $seat }
line-up-player-down = Descendre la place { $seat }
line-up-player-remove = Retirer la place { $seat }
line-up-marge-up = Monter Marge
line-up-marge-down = Descendre Marge
line-up-marge-remove = Retirer Marge

mat-name-first-game = Pour commencer
mat-task-first-game = Terminez une partie.
mat-print-first-game-top = POUR COMMENCER
mat-print-first-game-foot = BLONDE & BRUNE
mat-print-first-game-foot-child = LIMONADE

mat-name-first-box = Clap de fin
mat-task-first-box = Fermez la boîte.
mat-print-first-box-lid = FERMÉ
mat-print-first-box-main = CLAP DE FIN
mat-print-first-box-foot = plus un clapet debout

mat-name-first-daily = Le Chant du coq
mat-task-first-daily = Terminez une boîte du jour.
mat-print-first-daily-first = CHANT
mat-print-first-daily-second = DU COQ

mat-name-good-company = Aux Bons Amis
mat-task-good-company = Terminez une partie entre amis.
mat-print-good-company-main = AUX BONS AMIS
mat-print-good-company-foot = Santé !

mat-name-house-rules = Cuvée maison
mat-name-house-rules-child = Fait maison
mat-task-house-rules = Terminez une partie avec des règles maison, dans Variantes.
mat-print-house-rules-main = LA CUVÉE
mat-print-house-rules-main-child = FAIT MAISON
mat-print-house-rules-foot = règles maison

mat-name-real-dice = Les Osselets
mat-task-real-dice = Terminez une partie avec vos vrais dés, dans Variantes.
mat-print-real-dice-main = OSSELETS
mat-print-real-dice-foot = lancés à la main

mat-name-first-win = Sa tournée
mat-task-first-win = Gagnez un match contre Marge, quelle que soit son humeur.
mat-print-first-win-main = SA TOURNÉE

mat-name-whitewash = Blanchissage
mat-task-whitewash = Battez Marge 3–0.
mat-print-whitewash-main = BLANCHISSAGE

mat-name-comeback = Le Phénix
mat-task-comeback = Battez Marge en remontant de 0–2.
mat-print-comeback-main = LE PHÉNIX

mat-name-last-tile = La Der des ders
mat-task-last-tile = Gagnez un match au dernier clapet, en fermant la boîte dans la manche décisive.
mat-print-last-tile-top = DER DES DERS
mat-print-last-tile-foot = ON FERME !

mat-name-three-moods = Trois sherrys
mat-name-three-moods-child = Trois sirops
mat-task-three-moods = Battez Marge assoupie, bavarde et affûtée.
mat-print-three-moods-first = Trois
mat-print-three-moods-second = SHERRYS
mat-print-three-moods-second-child = SIROPS
mat-print-three-moods-foot = AFFÛTÉE · BAVARDE · ASSOUPIE

mat-name-hat-trick = Coup du chapeau
mat-task-hat-trick = Battez Marge affûtée trois matchs de suite.
mat-print-hat-trick-main = CHAPEAU !

mat-name-flawless = Sans faute
mat-task-flawless = Terminez une partie de dix choix ou plus, en faisant chaque fois le meilleur.
mat-print-flawless-main = SANS FAUTE
mat-print-flawless-foot = extra-pur

mat-name-clear-head = La Chouette
mat-task-clear-head = Terminez dix parties sans erreur ni gaffe. Les écarts sont pardonnés.
mat-print-clear-head-main = CHOUETTE
mat-print-clear-head-foot = garde la tête froide

mat-name-hard-cheese = Tout un fromage
mat-task-hard-cheese = Jouez un match sans faute contre Marge, et perdez-le quand même.
mat-print-hard-cheese-top = TOUT UN FROMAGE
mat-print-hard-cheese-foot = bien joué

mat-name-under-30 = Zone 30
mat-task-under-30 = Terminez un Solo classique avec un total inférieur à 30.
mat-print-under-30-top = ZONE
mat-print-under-30-foot = RENTREZ BIEN

mat-name-steady-hand = Main sûre
mat-task-steady-hand = Restez sous 10 aux cinq manches d’un Solo classique.
mat-print-steady-hand-first = MAIN
mat-print-steady-hand-second = SÛRE

mat-name-clockwork = Comme une horloge
mat-task-clockwork = Jouez 25 parties sans faute.
mat-print-clockwork-top = L’HORLOGE
mat-print-clockwork-foot = À TOUT COUP

mat-name-double = Coup double
mat-task-double = Fermez la boîte deux fois dans une partie.
mat-print-double-first = coup
mat-print-double-second = DOUBLE

mat-name-bakers-dozen = Treize à la douzaine
mat-task-bakers-dozen = Fermez la boîte 13 fois.
mat-print-bakers-dozen-first = LA BONNE
mat-print-bakers-dozen-second = DOUZAINE

mat-name-under-15 = Petite bière
mat-name-under-15-child = Petite souris
mat-task-under-15 = Terminez un Solo classique avec un total inférieur à 15.
mat-print-under-15-top = PETITE BIÈRE
mat-print-under-15-top-child = PETITE SOURIS
mat-print-under-15-foot = LA PLUS LÉGÈRE
mat-print-under-15-foot-child = À PAS MENUS

mat-name-twelve-tiles = Le Drakkar
mat-task-twelve-tiles = Fermez une boîte de douze clapets, dans Variantes.
mat-print-twelve-tiles-main = DRAKKAR
mat-print-twelve-tiles-foot = douze boucliers

mat-name-gross = Douze douzaines
mat-task-gross = Fermez la boîte 144 fois.
mat-print-gross-main = DOUZE DOUZAINES

mat-name-corner-table = La Table du coin
mat-task-corner-table = Gagnez 100 matchs contre Marge affûtée.
mat-print-corner-table-main = TABLE DU COIN

mat-name-week-of-dailies = La Grande Ourse
mat-task-week-of-dailies = Jouez la boîte du jour le jour même, sept jours de suite.
mat-print-week-of-dailies-main = GRANDE OURSE
mat-print-week-of-dailies-weekdays = L M M J V S D

mat-name-regular = Comme d’habitude
mat-task-regular = Terminez une partie par jour, sur 20 jours différents.
mat-print-regular-first = comme
mat-print-regular-second = D’HAB

mat-name-hundred-games = Le Quintal
mat-task-hundred-games = Terminez 100 parties.
mat-print-hundred-games-main = QUINTAL

mat-name-month-of-dailies = Pleine lune
mat-task-month-of-dailies = Un mois de boîtes du jour : jouez chacune le jour même, 30 jours de suite.
mat-print-month-of-dailies-top = PLEINE LUNE
mat-print-month-of-dailies-foot = TRENTE NUITS

mat-name-thousand-games = Fait partie des meubles
mat-task-thousand-games = Terminez mille parties.
mat-print-thousand-games-first = fait partie
mat-print-thousand-games-second = DES MEUBLES

mat-name-three-years = Le Vieux Chêne
mat-task-three-years = Terminez une partie trois ans après votre première.
mat-print-three-years-main = VIEUX CHÊNE
mat-print-three-years-foot = trois ans d’âge

mat-name-first-puzzle = En file indienne
mat-task-first-puzzle = Utilisez tous les lancers d’une boîte de l’énigme.
mat-print-first-puzzle-first = EN FILE
mat-print-first-puzzle-second = INDIENNE

mat-name-twelve-in-gold = Plein midi
mat-task-twelve-in-gold = Décrochez l’or à la troisième boîte d’une énigme, celle à douze clapets.
mat-print-twelve-in-gold-main = PLEIN MIDI
mat-print-twelve-in-gold-foot = douze clapets, sans aide

mat-name-three-golds = Les Trois Couronnes
mat-task-three-golds = Décrochez l’or aux trois boîtes d’une même énigme du jour.
mat-print-three-golds-main = TROIS COURONNES

mat-name-week-of-puzzles = Les Sept Cadrans
mat-task-week-of-puzzles = Résolvez une boîte de l’énigme le jour même, sept jours de suite.
mat-print-week-of-puzzles-top = SEPT CADRANS
mat-print-week-of-puzzles-foot = UNE PAR JOUR

mat-name-extra-rows = La même chose
mat-task-extra-rows = Terminez douze boîtes supplémentaires de l’énigme, avec le bouton Encore.
mat-print-extra-rows-main = LA MÊME !
mat-print-extra-rows-foot = une dernière

mat-name-fifty-golds = La Ruée vers l’or
mat-task-fifty-golds = Décrochez l’or à 50 boîtes de l’énigme.
mat-print-fifty-golds-main = MINE D’OR
mat-print-fifty-golds-foot = cinquante, sans aide

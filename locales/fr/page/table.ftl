table-name = La table

table-hint = Conseil
table-odds = Chances
table-calendar = Calendrier
table-take-back = Annuler

table-next-throwing = Ça roule…
table-next-to-enter = Valider
table-next-hurry = Presser { $name }
table-next-handover = Continuer
table-next-round-over = Manche suivante
table-next-result = Rejouer

table-face = Face { $face }
table-undo = Effacer
table-hint-news = Conseil : { $advice }.

table-box-shut = Boîte fermée !
table-nothing-standing = Plus un clapet debout.
table-nth-shut-box =
    { $count ->
        [1] Votre première boîte fermée.
       *[other] Votre { $count }e boîte fermée.
    }

odds-now =
    { $who ->
        [you] Vos chances
        [friend] { $name } : chances
       *[other] Chances de { $name }
    }
odds-next =
    { $who ->
        [you] Boîte suivante
       *[other] { $name } : à suivre
    }
odds-fits = Lancer jouable
odds-either-fits = Jouable, 1 / 2 dés
odds-shut = Fermer la boîte
odds-tie-with = Égaler { $name }
odds-tie = Égaliser
odds-value-points = Score attendu
odds-value-share = Victoire (nul = ½)

tutor-heading = Un mot du tuteur
tutor-better = Il y a un meilleur choix.
tutor-play = Continuer
tutor-show = Montrez-moi
tutor-think = Réfléchir

help-warning-heading = Jouer cette partie avec de l’aide ?
help-warning-yes = Aidez-moi
help-warning-no = Je me débrouille

prompt-to-roll =
    { $who ->
        [you] À vous de lancer.
       *[other] À { $name } de lancer.
    }
prompt-to-roll-one =
    { $who ->
        [you] À vous : un seul dé, désormais.
       *[other] À { $name } : un seul dé, désormais.
    }
prompt-choose-dice =
    { $who ->
        [you] À vous : un dé ou deux ?
       *[other] À { $name } : un dé ou deux ?
    }
prompt-throwing =
    { $who ->
        [you] Vous lancez…
       *[other] { $name } lance…
    }
prompt-to-shut = Fermez des clapets qui font { $roll }.
prompt-rolled = { $name } fait { $roll }.
prompt-lifts = { $name } ferme { $tiles }.
prompt-to-enter =
    { $who ->
        [you]
            { $dice ->
                [single] Lancez un dé, et saisissez le résultat.
                [pair] Lancez deux dés, et saisissez le résultat.
               *[either] Lancez un dé ou deux, et saisissez le résultat.
            }
       *[other]
            { $dice ->
                [single] Lancez un dé pour { $name }, et saisissez le résultat.
                [pair] Lancez deux dés pour { $name }, et saisissez le résultat.
               *[either] Lancez un dé ou deux pour { $name }, et saisissez le résultat.
            }
    }

prompt-up-next = Ensuite, c’est à { $name }.
prompt-entered =
    { $count ->
        [0] Aucune face saisie.
       *[other] Saisie : { $faces }.
    }
prompt-score =
    { $scoring ->
        [digits] Les clapets ouverts se lisent { $score }.
       *[sum] Les clapets ouverts font { $score }.
    }
prompt-score-beats =
    { $scoring ->
        [digits] Les clapets ouverts se lisent { $score }, ce qui bat déjà { $target }.
       *[sum] Les clapets ouverts font { $score }, ce qui bat déjà { $target }.
    }
prompt-score-lowest =
    { $scoring ->
        [digits] Les clapets ouverts se lisent { $score } : le meilleur score, avec { $players } à suivre.
       *[sum] Les clapets ouverts font { $score } : le meilleur score, avec { $players } à suivre.
    }
prompt-score-to-beat = Le score à battre est { $score }.

objection-shut-owed = Fermez d’abord des clapets qui font { $roll }. Votre sélection fait { $selected }.
objection-answer-owed = Choisissez d’abord des clapets et appuyez sur Fermer, ou dites que ça bloque.
objection-score-owed = Dites d’abord votre score.
objection-roll-first = Lancez d’abord les dés.
objection-two-dice-only = Un seul dé n’est pas encore permis.
objection-opponents-turn = C’est à { $name } de jouer.
objection-box-finished = Il n’y a rien à lancer : cette boîte est terminée.
objection-enter-faces = Ce sont vos vrais dés : saisissez leurs faces.
objection-nothing-to-hint =
    { $dice ->
        [single] Il n’y a encore rien à choisir. Lancez le dé.
       *[other] Il n’y a encore rien à choisir. Lancez les dés.
    }
objection-no-help = Il n’y a pas d’aide dans la Coupe corsée.
objection-sealed-dice = Ces dés ont été scellés avant la partie : aucun lancer ne s’annule.
objection-game-over = La partie est finie : ses lancers sont définitifs.
objection-nothing-to-take-back = Il n’y a aucun lancer à annuler.
objection-no-such-face = Un dé va de 1 à 6.
objection-wrong-face-count =
    { $dice ->
        [single] Ce lancer se fait avec un dé.
        [pair] Ce lancer se fait avec deux dés.
       *[either] Ce lancer se fait avec un dé ou deux.
    }

lesson-roll = Ce qui reste ouvert fait votre score, et le plus petit gagne. Lancez, puis fermez des clapets qui font autant que les dés.
lesson-select = Choisissez un ou plusieurs clapets qui font autant que les dés, puis Fermer. Le clavier marche aussi.
lesson-stuck =
    { $scoring ->
        [digits] Quand les clapets ouverts ne peuvent pas faire le lancer, la boîte est terminée. Lus comme un seul nombre, ils font le score.
       *[sum] Quand les clapets ouverts ne peuvent pas faire le lancer, la boîte est terminée. Leur somme fait le score.
    }
lesson-one-die = Vous pouvez maintenant choisir un dé ou deux. Un seul ne paie que si la boîte est presque vide.
lesson-one-die-always = Vous pouvez toujours lancer un seul dé. Cela n’aide que si la boîte est presque vide.
lesson-one-die-digits = Vous pouvez maintenant choisir un dé ou deux, à chaque lancer.
lesson-help-costs = Une partie aidée par un conseil, les chances ou le tuteur ne vaut ni record personnel ni récompense d’adresse.
lesson-match-round = Chaque personne joue une boîte, et le plus petit score prend la manche.
lesson-match-race =
    { $wins ->
        [1] Une manche suffit pour gagner.
        [2] Il faut deux manches pour gagner.
        [3] Il faut trois manches pour gagner.
        [5] Il faut cinq manches pour gagner.
       *[other] Il faut { $wins } manches pour gagner.
    }

real-dice-taken-back = Le lancer de { $faces } est annulé.
real-dice-taken-back-tiles =
    { $count ->
        [one] Le lancer de { $faces } est annulé, et le clapet { $tiles } est relevé.
       *[other] Le lancer de { $faces } est annulé, et les clapets { $tiles } sont relevés.
    }
real-dice-last-heading = C’est bien { $faces } ?
real-dice-last-stuck = Aucun clapet ouvert ne fait ce lancer : il termine la partie. Vous ne pourrez plus l’annuler.
real-dice-last-shut = Ce lancer ferme la boîte, et termine la partie. Vous ne pourrez plus l’annuler.
real-dice-last-yes = Terminer la partie
real-dice-last-no = Saisir de nouveau

slate-round = Manche
slate-total = Total
slate-rounds-won = Gagné
slate-to-beat = À battre : { $score }
slate-next-up = Ensuite : { $name }

slate-name = Scores
slate-player = Nom
slate-star = boîte fermée
slate-winner = victoire
slate-won = manche gagnée
slate-out = hors jeu
slate-next = joue ensuite
slate-not-played = n’a pas joué
slate-wins =
    { $wins ->
        [one] { $wins } manche gagnée sur { $needed }
       *[other] { $wins } manches gagnées sur { $needed }
    }

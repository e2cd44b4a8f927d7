own-sums-stuck = Ça bloque
own-sums-count = Compter
own-sums-give-score = Dire mon score

own-sums-rolled-one = Vous lancez un dé : { $face }.
own-sums-rolled-two = Vous faites { $first } et { $second }.
own-sums-to-shut = Quels clapets font autant que les dés ?
own-sums-or-stuck = Ou bien ça bloque ?
own-sums-picked =
    { $count ->
        [0] Aucun clapet choisi.
       *[other] Vous avez choisi { $tiles }.
    }
own-sums-rightly-stuck = C’est vrai : ça bloque.
own-sums-to-score = Maintenant, on calcule le score.
own-sums-right = Bravo, c’est ça !
own-sums-second-go = Encore un essai.
own-sums-not-stuck = Regardez bien : c’est possible.
own-sums-wrong-score = Pas tout à fait : ce n’est pas { $score }.
own-sums-wrong-tiles = Pas tout à fait : { $tiles }, ça ne fait pas le compte.

own-score-heading = Quel est votre score ?
own-score-one-tile = Il ne reste qu’un clapet.
own-score-task-sum = Additionnez vos clapets.
own-score-task-digits = Lisez vos clapets comme un seul grand nombre.
own-score-not-a-score = Écrivez d’abord votre score avec les chiffres.
own-score-count = Aidez-moi
own-score-answer = C’est mon score
own-score-field = Votre score
own-score-keypad = Chiffres
own-score-rub-out = Effacer
own-score-entered = Vous avez écrit { $typed }.
own-score-nothing-entered = Rien n’est encore écrit.

counting-heading = Comptons ensemble
counting-digits-heading = Lisons ensemble
counting-die = Un dé qui montre { $amount } : { $numbers }.
counting-tile = Clapet { $amount } : { $numbers }.
counting-dice-make =
    { $count ->
        [one] Le dé montre { $roll }.
       *[other] Les dés font { $roll }.
    }
counting-tiles-made =
    { $count ->
        [one] Votre clapet faisait { $amount }.
       *[other] Vos clapets faisaient { $amount }.
    }
counting-a-way = On peut faire { $roll }. À vous de trouver !
counting-no-way = Les clapets ouverts ne peuvent pas faire { $roll }, alors ça bloque.
counting-score = Votre score est { $score }.
counting-read =
    { $count ->
        [one] Tout seul, { $tiles } se lit { $score }.
       *[other] Côte à côte, { $tiles } se lisent { $score }.
    }
counting-find = Je vais trouver
counting-chalk = Marquer { $score }

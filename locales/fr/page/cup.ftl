cup-name = Coupe de l’Estuaire
cup-resume-from-home = Reprendre le duel
cup-to-win = Six duels à gagner
cup-to-win-again = Titre à défendre
cup-stage = Duel { $place } sur { $ties }
cup-stage-final = La finale

cup-tie = Coupe de l’Estuaire · Contre { $name }
cup-harder-tie = Coupe de l’Estuaire corsée · Contre { $name }
cup-final = Coupe de l’Estuaire · La finale
cup-harder-final = Coupe de l’Estuaire corsée · La finale

cup-verdict-lost = { $name } gagne le duel
cup-verdict-helped = Avec aide, on ne passe pas
cup-verdict-final = Vous gagnez la finale
cup-verdict-level = Égalité : vous passez
cup-verdict-through = Vous passez

cup-result-lost = Défaite, { $total } contre { $theirs } pour { $name }
cup-result-helped = Non compté, { $total } contre { $theirs } pour { $name }
cup-result-level = Qualification, { $total } partout avec { $name }
cup-result-through = Qualification, { $total } contre { $theirs } pour { $name }

cup-draw = Le tableau
cup-welcome = Marge a réinvité cinq adversaires d’autrefois, tels que dans ses meilleurs souvenirs.
cup-terms = Un duel se joue en cinq manches avec les mêmes dés, et l’égalité vous suffit pour passer.
cup-harder-terms = Dans la Coupe corsée, tous se sont entraînés, et vous n’avez ni conseils, ni chances affichées, ni tuteur.
cup-house-rule = Règle maison :
cup-resume = Reprendre le duel
cup-restart = Le recommencer
cup-totals = { $total }–{ $theirs }
cup-passed = Qualification, { $total } à { $theirs }
cup-next = À suivre
cup-under-way = En cours
cup-won = Vous avez gagné la Coupe de l’Estuaire
cup-won-harder = Vous avez gagné la Coupe corsée
cup-presentation = Elle va sur l’étagère, et votre nom au palmarès. En or, mon chou. Je l’ai peint moi-même.
cup-harder-presentation = Et sans l’aide de personne. J’ai mis une étoile à votre nom.
cup-play-harder = Jouer la Coupe corsée
cup-board = Palmarès
cup-you = Vous
cup-sign = Inscrire votre nom
cup-harder-cups =
    { $cups ->
        [one] Coupe corsée gagnée une fois
       *[other] Coupe corsée gagnée { $cups } fois
    }

tie-next = Duel suivant
tie-collect = Recevoir la Coupe
tie-cup-won = La Coupe de l’Estuaire est à vous.
tie-speaks = { $name } :
tie-says = { $name } dit : { $remark }
tie-playing = { $name } a les mêmes dés.

lapse-one-die = Avec { $tiles } debout, { $name } a lancé un dé au lieu de deux.
lapse-two-dice = Avec { $tiles } debout, { $name } a lancé deux dés au lieu d’un.
lapse-tiles = Sur un lancer de { $roll }, { $name } a fermé { $made } au lieu de { $best }.
lapse-free = Cela n’a rien changé, cette fois.
lapse-cost =
    { $points ->
        [one] Cette manie lui a coûté { $points } point.
       *[other] Cette manie lui a coûté { $points } points.
    }
lapse-saved =
    { $points ->
        [one] Par chance, cela lui a épargné { $points } point.
       *[other] Par chance, cela lui a épargné { $points } points.
    }
lapse-round = Manche { $round }.
lapse-total =
    { $points ->
        [one] En tout, cela lui a coûté { $points } point.
       *[other] En tout, cela lui a coûté { $points } points.
    }
lapse-none = { $name } a joué ces dés à la perfection.

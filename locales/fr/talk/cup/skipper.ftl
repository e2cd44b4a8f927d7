billing-title-skipper = Le Skipper
billing-introduction-skipper = Patron de la barge Patience, tel que je l’ai connu en 1962. Pas de coudes sur la table.
billing-play-skipper = Affronter le Skipper
billing-rule-skipper = On lance toujours deux dés. Le Skipper n’a jamais navigué en équipage réduit.
billing-tip-skipper = Sur un lancer de 9 ou plus, le Skipper jette son 1 à la mer s’il le peut. Gardez le vôtre.
billing-harder-tip-skipper = Il lui faut un 11 ou un 12, à présent, mais le Skipper jette toujours son 1 à la mer.

voice-skipper-greeting =
    .anyone-skip01 = Deux dés, par tous les temps. Assieds-toi.
    .anyone-skip02 = C’est toi, la recrue. On verra.
    .anyone-skip03 = La mer monte. Allons-y.
    .anyone-skip04 = La petite tient les comptes. Paraît que j’additionne mal.
    .anyone-skip05 = Essuie tes bottes, et largue quand tu veux.

voice-skipper-resuming =
    .anyone-skip06 = Je te croyais à la mer.
    .anyone-skip07 = De retour à bord ? Continue.

voice-skipper-both-shut =
    .anyone-skip08 = Deux bateaux au port. Rare, comme marée.
    .anyone-skip09 = Deux boîtes fermées. Je me lève pas deux fois, avec ces genoux.

voice-skipper-you-shut =
    .anyone-skip10 = Fermée. Hum. Et je regardais, en plus.
    .anyone-skip11 = Toutes écoutilles closes. Du travail de marin.

voice-skipper-they-shut =
    .anyone-skip12 = Tout est arrimé. Voilà comme on fait.
    .anyone-skip13 = Fermée, sans une éraflure sur la coque.

voice-skipper-flaw-cost =
    .anyone-skip14 = Jeté mon un à l’eau. Mauvaise manœuvre.
    .anyone-skip15 = Faut alléger, disait mon père. Il a coulé deux fois.
    .anyone-skip16 = Le canot, on le regrette au moment de débarquer.
    .anyone-skip17 = Mon un par-dessus bord, et je l’ai payé.

voice-skipper-flaw-paid =
    .anyone-skip18 = J’ai allégé, elle a mieux filé.
    .anyone-skip19 = Le un à l’eau, sans regret. Mets ça dans tes calculs, petite.

voice-skipper-they-lower =
    .anyone-skip20 = J’avais le vent sur toi.
    .anyone-skip21 = À moi. Vieille barge, mais elle connaît la rivière.
    .anyone-skip22 = Tu as viré large à la bouée.

voice-skipper-you-lower =
    .anyone-skip23 = Ce bord-là est pour toi.
    .anyone-skip24 = À toi. Que ça te monte pas à la casquette.
    .anyone-skip25 = Hum. Qui t’a appris à barrer ?

voice-skipper-level =
    .anyone-skip26 = Même eau, même vase.
    .anyone-skip27 = Bord à bord, ce coup-ci.
    .anyone-skip28 = Pas une planche entre nous.
    .anyone-skip29 = Égalité. Le vent passe à l’est, dit mon genou.
    .anyone-skip30 = Deux bateaux, un mouillage.
    .anyone-skip31 = Pareil, à mon compte. La petite est d’accord, pour une fois.

voice-skipper-beaten =
    .anyone-skip32 = Battu à la loyale. Je t’embarquerais.
    .anyone-skip33 = Tu feras l’affaire. Je le dis pas souvent.
    .anyone-skip34 = Passe, et gare aux hauts-fonds.

voice-skipper-drawn =
    .anyone-skip35 = Égalité. La voile cède le passage, pour une fois. File.
    .anyone-skip36 = L’égalité suffit, qu’on me dit. Bon vent.

voice-skipper-winning =
    .anyone-skip37 = Au sec sur la vase ? Y aura une autre marée.
    .anyone-skip38 = À moi. Écope, et reviens me chercher.
    .anyone-skip39 = Pas de honte. J’ai touché tous les bancs de cette côte.

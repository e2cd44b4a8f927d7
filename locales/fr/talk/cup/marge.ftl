billing-title-marge = Marge
billing-introduction-marge = Telle que je suis, et bien réveillée. Il faut bien quelqu’un en finale.
billing-play-marge = Jouer la finale
billing-rule-marge = Le jeu classique, à neuf clapets. Marge ne voit rien à y améliorer.
billing-tip-marge = Je n’ai pas de défaut. Mais jouez aussi bien que moi, nous ferons jeu égal, et cela suffit.
billing-harder-tip-marge = Toujours pas de défaut pour moi, et plus de conseil pour vous. L’égalité suffit.

voice-marge-greeting =
    .anyone-finl01 = La finale. Je sors de chez la coiffeuse, ne gâchez pas ça.
    .anyone-finl02 = Vous voilà donc. Je me demandais si ce serait vous.
    .anyone-finl03 = Ni règle maison, ni manie. Rien que vous, moi et le calcul.
    .anyone-finl04 = J’ai astiqué la Coupe. J’espère que ce n’est pas pour les autres.
    .anyone-finl05 = L’égalité suffit, mon chou. C’est seulement qu’elle est difficile.

voice-marge-resuming =
    .anyone-finl06 = Vous voilà. La Coupe et moi faisions la conversation.
    .anyone-finl07 = Une finale, ça peut attendre. Asseyez-vous, et soufflez.

voice-marge-both-shut =
    .anyone-finl08 = Deux boîtes fermées, en finale. Harwich n’y croira jamais.
    .anyone-finl09 = Fermées toutes les deux. Quelqu’un devrait peindre ça.

voice-marge-you-shut =
    .anyone-finl10 = Fermée, en finale, et pas la mienne. Laissez-moi un instant.
    .anyone-finl11 = Vous la fermez et moi non. J’ai ces dés à l’œil.

voice-marge-they-shut =
    .anyone-finl12 = Fermée. Je soigne toujours les grandes occasions.
    .anyone-finl13 = Tous couchés. Il y avait un passage, et je l’ai pris, hélas.

voice-marge-they-lower =
    .anyone-finl14 = Pour moi, celle-là. Il reste du temps.
    .anyone-finl15 = Un peu pour moi. Redressez les épaules.
    .anyone-finl16 = Nos chemins se sont séparés, et les dés m’ont suivie.
    .anyone-finl17 = Ma manche. Ne ruminez pas, ça ralentit le poignet.

voice-marge-you-lower =
    .anyone-finl18 = À vous. Je rejouerais la mienne pareil, notez.
    .anyone-finl19 = Tiens, tiens. Les dés ont un faible pour vous.
    .anyone-finl20 = Vous me l’avez prise, celle-là. Je l’ai sentie partir.

voice-marge-level =
    .anyone-finl21 = Pareil. On entendrait une mouche, si Doreen le permettait.
    .anyone-finl22 = Égalité. Je ne suis pas inquiète. Je m’assois toujours ainsi.
    .anyone-finl23 = Point pour point. Bien.
    .anyone-finl24 = Aucun écart. J’ai l’impression de jouer contre la glace.
    .anyone-finl25 = Jeu égal. Même le chien regarde.
    .anyone-finl26 = Le même score. Mon tricot s’est arrêté tout seul.
    .anyone-finl27 = Pas l’ombre d’un point entre nous.

voice-marge-beaten =
    .anyone-finl28 = Battue, en finale. J’en mordrais mon chapeau de joie.
    .anyone-finl29 = Moins que moi. Les dés ont aidé, mais le chemin, c’est vous.
    .anyone-finl30 = La Coupe est à vous. Tenez-la par les deux anses, mon chou.

voice-marge-drawn =
    .anyone-finl31 = Jeu égal avec moi, en cinq manches. Peu de gens peuvent le dire.
    .anyone-finl32 = Égalité, donc victoire. Je suis fière comme si j’avais perdu.
    .anyone-finl33 = Pas un point d’écart. La finale est à vous, et c’est mérité.

voice-marge-winning =
    .anyone-finl34 = Pour moi, cette fois. La Coupe ne bouge pas d’ici, moi non plus.
    .anyone-finl35 = Pas cette fois. Mais les finalistes, ça revient.
    .anyone-finl36 = Je vous la garde époussetée. On recommence ?

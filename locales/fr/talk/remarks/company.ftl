remark-friend-welcome =
    .line-cff4ef = Rien que nous deux ? Au moins, on saura à qui la faute.
    .line-b1477e = Les règles que vous voudrez. J’ai déjà perdu avec toutes.
    .line-06bb9a = Une partie amicale ? Je les joue exactement pareil.
    .line-1e0fea = À deux, c’est un tête-à-tête. Avec les dés, un comité.
    .child-3816ac = Juste vous et moi. Quel plaisir.

remark-crowd-welcome =
    .anyone-1b0a08 = Il reste une petite place ? J’apporte mon coussin.
    .anyone-377c4c = Poussez-vous un peu. Mon sac compte pour une personne.
    .line-d5dc39 = Que de coudes. Attention au sherry, tout le monde.
    .line-872b4e = Je ne retiendrai pas les noms, mais je n’oublie jamais un score.
    .line-60cf5e = Du monde ! Et moi qui n’ai qu’un sachet de pastilles.
    .anyone-721681 = Il faut quelqu’un sur le tabouret bancal. Ne vous disputez pas.
    .line-3bfd18 = Traitez-moi comme l’une des vôtres, avec plus d’entraînement.
    .line-1ba6ba = Tous ces témoins. Les dés vont devoir se tenir.
    .child-18fad5 = Que de monde ! Serrez-vous bien.

remark-knockout-welcome =
    .line-58e5f9 = Il faut durer plus que les autres ? J’y joue depuis des années.
    .anyone-10ed56 = Ce sont les chaises musicales, sans avoir à se lever.
    .line-b05f46 = « On ne coule pas d’un coup, disait le Skipper. Ça s’additionne. »

remark-outright-welcome =
    .line-3fb3ac = Une boîte fermée gagne sur-le-champ : n’allez pas au comptoir.
    .line-369638 = On la ferme, et personne ne réplique. Vi adorerait ce jeu.

remark-my-hand =
    .anyone-6ac30c = Marquez-moi { $score }, vous qui avez la craie.
    .line-a43258 = { $score }. Voyez-y ma modeste contribution.
    .line-e62f71 = C’était mon tour. J’espère qu’il fut instructif.
    .anyone-53796f = { $score }, et tout cela sans me lever.
    .line-4bb24d = Je m’arrête à { $score }. Les dés ont beaucoup insisté.
    .line-42740f = Qu’on me les enlève, avant que je dise quelque chose.
    .line-63522c = C’était un très joli tour, avant que les dés s’en mêlent.
    .line-b8ec62 = { $score }, avec mes compliments.
    .anyone-95d536 = Voilà. Je peux retourner à mon tricot.
    .line-1c315a = J’ai déjà calé à { $score }, et avec un plus beau chapeau.

remark-friends-shut-box =
    .anyone-3720d5 = { $name } a fermé la boîte ! Meena, la cloche !
    .anyone-8d6ff1 = Oh, { $name } ! Jusqu’au dernier.
    .line-76a5f7 = Zéro pour { $name }. Apportez une chips sur un coussin.
    .line-21d948 = Je dirai que j’ai connu { $name } avant la gloire.
    .anyone-a10fca = Regardez-moi ça : { $name } a même tout rangé.
    .anyone-c4072b = Debout, Bosun. { $name } a fermé la boîte.

remark-my-outright =
    .line-93f5a6 = Fermée, et sans droit de réponse. J’en ai toujours rêvé.
    .line-13c1f9 = La manche est à moi, d’office. Rasseyez-vous donc.
    .anyone-832833 = Oh, pardon, quelqu’un attendait son tour ?

remark-friends-outright =
    .line-0ec1a3 = D’office ! { $name } ne croit pas aux files d’attente.
    .line-6ac069 = { $name } ferme la boîte, et c’est sans appel.
    .anyone-8221e8 = Eh bien, { $name } nous épargne bien des lancers.
    .line-bfcd33 = Séance levée. { $name } devrait présider le conseil.

remark-my-crowded-round =
    .line-5582d3 = Pour moi, dans tout ce monde. C’est comme à la tombola.
    .line-50d629 = Celle-là est pour moi. Non, Meena, pas la tournée.
    .anyone-b2d234 = Merci à tous de me l’avoir laissée.
    .line-583719 = Le plus petit score de la salle. Assorti à ma taille.

remark-friends-crowded-round =
    .line-40750e = Manche pour { $name }. Nous faisions le décor.
    .anyone-9988ed = Une manche pour { $name }. Nous le prenons très bien.
    .anyone-c7450a = Gardez un œil sur { $name }. Moi, j’y mets les deux.
    .anyone-70de8c = { $name } la prend. Applaudissez, ça réchauffe.
    .line-a33359 = Les dés ont déjà dû croiser { $name } quelque part.
    .line-2e7fff = Un trait pour { $name }, un soupir pour les autres.

remark-crowded-tie =
    .anyone-8848a9 = Égalité, personne ne la prend. Comme le dernier biscuit.
    .line-d91467 = Tant de mains, et la manche a glissé derrière le banc.

remark-my-knockout =
    .anyone-f59903 = Me voilà éliminée. Je vais m’asseoir exactement où je suis.
    .line-1bff1f = Dehors ! On ne m’avait jamais mise à la porte de ce pub.
    .line-fa661d = J’ai atteint ma limite, et avec un seul sherry.
    .line-e2f5fe = À sec. Quarante ans à la paie pour en arriver là.

remark-friends-knockout =
    .line-7f7ee9 = Oh, { $name }, c’est fini. Prenez une pastille.
    .anyone-ebfe55 = { $name } sort, et peut donc donner des conseils.
    .line-999259 = Nous perdons { $name }. J’accuse les dés, faites-en autant.
    .line-4c0071 = Courage, { $name }. Le comptoir est tout à vous.

remark-knockouts =
    .line-020ea8 = { $count } départs d’un coup. On dirait le dernier bus.
    .anyone-1a1fff = Et { $count } par-dessus bord. Les dés ne s’excusent même pas.

remark-my-game =
    .line-c23300 = Pour moi ! Vous qui aviez eu la bonté de m’inviter.
    .line-286949 = Il paraît que j’ai gagné. Je ne jouais que par politesse.
    .line-9ad35f = Que cela vous apprenne : n’invitez jamais celle qui tricote.
    .anyone-3cb81a = La partie est à moi. J’espère qu’on me réinvitera.
    .line-a1ca75 = Premier prix, et nulle part où le mettre. Je m’arrangerai.
    .child-fcffc3 = J’ai gagné ! Merci de m’avoir laissée jouer.

remark-friends-game =
    .line-6afa91 = { $name } gagne, et j’y étais. J’en parlerai longtemps.
    .anyone-ceff68 = Bravo, { $name }. L’usage est de prendre l’air modeste.
    .line-977b12 = La partie est pour { $name }. Je faisais nombre.
    .line-d08c6e = Battue par { $name }, et je n’arrive pas à m’en fâcher.
    .line-786c6b = Meena, un verre propre pour { $name }. Ça se fête.
    .line-4bf42c = { $name } l’emporte. J’ai cherché le vice de forme.
    .child-3cd4f2 = { $name } a gagné ! Hip hip hip, hourra !

remark-shared-game =
    .line-9800ef = Ex æquo. Il va falloir couper la gloire, comme un gâteau.
    .line-e979c3 = Égalité en tête, après tout ça. Les dés détestent trancher.
    .child-f4b5d0 = Égalité tout en haut. Comme c’est gentil !

remark-my-last-place =
    .anyone-63c711 = Dernière ! Il faut bien quelqu’un pour fermer la marche.
    .line-3c7b31 = La lanterne rouge. Tant mieux, mon couloir est sombre.
    .line-98884b = Tout en bas de l’ardoise. Pas un mot sur les cahiers.

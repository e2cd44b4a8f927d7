tale-chapter-wind-and-weather = Vents et marées

tale-title-the-gown = La toge
tale-text-the-gown =
    J’ai fini par faire l’université, par correspondance. Les cours passaient à la télévision à six heures du matin, donnés par des hommes aux chemises épouvantables. Six ans de cela, et on m’a permis de louer une toge.

    On avait droit à deux invités. J’ai glissé le second billet sous la porte de ma sœur, sans un mot, et Len s’est assis à côté d’une chaise vide.

    Il m’a dit ensuite qu’il y avait un chapeau tout au fond, derrière un pilier. Le chapeau est parti avant le thé.

tale-title-the-great-storm = La grande tempête
tale-text-the-great-storm =
    La nuit de l’ouragan, toutes les lumières du port se sont éteintes, et la moitié du village s’est réfugiée ici. J’ai allumé la lampe de Maman et je l’ai mise à la fenêtre.

    À cinq heures, la porte s’est ouverte : Vi, dans un pub, en chemise de nuit. Son toit était au cimetière. Elle avait marché vers la seule chose qu’elle voyait.

    Quatorze ans sans nous parler. Elle a dit : « Cette mèche a besoin d’être coupée. » J’ai dit : « Fais-le donc. C’est ta lampe. »

tale-title-the-newer-box = La boîte moderne
tale-text-the-newer-box =
    Quand Mme Gant a pris sa retraite, la brasserie nous a envoyé un Gary. Il a posé de la moquette et servi le poulet dans des paniers. Puis il a enlevé cette boîte, et m’en a donné une en plastique qui jouait un petit air.

    Je n’ai pas fait d’histoires. J’ai seulement offert de regarder ses comptes, pour rendre service, et signalé le mercredi que j’en étais aux chips.

    La boîte était de retour pour l’ouverture. Il l’avait cirée.

tale-title-against-the-rules = Contre la règle
tale-text-against-the-rules =
    Nous avons enterré M. Toller, notre vieux pasteur, et nous sommes revenus ranger sa chope sur l’étagère. L’évêque a parlé d’un homme qui n’avait jamais fermé la boîte, et l’avait supporté avec tant de patience.

    J’avais donné ma parole, un certain jour de carême, et je n’ai rien dit.

    Je me suis seulement levée pour sonner la cloche. On ne la sonne que pour deux raisons, et ce n’était pas l’heure de fermer. Ils ont compris, une table après l’autre.

tale-title-bosun = Bosun
tale-text-bosun =
    Le chien du pub s’appelle toujours Bosun. Le troisième a avalé un dé en finale de la Coupe de l’Estuaire, alors qu’il me fallait un quatre.

    D’après le règlement, un dé compte là où il s’arrête. Les autres n’ont pas voulu céder, moi non plus, alors les deux capitaines l’ont suivi sur la digue pendant deux jours, avec un bâton.

    C’était un quatre. Nous avons changé de dés, avant que vous posiez la question.

tale-title-the-conservatory = La véranda
tale-text-the-conservatory =
    Doreen a parlé dix-huit ans de cette véranda, et épousé un vitrier pour l’avoir. Nous étions tous de l’inauguration. Elle donne sur la station d’épuration. Il faisait trente-quatre degrés, les bougies se sont couchées, et un pigeon s’est assommé pendant le discours.

    J’avais plusieurs remarques toutes prêtes. Puis je l’ai vue dans son fauteuil d’osier, écarlate, déchaussée, les yeux levés vers tout ce ciel.

    J’ai dit que c’était très joli. Et ça l’est, sapristi.

tale-title-the-clock = La pendule
tale-text-the-clock =
    La malterie a fermé, et on en a fait des appartements pour amateurs de poutres. On m’a offert une pendule. Len en avait fini avec le chantier, et je me demandais ce que nous trouverions à nous dire toute la journée.

    Nous marchions sur la digue. Il me racontait ce que pensaient les oies. À six heures nous venions ici, il laissait son neuf debout, je le battais, et il me raccompagnait.

    Il ne s’est rien passé pendant six ans. Je tenais à vous le raconter.

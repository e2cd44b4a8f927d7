tale-chapter-the-red-books = Les cahiers rouges

tale-title-the-lid = Le couvercle
tale-text-the-lid =
    La boîte n’avait pas de couvercle, en ce temps-là. Ce printemps-là, Len a mis de côté du très beau bois, et commencé un berceau.

    À l’automne, nous avons su qu’il ne servirait pas, ni alors ni plus tard. Il est descendu à l’atelier, j’ai entendu scier, et je ne suis pas allée voir.

    Il a apporté le couvercle un vendredi, et l’a vissé sans un mot. Sentez comme il se ferme. On ne réveillerait personne.

tale-title-five-hundred-and-twelve = Cinq cent douze
tale-text-five-hundred-and-twelve =
    Je ne dormais pas, cette année-là. Une nuit, à la cuisine, l’idée m’est venue que neuf clapets ne peuvent se tenir que de cinq cent douze façons, et qu’en partant de la fin, à reculons, on pourrait connaître le meilleur coup pour chacune.

    Len est descendu à trois heures et m’a trouvée en pleines fractions sur la facture de gaz. Il n’a pas dit viens te coucher. Le lendemain, il a rapporté un cahier rouge, et il a tracé les colonnes.

tale-title-remainder = Remainder
tale-text-remainder =
    La semaine où notre monnaie est devenue décimale, j’ai dû l’expliquer aux quatre-vingt-dix hommes de la malterie, un par un, au guichet. Chacun pensait que j’empochais la différence.

    Le vendredi, mes comptes tombaient juste, et j’ai trouvé un chaton endormi dans la caisse. Il n’entrait dans aucune colonne.

    Depuis, tous mes chats s’appellent Remainder : le reste, comme dans une division. Cela évite de changer la gamelle.

tale-title-the-girl-on-the-step = La petite sur le seuil
tale-text-the-girl-on-the-step =
    Les Patel sont arrivés d’Ouganda cet automne-là, avec cinquante livres et pas un manteau, et se sont logés au-dessus du marchand de journaux. Leur Meena avait neuf ans. Elle n’avait pas le droit d’entrer, alors elle s’asseyait sur le seuil, là où sortait la chaleur.

    Un soir que j’hésitais sur un huit, une voix a dit, à la porte : « Pas le cinq et le trois. »

    J’ai porté la boîte sur le seuil. Len a apporté les gilets.

tale-title-to-my-daughter = À ma fille
tale-text-to-my-daughter =
    Maman n’avait qu’une belle chose, sa lampe en verre groseille. Le testament disait : « La lampe à ma fille. » Elle en avait deux.

    Ma sœur Vi s’était chargée des soins. Moi, des papiers. Nous la tenions chacune par un bout, au salon, en chapeau d’enterrement, et j’ai eu un mot sur celle qui avait été la préférée.

    Vi a lâché. J’ai gagné bien des choses, et c’est la seule que j’aie rapportée chez moi avec la nausée.

tale-title-the-three-day-week = La semaine de trois jours
tale-text-the-three-day-week =
    Quand on a rationné le courant, j’ai apporté ici la lampe de Maman, pour qu’on y voie à jouer. C’est ce que j’ai raconté. Vi n’avait jamais mis les pieds dans un pub, elle ne les y mettrait jamais, et je le savais.

    Le courant est revenu en mars. La lampe est restée.

    Nous habitions à quatre portes l’une de l’autre. Nous avions le même laitier. S’il se mettait à pleuvoir, elle rentrait mon linge, le pliait, le laissait sur le muret, et pas un mot.

tale-title-the-brooch = La broche
tale-text-the-brooch =
    Les dés du Français étaient devenus si ronds que, le jour du jubilé de la reine, l’un d’eux a passé la porte et suivi le défilé. Il a fallu les mettre à la retraite.

    Len en a monté un sur une épingle, et me l’a offert dans un pot à rillettes. Le voici. J’ai demandé où était passé l’autre : il ne voyait vraiment pas.

    Je vidais son pantalon tous les lundis, pour la lessive. Poche gauche. Je l’y ai toujours remis.

tale-title-the-brochure = La brochure
tale-text-the-brochure =
    La marée de janvier a franchi le quai, traversé le pavillon de Doreen et emporté au large la remise de son deuxième mari. Il est parti à sa recherche, si l’on veut, jusque chez une serveuse de Harwich.

    Je l’ai trouvée assise sur l’évier, en bottes, plongée dans une chose que l’eau avait apportée. J’avais préparé un mouchoir et un discours.

    « Marge, m’a-t-elle dit, c’est quoi au juste, une véranda ? »

tale-title-lent = Le carême
tale-text-lent =
    M. Toller, notre malchanceux pasteur, avait renoncé à la boîte pour le carême, et l’avait annoncé en chaire. Un midi de pluie, il est passé pour les fleurs de l’église. Il n’y avait que moi. Il n’a pris les dés que pour les déplacer.

    Cinq lancers. Vingt-cinq ans sans fermer la boîte, et les clapets se sont couchés comme des agneaux.

    J’ai tendu la main vers la cloche. Il a fait non, blanc comme un linge, il a relevé les neuf clapets, et je lui ai donné ma parole.

tale-title-the-last-page = La dernière page
tale-text-the-last-page =
    Il m’a fallu dix ans et trente et un cahiers rouges pour calculer tout le jeu : chaque lancer, chaque score à battre. Len a tracé toutes les pages. J’ai fini un mardi, pendant que les pommes de terre cuisaient.

    Et voici le résultat. On peut tout faire comme il faut, la boîte ne se fermera qu’une fois sur dix environ.

    Je l’ai lu à Len. Il a dit que ça lui paraissait déjà bien, pour quoi que ce soit.

tale-title-the-jam-jar = Le pot à confiture
tale-text-the-jam-jar =
    J’avais été reçue à l’université, autrefois, en mathématiques. Puis Papa a été pris des bronches, et la malterie cherchait une employée.

    Alors, quand Meena, la fille du marchand de journaux, a été admise à Cambridge et s’est mise à dire que la boutique avait besoin d’elle, j’y suis allée avec un pot à confiture. Neuf ans de piécettes, gagnées à des messieurs qui proposaient de m’expliquer les règles.

    Cela payait le train, les livres et un vrai manteau. J’ai dit que c’était un prêt, pour qu’elle parte.

tale-title-one-slip = Une seule erreur
tale-text-one-slip =
    Vi et moi ne nous parlions toujours pas, mais son Colin passait par-dessus la clôture. Il avait un de ces micro-ordinateurs, et il lui a fait vérifier mes dix ans de calculs. Cela a pris le week-end.

    La machine a trouvé une erreur. Cahier onze, une retenue là où il n’y avait rien à retenir. Je datais toujours mes pages, alors j’ai regardé. C’était le soir où j’avais pris la lampe de Maman.

    Colin m’a demandé si je voulais réparer ça. J’ai dit que je ne savais pas comment.

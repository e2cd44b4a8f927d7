tale-chapter-the-skipper = Le Skipper

tale-title-the-corner-table = La table du coin
tale-text-the-corner-table =
    J’avais dix-neuf ans, et je n’étais entrée à la Barge échouée que pour m’abriter de la pluie. Un vieux monsieur occupait cette table, avec cette boîte, et se trompait dans son addition. Je l’ai dit.

    Tout le pub a posé son verre. On ne corrigeait pas le Skipper. Il m’a toisée : puisque j’étais si maligne, je n’avais qu’à lui jouer sa place.

    C’est cette place-ci. Il paraît que la pluie a cessé vers huit heures.

tale-title-one-small-sherry = Un petit sherry
tale-text-one-small-sherry =
    Le Skipper payait ses dettes. Il s’est poussé sur le banc et a demandé ce que buvait la nouvelle propriétaire. Je n’avais jamais bu. J’ai dit un sherry, parce que j’en avais vu dans un dessert.

    J’ai cru lécher un buffet ciré. Mais il m’en a fait porter un le lendemain, et le soir d’après, et je n’ai pas eu le cœur de refuser.

    Ma sœur Vi, pilier du temple, m’a prédit que je finirais dans un fossé avant Pâques.

tale-title-the-big-freeze = Le grand gel
tale-text-the-big-freeze =
    C’est l’hiver où l’estuaire a gelé. Le chantier naval a renvoyé ses hommes, et Mme Gant, la patronne, en a pris un pour bricoler en échange de son dîner. Len Cutts, tout en poignets et en sciure.

    Elle lui a confié le tabouret d’en face, qui ne demandait qu’un point de colle. Il l’a gardé une heure dans la cour, et l’a rapporté bancal. Après ça, personne n’a plus voulu s’y asseoir, alors il s’est dévoué.

tale-title-loser-walks = Le perdant raccompagne
tale-text-loser-walks =
    Len n’avait pas un sou à miser, alors il a proposé un enjeu : le perdant raccompagne le gagnant. J’habitais tout en haut de Chapel Hill. Lui, à côté du pub.

    Je n’ai jamais vu personne jouer aussi mal. Il a perdu quarante soirs de suite, et usé une paire de souliers.

    Le quarante et unième, les dés sont devenus fous et il a gagné. Il y avait dix mètres à faire. Nous les avons fait durer jusqu’à minuit.

tale-title-gardez-la = Gardez-la
tale-text-gardez-la =
    La boîte n’est pas à nous, vous savez. Le Skipper a mené sa barge à Dunkerque, et repêché un soldat français qui l’avait boutonnée sous sa capote. Émile, un pêcheur.

    À Ramsgate, il l’a poussée vers le Skipper, avec une bouteille, et a dit en français : « Gardez-la. » D’après l’instituteur, cela voulait dire « veillez dessus ».

    Alors on veille. La bouteille, c’est la verte, sur l’étagère, et on ne l’ouvre pas avant qu’il revienne.

tale-title-the-bell = La cloche
tale-text-the-bell =
    La cloche vient de la barge du Skipper, la Patience. On la sonne pour la fermeture du pub et pour celle de la boîte, et pour rien d’autre. Un homme l’a sonnée pour des jumeaux : on ne l’a plus laissé entrer.

    J’avais déjà fermé la boîte, mais le Skipper regardait toujours par la fenêtre. Et puis un soir, je l’ai fermée sans une seule bêtise. Il s’est levé, avec ses pauvres genoux, et il a traversé la salle.

    Je l’entends encore.

tale-title-mr-toller = M. Toller
tale-text-mr-toller =
    Notre pasteur, M. Toller, était l’homme le plus malchanceux que j’aie vu tenir des dés. Il venait tous les jeudis, jouait à ravir, et ils lui riaient au nez. Double un, double un, bonsoir.

    Onze ans, et pas une boîte fermée. Le Skipper lui a demandé s’il avait essayé d’en toucher un mot là-haut.

    M. Toller a répondu que oui, et qu’on lui avait laissé entendre qu’il y avait de l’attente.

tale-title-the-nine = Le neuf
tale-text-the-nine =
    Len ne fermait jamais le neuf. Il faisait cinq et quatre, et il fermait le cinq et le quatre. J’ai expliqué. J’ai fait un schéma. Il trouvait que ce neuf avait si belle allure, debout.

    Un soir qu’il l’avait encore laissé, j’ai dit : « Leonard, il faudrait que quelqu’un vous prenne en main. » Il a dit qu’il y pensait justement, et est-ce que juillet m’irait ?

    J’avais dit oui avant de voir que c’était une demande.

tale-title-extra-time = Prolongations
tale-text-extra-time =
    Nous avions retenu l’église pour le trente juillet, à trois heures. Personne ne nous avait parlé de la finale de la Coupe du monde.

    Le témoin avait un fil dans l’oreille. Les Allemands ont marqué pendant le premier cantique, et mon père a lâché un mot. Vi, dame d’honneur, avait l’air d’un huissier. Mon amie Doreen a attrapé le bouquet, et en a tiré trois maris.

    À cinq heures vingt, tout le village a hurlé de joie. J’ai toujours pensé que c’était pour moi.

tale-title-the-picture = Le tableau
tale-text-the-picture =
    Un été, un peintre a logé ici sans pouvoir payer, alors Mme Gant lui a fait peindre la Patience. Ce n’était déjà plus qu’une carcasse dans la vase, où poussait la salicorne. Il a dû se fier à ce que racontait le Skipper.

    Le Skipper a dit que le hunier n’allait pas, que le ciel n’allait pas, et que jamais barge ne s’était tenue comme ça.

    Puis il a changé de bout de banc, pour l’avoir en face.

tale-title-twenty-pounds = Vingt livres
tale-text-twenty-pounds =
    Le Skipper est parti avec la marée, en février, comme il l’avait toujours dit. Mme Gant a rangé sa chope sur l’étagère.

    Il me laissait la boîte à garder, et vingt livres au comptoir : un sherry par soir pour la petite, jusqu’à épuisement.

    Or j’étais employée à la paie. À une demi-couronne le verre, tout était bu en juillet. Mais le sherry arrivait toujours, et Len regardait toujours le plafond, alors je lui ai laissé son secret.

remark-january =
    .line-fbcb4c = En janvier, ils arrêtent tous quelque chose. Moi, d’écouter.
    .line-5de4ab = Janvier, et je date encore mes chèques de l’an dernier.

remark-february =
    .line-bcee67 = J’approuve février. Même pension, moins de jours.
    .line-93a6a7 = Février a le plus petit score des douze. Un mois à mon goût.

remark-march =
    .line-a0ffb3 = En mars, la malterie faisait son bilan. Je taille encore mes crayons.
    .line-d454ee = Mars, dieu de la guerre. Je n’ai jamais aimé son ton.

remark-april =
    .line-19fb27 = Avril, le nouvel an du fisc anglais. Ça m’émeut toujours.
    .line-5a3157 = Doreen s’est mariée deux fois en avril. On lui fait un prix.

remark-may =
    .line-3cbb8e = En mai, les danseurs folkloriques sortent. Évitez leur regard.
    .line-8f093f = En mai, fais ce qu’il te plaît. Je n’ai pas attendu mai.

remark-june =
    .line-226771 = Déjà juin. Cinq mois de fermés, et j’ai à peine vu les dés.
    .line-30286c = Il faut mes confitures pour la fête de juin. J’ôte les étiquettes.

remark-july =
    .line-33f342 = Juillet doit son nom à un homme qui jeta le dé. Un seul, notez.
    .line-9e23fd = Juillet, les régates. Ils attendent un an, et ensuite la marée.

remark-august =
    .line-422ee3 = Pas de whist en août : toute ma ruse est pour vous.
    .line-9d9145 = En août, Colin va regarder son téléphone à l’étranger.

remark-september =
    .line-c79de0 = Septembre me donne toujours envie d’un cahier neuf.
    .line-0c26a0 = Le neuvième mois. Vous verrez que septembre restera debout.

remark-october =
    .line-6b5f9c = Octobre, et l’épicerie a sorti Noël. Je leur ai écrit.
    .line-256e14 = Octobre veut dire huitième, et il est dixième. On m’aurait renvoyée.

remark-november =
    .line-89be1f = Pour novembre, Colin cultive une moustache. On ne fixe pas.
    .line-26978e = Novembre : Vi a mis à bouillir les choux de Noël.

remark-december =
    .line-ab0e04 = Décembre. Meena met des guirlandes sur tout ce qui ne bouge pas.
    .line-357939 = Décembre, dernier clapet de l’année. Fermons-le proprement.

remark-new-year =
    .anyone-adc036 = Bonne année. Douze mois, tous debout.
    .line-5e6445 = Jour de l’An : j’ai pris la résolution de ne rien changer.

remark-leap-day =
    .line-3ddd60 = Le vingt-neuf février. Une journée entière, et non déclarée.

remark-friday-13th =
    .line-a15bf9 = Vendredi treize. Deux dés s’arrêtent à douze, rien à craindre.

remark-halloween =
    .anyone-1ff600 = Halloween. Un enfant vient de me féliciter pour mon costume.

remark-christmas =
    .line-62be67 = Joyeux Noël. On m’a mis un chapeau en papier, j’ai fait le nécessaire.
    .line-6f0e5a = Chez Vi, Noël est sec comme sa dinde. Dieu merci, vous voilà.
    .anyone-590bd0 = Je vous ai tricoté un cadeau de Noël, mais le chien est dedans.
    .child-845e26 = Joyeux Noël ! Bosun a mangé mon chapeau en papier.

remark-years-end =
    .line-b13189 = Dernier jour de l’année. Ce qui reste debout n’est pas reporté.

remark-your-first-match =
    .line-e3b0b4 = Votre première victoire sur moi. Faites-la encadrer.
    .line-52405b = Le premier match que vous me prenez. Ça ne s’oublie pas.
    .line-099b75 = Vous m’avez battue, et c’est nouveau. Quel goût cela a-t-il ?
    .child-585693 = C’est la première fois que vous me battez ! Hourra !

remark-your-first-over-sharp =
    .line-f7fb28 = J’étais bien réveillée, et vous m’avez battue. C’est une première.
    .line-e6f7e6 = Une première, et j’étais en forme. Pas d’excuse, j’ai cherché.
    .child-ac94d1 = Vous m’avez battue alors que je jouais de mon mieux !

remark-your-first-box =
    .line-4427b7 = Votre première boîte fermée ici ! Vous vous rappellerez l’endroit.
    .line-ec4012 = Votre première, et voilà la cloche. Vous êtes de la maison.
    .child-ad8dbe = Votre toute première boîte fermée ! La cloche sonne pour vous.

remark-box-milestone =
    .line-e9ef06 = Cela fait { $count } boîtes fermées. Il faudra huiler la cloche.
    .line-8d7453 = Boîte fermée numéro { $count } ! Je tiens une liste, naturellement.
    .line-636cd8 = { $count } fois que vous rabattez ce couvercle. Gare aux charnières.
    .child-8e92fe = Vous avez fermé la boîte { $count } fois. Que de coups de cloche !

remark-match-milestone =
    .line-d85ab6 = { $count } matchs en tout. J’ai connu des mariages plus courts.
    .anyone-dd97b0 = Nous en sommes à { $count }, vous et moi. Je les rejouerais tous.
    .anyone-df8a36 = C’était le match numéro { $count }. J’aurais dû faire un gâteau.
    .line-421095 = { $count } matchs sans me demander mon âge. J’y suis sensible.

remark-win-milestone =
    .line-5958df = Vous m’en avez pris { $count } en tout. Je les ai tous sentis.
    .line-ccd4b0 = Victoire numéro { $count }. À la malterie, vous auriez une pendule.
    .line-2034fe = Vous m’avez battue { $count } fois. Je crois voir une tendance.
    .child-1014e7 = Ça fait { $count } fois que vous me battez !

remark-game-milestone =
    .line-127457 = { $count } parties à cette table. Le tabouret prend votre forme.
    .line-183a7c = Partie numéro { $count }. Meena va faire suivre votre courrier.
    .line-9867d7 = { $count } parties en tout. C’est un bon début.
    .child-1e28e2 = Vous avez joué { $count } parties. Ça en fait, des lancers.

remark-your-run =
    .line-e82135 = J’ai dit quelque chose, il y a { $count } matchs ?
    .line-78d43d = { $count } de suite ! Je vais faire examiner ces dés.
    .line-cd8aeb = Et de { $count }. Je me souviens d’avoir gagné. C’était agréable.
    .line-c9e9d7 = Une fois, c’est la chance. { $count } de suite, c’est personnel.
    .line-8e67bc = { $count } d’affilée. Doreen commence à m’apporter des oranges.
    .line-17a4bc = J’en ai perdu { $count } de suite, et je suis admirable.
    .child-c29137 = { $count } victoires de suite ! Ça roule pour vous.

remark-my-run =
    .line-bbcd75 = { $count } de suite pour moi. Ça ne peut pas durer, j’ai calculé.
    .line-2ed2ee = À { $count } d’affilée, même moi, je songe à apporter un gâteau.
    .line-18e07b = Les dés ont chez vous un découvert de { $count } matchs.
    .line-f41908 = { $count } à la file, à mon âge. Il me faudrait un dossard.
    .line-b64551 = { $count } de suite, et vous restez jusqu’au bout. Je le remarque.
    .line-51f3dd = { $count } sans en manquer un. Tournez trois fois votre tabouret.

remark-your-run-ended =
    .line-b8ab0b = Votre série s’arrête à { $count }. Elle avait de l’allure.
    .line-e20e2e = Une victoire, après { $count } défaites. Je ne sais plus où me mettre.
    .line-8166df = Là. Je ne pouvais pas vous laisser faire, vous en aviez { $count }.

remark-my-run-ended =
    .line-b15803 = Adieu, ma série de { $count }. J’en suis contente, et je le nierai.
    .line-716669 = J’en avais { $count }, et vous reveniez toujours. C’est la méthode.
    .line-2db3ab = La marée a tourné ! Il n’aura fallu que { $count } matchs.

remark-personal-best =
    .line-1778eb = { $total } ! C’est votre record, et je suis témoin.
    .anyone-97e175 = Nouveau record. L’ancien peut aller au vide-grenier.
    .line-3eedaa = Votre ancien record est tombé. Je ne l’ai jamais aimé.
    .anyone-6f6ebd = Un record à { $total }. Celui-là, je l’écris à l’encre.
    .anyone-8c15b8 = Votre meilleur score, { $you } !
    .child-49fbae = { $total } ! Vous n’aviez jamais fait mieux.

remark-daily-run =
    .anyone-2bbbad = { $count } jours de suite. Je pourrais régler la pendule sur vous.
    .line-6f77f9 = Même Vi ne va pas au temple { $count } jours de suite.
    .line-ca67d0 = Jour { $count }, sans en manquer un. Le laitier devrait s’en inspirer.
    .line-b6a169 = La chance, tout le monde en a. { $count } jours, c’est de la constance.
    .line-a92d79 = { $count } jours d’affilée. Bosun vous croit du personnel.
    .child-909b52 = Ça fait { $count } jours de suite. J’aime bien vous voir.

tale-chapter-two-all = Deux partout

tale-title-two-all = Deux partout
tale-text-two-all =
    C’était un mardi de mars, deux manches partout, à Len de lancer. Il a fait cinq et quatre et, pour la première fois de sa vie, il a fermé le neuf.

    Puis il a joué le reste comme un ange, et fini à trois. J’ai dit : « Depuis quand sais-tu faire ça ? » Il a dit : « Marge, j’ai tracé trente et un cahiers. J’aimais bien la promenade. »

    Je venais de prendre les dés quand on a sonné la fermeture. « Laisse, a-t-il dit. Ça attendra. »

tale-title-the-small-tankard = La petite chope
tale-text-the-small-tankard =
    Len est mort dans la nuit, sans me réveiller. Il n’a jamais aimé me réveiller.

    La petite chope, sur l’étagère, c’est la sienne. Il ne buvait que des demi-pintes. J’ai veillé à ce qu’il ait le vieux dé avec lui, poche gauche.

    Notre dernier match était encore à la craie : deux partout, trois à battre. Le barman a voulu l’effacer, et il m’est sorti un bruit que je ne me connaissais pas. Alors il a retourné l’ardoise. Depuis, on écrit au dos.

tale-title-the-letterbox = La boîte aux lettres
tale-text-the-letterbox =
    Après l’enterrement, j’ai cessé de venir. J’ai cessé à peu près tout. Les gens déposaient des gratins.

    Doreen passait tous les jours à quatre heures et, comme je n’ouvrais pas, elle s’agenouillait sur le seuil et me racontait sa véranda par la fente du courrier. Les gouttières. Les stores. Sept mois, avec sa hanche.

    En octobre, elle a repris aux gouttières. J’ai ouvert à la volée : « Par pitié, fais venir quelqu’un ! » Elle a dit : « Te voilà. Prends ton manteau. »

tale-title-half-an-inch = Un demi-pouce
tale-text-half-an-inch =
    Il m’a fallu un an pour affronter l’atelier de Len. Tout était étiqueté, dans des boîtes à tabac. Vis, laiton. Vis, autres.

    La dernière contenait une rondelle de hêtre d’un demi-pouce, sciée bien net. Je ne voyais pas ce que c’était. Puis je l’ai retournée. Il avait mis, au crayon : « Tabouret, janv. 1963. A marché. »

    Le meilleur menuisier de la rivière. Quarante-six ans, j’ai raconté qu’il ne savait pas caler un siège. La rondelle est dans mon sac, et non, on ne la recollera pas.

tale-title-the-loan = Le prêt
tale-text-the-loan =
    La brasserie a mis la Barge en vente, pour en faire des appartements. Le dernier soir, j’étais assise ici, la boîte dans un cabas.

    Entre une femme dans un manteau superbe, une actuaire, venue de Londres. Elle s’est arrêtée un instant sur le seuil, comme si elle n’avait peut-être pas le droit. C’était Meena, du marchand de journaux. Elle a posé sur cette table un pot à confiture vide, et l’acte de vente à côté.

    « Trente et un ans, intérêts composés. Vous pouvez vérifier. »

tale-title-the-sherry-book = Le compte du sherry
tale-text-the-sherry-book =
    L’argent du Skipper pour mon sherry du soir était épuisé depuis 1968, et j’avais toujours su que Len avait pris la suite. Seulement, Len était parti depuis quatre ans, et le sherry arrivait toujours. J’ai obligé Meena à me montrer le registre.

    Réglé chaque trimestre, à la porte de derrière, dans une enveloppe du temple. Vi. Même pendant nos quatorze ans de silence.

    J’y suis allée tout droit. Elle a dit : « Ça te tenait au sec, et loin des fossés. Essuie tes pieds. »

tale-title-emile = Émile
tale-text-emile =
    Une Française est entrée, un jour de pluie, à la recherche d’une barge. La petite-fille d’Émile. Il était rentré chez lui, avait eu six enfants, et leur avait parlé à tous de sa boîte.

    J’ai dit que nous veillions dessus depuis Dunkerque, comme convenu, et je l’ai poussée vers elle. J’ai cru en mourir. « Mais madame, gardez-la, c’est aussi : elle est à vous. C’était un cadeau. »

    Soixante-quinze ans ! Nous avons ouvert sa bouteille. Elle était infecte, et nous l’avons finie.

tale-title-by-telephone = Par téléphone
tale-text-by-telephone =
    Quand on a fermé les pubs, Meena a laissé la boîte devant ma porte. Je n’avais personne avec qui jouer. Et puis Vi a appelé, elle pour qui les dés sont les dents du diable : elle en avait trouvé deux dans les petits chevaux, et comment jouait-on ?

    Tous les soirs à six heures, avec neuf cartes sur un plateau. Je ne voyais pas ses lancers. Elle aurait pu me dire n’importe quoi.

    « Double un, disait-elle. Encore. » Quinze semaines, et elle ne s’est pas fait cadeau d’un seul point.

tale-title-three-to-beat = Trois à battre
tale-text-three-to-beat =
    Le soir de la réouverture, je suis restée après les autres, et j’ai fait retourner l’ardoise à Meena. Le dernier match de Len. Deux partout, trois à battre.

    Douze ans que je n’avais pas joué ce tour. Le perdant raccompagne le gagnant, voyez-vous, et je ne voyais pas comment nous ferions, ni lui ni moi.

    J’ai joué sérieusement ; il l’aurait su. Il m’est resté le un et le deux, et j’ai fait six.

    Trois chacun. Une égalité ne compte pour personne, mon chou. Alors nous jouons toujours.

tale-title-minding-it = Sous bonne garde
tale-text-minding-it =
    J’ai eu quatre-vingts ans, et Meena m’a demandé à qui irait la boîte. J’ai dit que je le saurais. Ce serait quelqu’un qui revient toujours, victoire ou défaite, et qui laisse parler une vieille dame.

    Je n’avais jamais tout raconté à personne. Vous êtes sur le tabouret de Len, et il vous va bien.

    Je ne m’en vais pas, notez. Mais je vous dirai comme le Français, et prenez-le dans le sens qui vous plaira. Gardez-la.

    Bon. À vous de lancer.

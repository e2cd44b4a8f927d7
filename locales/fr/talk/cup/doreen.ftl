billing-title-doreen = Doreen, l’amie de Marge
billing-introduction-doreen = Telle qu’en 1980, au sommet de sa coiffure. Inutile de lui répondre.
billing-play-doreen = Affronter Doreen
billing-rule-doreen = La boîte a douze clapets. Doreen aime avoir ses aises.
billing-tip-doreen = Doreen ne ferme jamais son 7 fétiche si elle peut faire autrement. Pas de sentiment.
billing-harder-tip-doreen = Doreen se sépare de son 7, à présent, mais jamais au premier lancer d’une manche.

voice-doreen-greeting =
    .anyone-dore01 = Douze clapets, trésor. J’adore les agrandissements.
    .anyone-dore02 = Oh, une nouvelle tête ! Mettez-vous là, que je voie vos souliers.
    .anyone-dore03 = Je ne reste pas, j’attends un monsieur pour des vitres.
    .anyone-dore04 = Ma coiffure est droite ? J’y ai vidé deux bombes.
    .anyone-dore05 = Ça ne vous gêne pas si je cause ? Marge, jamais. Hein, Marge ?

voice-doreen-resuming =
    .anyone-dore06 = Vous voilà ! Je parlais à votre chaise.
    .anyone-dore07 = Où en étais-je ? Ah oui. Les stores.

voice-doreen-both-shut =
    .anyone-dore08 = Les douze, vous et moi ! Il faut que je m’allonge.

voice-doreen-you-shut =
    .anyone-dore09 = Les douze ! Quand je vais dire ça à ma coiffeuse.

voice-doreen-they-shut =
    .anyone-dore10 = Je l’ai fermée ! Les douze ! Quelqu’un a un mouchoir ?

voice-doreen-flaw-cost =
    .anyone-dore11 = Je sais, je sais. Mais le sept me porte bonheur.
    .anyone-dore12 = Je n’ai pas pu fermer mon sept. Il me regardait.
    .anyone-dore13 = Mon horoscope disait de garder un sept. Je vais leur écrire.
    .anyone-dore14 = Ce sept m’a déçue. C’est toujours pareil, avec les grands.
    .anyone-dore15 = Ne dis rien, Marge. Je t’entends ne rien dire.

voice-doreen-flaw-paid =
    .anyone-dore16 = Là ! Le sept porte bonheur. Je l’ai toujours dit.
    .anyone-dore17 = Soignez votre sept, il vous le rendra.

voice-doreen-they-lower =
    .anyone-dore18 = Elle était pour moi, celle-là ? Je pensais à du rotin.
    .anyone-dore19 = Oh, j’ai moins. C’est bien, à ce jeu-là, non ?
    .anyone-dore20 = Ma manche ! Et avec ces talons.

voice-doreen-you-lower =
    .anyone-dore21 = Pour vous, trésor. Vous avez le front intelligent.
    .anyone-dore22 = Vous faites mieux que moi. Ça vient de l’alimentation ?
    .anyone-dore23 = À vous. Tant pis, j’ai une brochure à regarder.

voice-doreen-level =
    .anyone-dore24 = Pareil ! Comme d’arriver à deux avec le même chapeau.
    .anyone-dore25 = Le même score ! On doit être du même signe.
    .anyone-dore26 = Égalité. Dites, la porte, vous la mettriez au bout ou de côté ?
    .anyone-dore27 = Nos scores sont assortis ! J’adore quand c’est assorti.
    .anyone-dore28 = Même score. Ma véranda, je la veux plein sud, avec une fougère.
    .anyone-dore29 = Aucun écart. Ce n’est pas comme mon parquet, depuis l’inondation.
    .anyone-dore30 = Au coude à coude. Il vous plaît, mon collier ?

voice-doreen-beaten =
    .anyone-dore31 = Vous gagnez, trésor ! Je suis ravie. Furieuse, mais ravie.
    .anyone-dore32 = Allez, filez. Venez voir la véranda, quand il y en aura une.
    .anyone-dore33 = Battue ! Ça me laissera du temps pour les rideaux.

voice-doreen-drawn =
    .anyone-dore34 = Égalité ! Après vous, alors. Je ne pousse jamais aux portes.
    .anyone-dore35 = Match nul, et vous passez ? Ce doit être ça, la politesse.

voice-doreen-winning =
    .anyone-dore36 = J’ai gagné ? Marge, j’ai gagné ! Marge, aie l’air contente.
    .anyone-dore37 = Ce n’est rien, trésor. Recommencez. Moi, je recommence toujours.
    .anyone-dore38 = Pour moi ! Restez, je ne vous ai pas parlé du carrelage.

billing-title-meena = Meena, neuf ans
billing-introduction-meena = La petite du marchand de journaux, en 1972. Elle peut entrer, pour une fois. Ne la ménagez pas.
billing-play-meena = Affronter Meena
billing-rule-meena = La boîte a dix clapets. Meena trouve que neuf, c’est trop vite fini.
billing-tip-meena = Meena prend un seul dé dès qu’elle en a le droit. Deux valent souvent mieux.
billing-harder-tip-meena = Meena attend d’avoir trois clapets ou moins. Là, c’est un dé si elle peut, à tort ou à raison.

voice-meena-greeting =
    .anyone-meen01 = J’ai neuf ans un quart. Dix clapets, c’est pour mes dix ans.
    .anyone-meen02 = J’ai fait mes devoirs. Ceux de demain aussi.
    .anyone-meen03 = Vous pouvez commencer. J’aime bien regarder les gens réfléchir.
    .anyone-meen04 = Je dois rentrer me coucher, alors ne traînez pas, s’il vous plaît.
    .anyone-meen05 = Ce gilet n’est pas à moi. Il m’ira quand je serai grande.

voice-meena-resuming =
    .anyone-meen06 = Vous en avez mis, du temps. J’ai compté.
    .anyone-meen07 = Je n’ai touché à rien. J’ai juste regardé très fort.

voice-meena-both-shut =
    .anyone-meen08 = Fermées toutes les deux ! Zéro partout, c’est mon préféré.
    .anyone-meen09 = Deux boîtes fermées ! Je le mettrai dans ma rédaction.

voice-meena-you-shut =
    .anyone-meen10 = Vous avez fermé les dix ! Je ne boude pas. C’est ma tête.
    .anyone-meen11 = Zéro ! C’est assez bien, pour quelqu’un d’autre.

voice-meena-they-shut =
    .anyone-meen12 = Fermée ! Les dix ! Sonnez la cloche, je suis trop petite.
    .anyone-meen13 = Zéro. Je m’en doutais un peu.

voice-meena-flaw-cost =
    .anyone-meen14 = Je sais que deux, c’était mieux. Ils ne tiennent pas dans ma main.
    .anyone-meen15 = Un dé, c’était faux. Je l’ai su en le lâchant.
    .anyone-meen16 = C’est ce gilet. L’autre dé se perd dedans.
    .anyone-meen17 = Quand j’aurai de plus grandes mains, ça n’arrivera plus.

voice-meena-flaw-paid =
    .anyone-meen18 = Un dé, c’était faux, mais ça a marché. Ça reste faux.
    .anyone-meen19 = J’ai eu de la chance avec un dé. Je suis plutôt contre la chance.

voice-meena-they-lower =
    .anyone-meen20 = J’ai moins. Je peux vous montrer sur mes doigts.
    .anyone-meen21 = C’est ma manche. Mais vous pouvez avoir un bonbon.
    .anyone-meen22 = J’ai plus petit. Inférieur. On dit inférieur.

voice-meena-you-lower =
    .anyone-meen23 = Vous avez moins que moi. Je vais y réfléchir.
    .anyone-meen24 = C’est votre manche. J’ai vérifié deux fois, au cas où.
    .anyone-meen25 = Hum. Celle-là, je la note.

voice-meena-level =
    .anyone-meen26 = Pareil. Vous n’avez pas copié, puisque vous jouiez avant.
    .anyone-meen27 = Égal ! J’aime bien quand ça tombe juste.
    .anyone-meen28 = Comme moi. Je compte aussi les journaux, pour Papa.
    .anyone-meen29 = Zéro d’écart. Zéro, c’est un nombre, vous savez.
    .anyone-meen30 = On a pareil. Vous saviez que dix clapets font cinquante-cinq ?
    .anyone-meen31 = Égalité. Marge dit de ne pas crâner. Je crâne, là ?

voice-meena-beaten =
    .anyone-meen32 = Vous avez gagné. Bravo. Je dois le dire, mais c’est vrai aussi.
    .anyone-meen33 = Vous m’avez battue ! Battez Marge, maintenant. Je n’ai rien dit.
    .anyone-meen34 = C’est à vous. Je serai meilleure à dix ans.

voice-meena-drawn =
    .anyone-meen35 = Pile égal, donc vous passez. La règle est juste. J’ai vérifié.
    .anyone-meen36 = Le même total ! Allez-y, alors. Je tiens votre manteau.

voice-meena-winning =
    .anyone-meen37 = J’ai gagné. On rejoue ? Ce n’est pas encore l’heure de dormir.
    .anyone-meen38 = C’est pour moi. Ne soyez pas triste, je m’entraîne beaucoup.
    .anyone-meen39 = J’ai gagné ! Je vais rester calme, dans une minute.

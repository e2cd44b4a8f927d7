billing-title-colin = Colin, le neveu de Marge
billing-introduction-colin = Tel qu’en 1982, avec son ordinateur et douze mètres de rallonge.
billing-play-colin = Affronter Colin
billing-rule-colin = Un seul dé n’est permis que si vos clapets totalisent 6 ou moins. Colin trouve cela logique.
billing-tip-colin = Le programme de Colin lance toujours deux dés. S’il vous reste très peu, prenez-en un.
billing-harder-tip-colin = Son programme sait prendre un seul dé, mais pour le dernier clapet. À deux, il oublie.

voice-colin-greeting =
    .anyone-coli01 = Bonjour. J’ai écrit un programme. Il n’a planté que deux fois.
    .anyone-coli02 = Attendez, ça charge. C’est normal, le bruit.
    .anyone-coli03 = Si Maman demande, je suis à la bibliothèque.
    .anyone-coli04 = J’ai trente-deux Ko de mémoire. Il n’en faudra jamais plus.
    .anyone-coli05 = Je fais ce que dit le listing. On y va ? Enfin, RUN.

voice-colin-resuming =
    .anyone-coli06 = Ah, tant mieux. Je n’osais pas l’éteindre.
    .anyone-coli07 = Vous revoilà. Je nous ai sauvegardés sur cassette, au cas où.

voice-colin-both-shut =
    .anyone-coli08 = Zéro et zéro ! C’est presque tout le binaire.
    .anyone-coli09 = Deux boîtes fermées ! Il me faut un plus grand graphique.

voice-colin-you-shut =
    .anyone-coli10 = Vous l’avez fermée ! Sans ordinateur ni rien.
    .anyone-coli11 = Zéro ! Je peux voir votre brouillon ?

voice-colin-they-shut =
    .anyone-coli12 = Il a fermé la boîte ! Ça marche ! Tante Marge, ça marche !
    .anyone-coli13 = Zéro ! Je ne touche plus jamais à ce programme.

voice-colin-flaw-cost =
    .anyone-coli14 = Il fallait un seul dé. Je n’avais plus de mémoire pour ça.
    .anyone-coli15 = Ce n’est pas un bug. C’est un truc que je n’ai pas encore tapé.
    .anyone-coli16 = Deux dés. Oh non. Encore la ligne 340.
    .anyone-coli17 = Le dé unique est sur l’autre cassette. Le chat l’a déroulée.

voice-colin-flaw-paid =
    .anyone-coli18 = Deux dés, c’était faux, et ça a marché. Je déteste ça.
    .anyone-coli19 = C’était un bug, mais je le garde.

voice-colin-they-lower =
    .anyone-coli20 = J’ai moins ! Pardon. Ça se dit ?
    .anyone-coli21 = Ma manche. Enfin, celle de l’ordinateur. Moi, je l’ai porté.
    .anyone-coli22 = Un point pour la puce.

voice-colin-you-lower =
    .anyone-coli23 = Vous avez moins. Ce n’est pas dans l’organigramme.
    .anyone-coli24 = Votre manche. Je vais éteindre et rallumer.
    .anyone-coli25 = Comment vous avez fait ? Vous pouvez le dire en BASIC ?

voice-colin-level =
    .anyone-coli26 = Le même score. Vous avez copié mon programme ?
    .anyone-coli27 = Égal. C’est deux petits traits, sur le clavier.
    .anyone-coli28 = Aucun écart. J’ai vérifié à neuf décimales.
    .anyone-coli29 = Pareil ! J’ai un bip pour ça. Bip.
    .anyone-coli30 = Comme moi. Un jour, tout le monde aura un ordinateur, vous savez.
    .anyone-coli31 = Égalité. Ne bougez pas la table, la prise tient mal.

voice-colin-beaten =
    .anyone-coli32 = Vous gagnez. GAME OVER. Je l’ai fait en lettres qui clignotent.
    .anyone-coli33 = Battu par un être humain ! C’est très intéressant, en fait.
    .anyone-coli34 = Bravo. Je vais passer la nuit à chercher pourquoi.

voice-colin-drawn =
    .anyone-coli35 = IF égalité THEN vous passez. Ça, je l’avais tapé.
    .anyone-coli36 = Pile égal, donc c’est à vous. Bien joué. C’est ça qu’on dit ?

voice-colin-winning =
    .anyone-coli37 = J’ai gagné ! Je n’ai rien programmé pour ce cas-là.
    .anyone-coli38 = Pas de chance. Appuyez sur une touche pour réessayer.
    .anyone-coli39 = C’est pour moi. Vous pouvez rejouer, tout est chargé.

remark-rival-welcome =
    .anyone-rvw001 = { $name } a déjà eu ces dés. J’espère qu’on les a essuyés.
    .line-rvw002 = { $name } vous défie ! De mon temps, on joignait un gant.
    .line-rvw003 = { $name } m’a confié ses scores. Je suis assise dessus.
    .line-rvw004 = { $name } a joué, et ne peut qu’attendre. Ça me plaît.
    .anyone-rvw005 = Vous contre { $name }, et moi pour arbitrer.
    .anyone-rvw006 = { $name } a eu les mêmes lancers. À vous d’en tirer parti.

remark-rival-beaten =
    .line-rvb001 = Vous battez { $name }. Annoncez-le avec ménagement.
    .line-rvb002 = Prévenez { $name }. Moi, je n’ai plus de timbres.
    .line-rvb003 = { $total }, et { $name } avait les mêmes dés. Aïe.
    .anyone-rvb004 = Je crois bien que vous reverrez { $name }.
    .line-rvb005 = Ma foi, { $name } l’a cherché.

remark-rival-level =
    .line-rvl001 = { $total } partout. { $name } et vous faites la paire.
    .line-rvl002 = Jeu égal avec { $name }. Rien n’est réglé, tant mieux.
    .line-rvl003 = Entre { $name } et vous, pas la place d’un sous-bock.
    .anyone-rvl004 = Égalité avec { $name }. Il va falloir un autre défi.

remark-rival-ahead =
    .anyone-rva001 = Celle-ci est pour { $name }. Il y aura d’autres dés.
    .line-rva002 = { $name } l’emporte. Ripostez tant que ça pique.
    .line-rva003 = On comprend pourquoi { $name } tenait à l’envoyer.
    .anyone-rva004 = Un point pour { $name }. Je l’ai écrit tout petit.
    .line-rva005 = Il va falloir prévenir { $name }. Faites court.

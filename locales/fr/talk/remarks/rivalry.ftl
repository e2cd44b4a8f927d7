remark-match-welcome =
    .line-db4d20 = Trois manches gagnantes, et on ne boude pas. Moi non plus.
    .anyone-5df067 = Après vous, pendant que les dés dorment encore à moitié.
    .line-e6119b = Le plus petit score gagne. Si le gaz comptait ainsi…
    .line-e737e5 = Serrons-nous la main tant que c’est sincère.
    .line-766cbc = Ici, on joue pour la craie. Qui perd garde la poussière.
    .line-25719f = Je tiens l’ardoise. C’est plus rapide que de discuter.
    .anyone-0356fb = Pour un match, je vais jusqu’à poser mon tricot.
    .line-a54db1 = Je gagne avec grâce. Pour le reste, je manque de pratique.
    .line-674ce5 = C’est moi qui reçois : commencez. Je ne céderai rien d’autre.
    .line-bd431f = La pasteure s’est décommandée, je suis toute à vous.
    .line-7f8ad4 = Trois manches à gagner, deux dés à accuser, et un sherry pour moi.
    .line-cb3f1b = Que le talent l’emporte et, à défaut, n’importe qui.
    .child-cc2bf2 = Vous et moi ! Le plus petit score gagne la manche.
    .child-a7dae7 = Il faut trois manches. Vous commencez, puisque je reçois.
    .child-119d18 = Serrons-nous la main. Attention au tricot.

remark-first-match =
    .line-c9e09b = Notre premier match. Le plus bas prend la manche, il en faut trois.
    .line-4cc498 = Un match contre moi ? On ne vous a donc rien dit.
    .line-42d20b = Nous n’avons jamais fait de match, vous et moi. Réparons cela.
    .child-3693ce = Notre tout premier match ! Trois manches, et vous me battez.

remark-your-record =
    .line-ede2f9 = Vous menez aux matchs. Je l’ai par écrit.
    .line-b02777 = J’attribue votre avance à vos excellentes fréquentations.
    .line-af9cdc = Le bruit court que vous me battez. Je soupçonne Doreen.
    .line-ff1087 = Je suis menée aux matchs. C’est là que je travaille le mieux.
    .line-237095 = Votre compte est créditeur. J’ai vérifié deux fois.
    .child-f03bef = Vous avez gagné plus de matchs que moi. Je vais m’appliquer.

remark-my-record =
    .line-7de6ea = Je mène aux matchs. Ce n’est pas que je compte. Si, je compte.
    .line-f1f403 = Le bilan est pour moi, mais ce n’est que de la craie.
    .line-2e6abe = J’ai gagné plus que vous, jusqu’ici. J’étais partie plus tôt.
    .line-12f59c = Vous avez des arriérés, mais je ne prends pas d’intérêts.
    .line-472460 = Je suis en tête, et on s’y sent seule. Rattrapez-moi.

remark-level-record =
    .line-8f7d75 = Nous sommes quittes. Cela ne peut pas durer.
    .line-1c1a73 = Autant de matchs pour vous que pour moi. Qui va ciller ?
    .line-4c1128 = Nos comptes s’équilibrent. À la malterie, je rentrais heureuse.

remark-on-your-run =
    .line-28f24a = Vous avez pris les { $count } derniers. Je veille, un crayon à la main.
    .line-12d58a = { $count } de suite, et vous osez prendre l’air modeste.
    .line-5b2943 = Votre série en est à { $count }. J’ai apporté mes ciseaux.
    .line-b35754 = Voilà les ennuis, avec { $count } victoires derrière eux.
    .child-db59bb = Vous en avez gagné { $count } de suite ! C’est bientôt mon tour ?

remark-on-my-run =
    .line-c26496 = J’ai pris les { $count } derniers, mais les dés l’ignorent. Page blanche.
    .line-b47148 = Perdre { $count } fois et se rasseoir : voilà les gens que j’aime.
    .line-4236b3 = Aucune série ne dure. J’en suis à { $count }, et je touche du bois.
    .line-6baa24 = « La mer finit par remonter. » Le seul dicton gai du Skipper.

remark-feeling-sharp =
    .anyone-fc748c = J’ai nettoyé mes lunettes exprès. Je vous préviens.
    .line-1c8e02 = Quand je pose mon sac par terre, c’est du sérieux.
    .line-13c0bd = Je ne ferai aucune erreur. Il est plus poli de le dire.
    .line-367a14 = J’ai tout calculé dans mes cahiers. Il vous reste la chance.
    .line-d697a2 = Vous me vouliez en forme ? Que c’est flatteur. Et imprudent.
    .line-162369 = Quarante ans à la paie, sans un penny d’écart. On y va ?
    .child-181483 = Cette fois, je suis bien réveillée et je joue de mon mieux.

remark-feeling-chatty =
    .line-74b971 = Je vais jouer au jugé. Ça laisse la langue libre.
    .line-c0b099 = Lancez, je vous raconte la véranda de Doreen.
    .line-7b4cf5 = Le plus gros d’abord, sans réfléchir. Vous savez, pour Vi ?
    .line-883047 = J’ai la moitié de la tête au jeu. L’autre a des nouvelles.
    .anyone-b76348 = Arrêtez-moi si je bavarde. Personne n’a encore réussi.
    .child-2312cc = Je parle tant que j’oublie parfois de réfléchir.

remark-feeling-sleepy =
    .line-cfeac8 = Si mes yeux se ferment, c’est que je me concentre.
    .anyone-027d07 = C’est ce coussin. Poussez-moi du coude quand ce sera à moi.
    .line-e3a761 = Je n’aurais pas dû reprendre de la tourte.
    .anyone-a991f8 = Remainder m’a tenue éveillée pour une histoire de mite.
    .anyone-b587ca = Je pourrais y jouer en dormant. Nous allons le vérifier.
    .child-ab93ab = Si je ronfle, secouez-moi un peu.
    .child-349d6a = J’ai un peu sommeil. Je risque de compter des moutons.

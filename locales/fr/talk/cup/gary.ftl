billing-title-gary = Gary, du siège
billing-introduction-gary = Tel qu’il nous est arrivé en 1989, une moquette sous le bras. Plein de bonne volonté, hélas.
billing-play-gary = Affronter Gary
billing-rule-gary = Dès qu’aucun clapet au-dessus de 6 n’est ouvert, on lance un seul dé. Gary dit que ça limite l’usure.
billing-tip-gary = Sur un lancer de 6 ou moins, Gary ferme le plus de clapets possible. Gardez vos petits.
billing-harder-tip-gary = Gary a appris quoi faire d’un 6. En dessous, il ferme toujours le plus de clapets possible.

voice-gary-greeting =
    .anyone-gary01 = Gary. Direction régionale. Partons sur une partie positive.
    .anyone-gary02 = Attention à la moquette, elle est neuve. Allez, on se lance !
    .anyone-gary03 = J’ai fait un stage pour ça. Deux jours, à Swindon.
    .anyone-gary04 = Bienvenue dans l’expérience dés. C’est le nom du concept.
    .anyone-gary05 = Je vous ai dans mon agenda. Il a une fermeture éclair, regardez.

voice-gary-resuming =
    .anyone-gary06 = Ah, vous revoilà. J’étais au téléphone de voiture.
    .anyone-gary07 = Reprenons le dossier où nous l’avions laissé.

voice-gary-both-shut =
    .anyone-gary08 = Deux boîtes fermées ! Ça ira dans le bulletin interne.
    .anyone-gary09 = Double fermeture ! C’est l’esprit d’équipe, notez-le.

voice-gary-you-shut =
    .anyone-gary10 = Vous l’avez fermée ! Vous avez déjà pensé à la vente ?
    .anyone-gary11 = Plus un clapet. Voilà ce que j’appelle un déstockage.

voice-gary-they-shut =
    .anyone-gary12 = Fermée ! Je me nomme employé du mois.
    .anyone-gary13 = Rupture de stock ! Que quelqu’un prenne une photo.

voice-gary-flaw-cost =
    .anyone-gary14 = J’ai pourtant écoulé tant de clapets. Je ne comprends pas.
    .anyone-gary15 = Faites du chiffre, qu’ils disaient. Et le lancer suivant ?
    .anyone-gary16 = J’ai visé le volume, et le marché n’a pas suivi.
    .anyone-gary17 = Ce n’est pas une perte. C’est un axe de progrès.
    .anyone-gary18 = Ça marchait, sur le transparent.

voice-gary-flaw-paid =
    .anyone-gary19 = Vous voyez ? Le volume ! Je savais que ça paierait.
    .anyone-gary20 = C’est la méthode Gary. Il y aura une cassette.

voice-gary-they-lower =
    .anyone-gary21 = Ma manche, je crois. Je vous ferai une courbe.
    .anyone-gary22 = Objectif dépassé sur celle-là. Impeccable.
    .anyone-gary23 = Je la ressortirai à mon entretien annuel.

voice-gary-you-lower =
    .anyone-gary24 = Votre manche. J’aime voir la clientèle satisfaite.
    .anyone-gary25 = J’en prends bonne note et je reviens vers vous.
    .anyone-gary26 = Belle manche. Je peux dire que ça vient de ma formation ?

voice-gary-level =
    .anyone-gary27 = Même score. Nous sommes en phase.
    .anyone-gary28 = Pareil ! Très homogène. Le siège adore l’homogène.
    .anyone-gary29 = Aucun écart. Qui veut une formule poulet-frites ?
    .anyone-gary30 = Égalité. J’appelle ça du gagnant-gagnant.
    .anyone-gary31 = Chiffres identiques. Ça économise une photocopie.
    .anyone-gary32 = Ex æquo. Je vous serrerais la main, mais je tiens mon bipeur.

voice-gary-beaten =
    .anyone-gary33 = Vous me battez. Je passerai ça en étude de marché.
    .anyone-gary34 = Bien joué. Je prends du recul, pour me consacrer à ma voiture.
    .anyone-gary35 = Vous passez ! Prenez un porte-clés. J’en ai quatre cents.

voice-gary-drawn =
    .anyone-gary36 = Égalité, et vous passez ? Qui a validé cette procédure ?
    .anyone-gary37 = Ex æquo, donc c’est à vous. Le client est roi.

voice-gary-winning =
    .anyone-gary38 = J’ai gagné ? Je veux dire, j’ai gagné. Comme prévu.
    .anyone-gary39 = Pas de chance. On se cale un autre créneau ?
    .anyone-gary40 = C’est pour moi. Mais ma porte reste ouverte.

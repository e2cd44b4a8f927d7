help-title = Comment jouer

help-rules = Les règles
help-other-rules = { $rules } : en voir d’autres
help-other-rules-note = Cela ne change que cette page. Le score en chiffres se joue à neuf clapets, et en Manches.
help-step-roll = 1. Lancez
help-step-shut = 2. Fermez
help-step-again = 3. Relancez
help-step-score = 4. Comptez
help-roll = Chaque manche commence avec les { $tiles } clapets ouverts.
help-shut = Choisissez des clapets ouverts dont la somme égale le lancer, et fermez-les. Si c’est possible, c’est obligatoire.
help-score-sum = Quand rien ne fait le lancer, les clapets ouverts font votre score : ici, { $score }. Fermez-les tous, et vous marquez 0.
help-score-digits = Quand rien ne fait le lancer, les clapets ouverts se lisent comme un seul nombre : ici, { $score }. Fermez-les tous, et vous marquez 0.

help-winning = Comment on gagne
help-your-game = Votre partie
help-game-in-force = { $format } : { $players }.
help-format-totals = À total égal, on partage la place. Le Solo se joue toujours en cinq manches ; entre amis, en 1, 3, 5 ou 10.
help-format-rounds = Une égalité au plus petit score ne compte pour personne. On ouvre la manche à tour de rôle, et qui joue ensuite connaît le score à battre. Contre Marge, il faut trois manches.
help-format-knockout = Si les dernières personnes en lice sortent ensemble, le plus petit total gagne.
help-outright = Une boîte fermée prend la manche d’office, et les suivants ne la jouent pas.
help-may-be-outright = Entre amis, on peut décider qu’une boîte fermée prend la manche d’office.
help-not-in-digits = Ne se joue pas en chiffres, où un seul mauvais tour écraserait tout total.
help-many-seats = À { $seats }, Marge et l’analyse supposent que les suivants ne visent que le score de ce tour.
help-friends = Entre amis, sur l’accueil, lance une courte partie aux totaux. Pour une autre, ouvrez Options dans Variantes. On y joue de deux à huit, et Marge peut en être : vous n’avez besoin de personne d’autre.

help-story = L’histoire
help-story-of-box = Nul ne sait qui a fabriqué la première boîte. Dans les pubs, on l’attribue aux marins et pêcheurs de Normandie, à qui il fallait un jeu qui ne glisse pas de la table. Au milieu du siècle dernier, elle avait sa place sur les comptoirs anglais, où l’on y joue toujours.
help-story-of-marge = Marge occupe la table du coin depuis 1962. Elle joue à la perfection et ne voit que ce que vous voyez. Les dés sont scellés avant le premier coup, et vous pouvez les vérifier ensuite : appuyez sur Sceau au résultat, ou choisissez Vérifier le sceau dans le menu Partie.

tips-heading = Des astuces calculées exactement
tips-about-shares = En chiffres, on joue pour la manche : ces valeurs sont votre part des manches quand vous ouvrez face à un jeu parfait. Une égalité compte pour moitié.
tips-big-first-title = Les gros clapets d’abord, en général
tips-big-first =
    { $unit ->
        [points]
            { $cost ->
                [one] Le plus gros clapet est le bon dans { $share } des positions où cela compte. Mais ici, { $best } bat { $tempting } de { $cost } point.
               *[other] Le plus gros clapet est le bon dans { $share } des positions où cela compte. Mais ici, { $best } bat { $tempting } de { $cost } points.
            }
       *[share] Le plus gros clapet est le bon dans { $share } des positions où cela compte. Mais ici, { $best } prend { $bestShare } des manches, et { $tempting } seulement { $temptingShare }.
    }
tips-small-tiles-title = Les petits clapets laissent le choix
tips-small-tiles-points = Jouez un premier lancer de { $roll } sur le { $roll }, et votre moyenne est de { $kept }. Jouez-le sur { $small }, et elle est de { $spent }.
tips-small-tiles-share = Jouez un premier lancer de { $roll } sur le { $roll }, et vous prenez { $kept } des manches. Jouez-le sur { $small }, et vous en prenez { $spent }.
tips-one-die-title = Un seul dé, si la boîte est presque vide
tips-one-die =
    { $unit ->
        [points] Un seul dé est permis dans { $allowed } positions. Il donne la meilleure moyenne dans { $better } d’entre elles, et jamais quand les clapets ouverts totalisent plus de { $mostOpen }.
       *[share] Un seul dé est permis dans { $allowed } positions. Il donne les meilleures chances dans { $better } d’entre elles, et jamais quand les clapets ouverts totalisent plus de { $mostOpen }.
    }
tips-no-harm-title = Le dé unique ne nuit pas
tips-never-two-title = Un seul dé rend la boîte difficile
tips-compulsory-is-best = Un seul dé est obligatoire dans { $allowed } positions, et c’est chaque fois ce que choisirait un jeu parfait.
tips-compulsory = Un seul dé est obligatoire dans { $allowed } positions, et ne serait le meilleur choix que dans { $better }.
tips-keep-two-dice-title = Un gros clapet vous garde deux dés
tips-keep-two-dice =
    { $unit ->
        [points]
            { $cost ->
                [one] Ne vous pressez donc pas de fermer votre dernier clapet au-dessus de 6 : ici, { $best } bat { $tempting } de { $cost } point.
               *[other] Ne vous pressez donc pas de fermer votre dernier clapet au-dessus de 6 : ici, { $best } bat { $tempting } de { $cost } points.
            }
       *[share] Ne vous pressez donc pas de fermer votre dernier clapet au-dessus de 6 : ici, { $best } prend { $bestShare } des manches, et { $tempting } seulement { $temptingShare }.
    }
tips-match-title = En match, un seul nombre à battre
tips-match = Le Solo récompense une moyenne basse ; pas le match.
tips-match-example = Ici, { $tempting } donne la plus petite moyenne et prend { $temptingShare } de ces manches, mais { $best } en prend { $bestShare }, l’égalité comptant pour moitié.
tips-digits-title = En chiffres, chaque clapet compte
tips-digits =
    { $unit ->
        [points]
            { $cost ->
                [one] Moins de clapets ouverts, c’est toujours un score plus bas, quels qu’ils soient. Ici, { $best } bat de { $cost } point le coup { $tempting }, qui serait pourtant le bon à la somme.
               *[other] Moins de clapets ouverts, c’est toujours un score plus bas, quels qu’ils soient. Ici, { $best } bat de { $cost } points le coup { $tempting }, qui serait pourtant le bon à la somme.
            }
       *[share] Moins de clapets ouverts, c’est toujours un score plus bas, quels qu’ils soient. Ici, { $best } prend { $bestShare } des manches, contre { $temptingShare } pour { $tempting }, qui serait pourtant le bon coup à la somme.
    }

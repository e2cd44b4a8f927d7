remark-review-of-nothing =
    .line-e7775b = Pas un tour à corriger. J’ai lu des tickets de bus plus longs.
    .line-e783c2 = Je ne peux pas noter une page blanche, si soignée soit-elle.
    .line-960824 = Aucun tour fini de votre part, aucun reproche de la mienne.
    .child-0b0a08 = Il n’y a encore rien à regarder.

remark-review-flawless =
    .line-1e15e8 = Deux relectures au stylo rouge, et il est encore plein.
    .line-a57aba = Pas un choix à changer. J’ai pourtant cherché.
    .line-cb7285 = Le meilleur choix à chaque fois. Je n’ai rien à faire ici.
    .line-ea5b2a = On dirait que c’est copié dans mes cahiers.
    .line-40ab62 = Approuvé sans réserve. Jamais vu ça, à la malterie.
    .child-eb1fd7 = Vous avez choisi le meilleur coup à chaque fois !

remark-review-hard-done-by =
    .line-2f5923 = Vous avez tout bien fait, et les dés ont fait le reste. Ça arrive.
    .line-ba8a72 = Sans faute, et sans récompense. Bienvenue dans ma vie.
    .line-818047 = Vous n’y êtes pour rien. J’ai relevé le nom des dés.
    .child-8e7263 = Vous avez tout bien fait. Les dés n’ont pas voulu aider.

remark-review-slips =
    .line-0c784a = Une miette par-ci par-là. Pas de quoi sortir la pelle.
    .line-6190ad = Il m’a fallu mes autres lunettes pour trouver à redire.
    .line-12f54a = Quelques centimes d’écart. Je ne vous retiendrai pas pour ça.
    .line-42e8f0 = Rien que des broutilles. Il faut être moi pour s’en soucier.
    .child-57fc3b = C’était presque parfait.

remark-review-one-lapse =
    .line-90b2ba =
        { $best ->
            [one-die] Une vraie maille perdue, manche { $round }. Il fallait un dé.
            [two-dice] Une vraie maille perdue, manche { $round }. Il fallait deux dés.
           *[tiles] Une vraie maille perdue, manche { $round }. Il fallait { $tiles }.
        }
    .line-c8bf6f = Cachez du pouce un coup de la manche { $round }, et c’est ravissant.
    .line-762b91 =
        { $best ->
            [one-die] Un seul vrai faux pas : la manche { $round } voulait un dé.
            [two-dice] Un seul vrai faux pas : la manche { $round } voulait deux dés.
           *[tiles] Un seul vrai faux pas : la manche { $round } voulait { $tiles }.
        }
    .line-dc29bc = Je n’ai fait la grimace qu’à la manche { $round }.
    .child-f4d6dd =
        { $best ->
            [one-die] Regardez la manche { $round }. Et si vous aviez pris un dé ?
            [two-dice] Regardez la manche { $round }. Et si vous aviez pris deux dés ?
           *[tiles] Regardez la manche { $round }. Et si vous aviez pris { $tiles } ?
        }

remark-review-dearest =
    .line-eb45b4 =
        { $best ->
            [one-die] Voyez surtout la manche { $round }. Il fallait un dé.
            [two-dice] Voyez surtout la manche { $round }. Il fallait deux dés.
           *[tiles] Voyez surtout la manche { $round }. Il fallait { $tiles }.
        }
    .line-bcc511 =
        { $best ->
            [one-die] La manche { $round } a coûté cher. Essayez-y un dé, pour voir.
            [two-dice] La manche { $round } a coûté cher. Essayez-y deux dés, pour voir.
           *[tiles] La manche { $round } a coûté cher. Essayez-y { $tiles }, pour voir.
        }
    .line-fde787 =
        { $best ->
            [one-die] Mon crayon s’arrête manche { $round } : il aurait pris un dé.
            [two-dice] Mon crayon s’arrête manche { $round } : il aurait pris deux dés.
           *[tiles] Mon crayon s’arrête manche { $round } : il aurait pris { $tiles }.
        }
    .line-02cbeb = Si cette partie était un bateau, je calfaterais la manche { $round }.
    .line-8b6796 = Commencez par la manche { $round }. Il y a des sous dans la doublure.
    .child-094133 =
        { $best ->
            [one-die] La manche { $round } était difficile. Essayez un dé, pour voir.
            [two-dice] La manche { $round } était difficile. Essayez deux dés, pour voir.
           *[tiles] La manche { $round } était difficile. Essayez { $tiles }, pour voir.
        }

remark-review-kind =
    .line-93dffd = Les dés étaient de votre côté. Ne leur demandez pas pourquoi.
    .line-ab27fa = Vous aviez le vent en poupe, et il n’y a pas de honte.
    .line-aa82e0 = Ces dés vous aimaient bien. Ne leur prêtez pas d’argent.
    .line-fefeb3 = Vous avez eu plus que votre part de chance, et je n’ai rien vu.
    .child-46bbf0 = Les dés ont été gentils avec vous, cette fois.

remark-review-unkind =
    .line-76d423 = Les dés étaient contre vous, j’en ai la preuve écrite.
    .line-dcd9e1 = Aux courses, on ouvrirait une enquête.
    .line-e24495 = Vous ramiez contre la marée. Les chiffres le disent.
    .child-c9bc9c = Les dés étaient grognons. Ce n’est pas votre faute.

remark-review-cruel-roll =
    .line-3125b8 = Ce { $roll }, à la manche { $round }, était déplacé.
    .line-35f3e2 = J’aurais deux mots à dire sur le { $roll } de la manche { $round }.
    .line-e66e2f = Manche { $round }, ils vous servent ce { $roll }. Je ne leur pardonne pas.
    .child-68ba35 = Ce { $roll } à la manche { $round }, ce n’était pas de chance.

remark-review-even =
    .line-6f32ba = La chance a été équitable. On l’en accuse si rarement.
    .line-ca9a2b = Les dés ont donné, les dés ont repris, et le compte y est presque.
    .line-020b29 = Ni grandes faveurs des dés, ni grandes rancunes.
    .line-96dba5 = Une chance moyenne, comme la plupart des chances.
    .child-9c1674 = Un peu de chance, un peu de malchance. Les dés sont comme ça.

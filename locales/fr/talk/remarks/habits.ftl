remark-broke-small-tiles =
    .line-49caa6 = Vous ne gaspillez plus vos petits clapets. Je remarque tout.
    .line-d84d03 = Vous gardez votre petite monnaie, à présent. C’est sage.

remark-broke-one-die-early =
    .line-339812 = Vous ne sautez plus sur le dé unique. C’est de la patience.
    .line-c13d1b = Voilà longtemps que vous n’avez pas pris un seul dé trop tôt.

remark-broke-two-dice-late =
    .line-bb2a53 = Vous savez quand poser le second dé. Certains, jamais.
    .line-856e2b = Fini, les deux dés quand un suffit. J’ai failli vous féliciter.

remark-broke-ignoring-target =
    .line-204c49 = Vous jouez contre mon score, maintenant. Je préférais avant.
    .line-173760 = Vous surveillez le score à battre. Qui vous a mis ça en tête ?

remark-broke-wrong-tiles =
    .line-443019 = Vous ne vous laissez plus de clapets gênants. Ça vous va bien.
    .line-05832a = Vous regardez ce qui va rester, à présent. Tout le secret est là.

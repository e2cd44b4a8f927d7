remark-digits-welcome =
    .line-423344 = On dit ce qu’on voit ? Ça m’a déjà valu des ennuis.
    .line-c26697 = Pas d’addition ? Quarante ans de métier pour rien.
    .line-408ea6 = On lit les chiffres à la file. Meena, la grande craie.
    .line-958cf0 = Un, deux et cinq font cent vingt-cinq. Comme chez le garagiste.

remark-my-long-number =
    .line-d03477 = { $score }. Je crois que c’est le numéro de Doreen.
    .line-eb9a8b = J’ai fait { $score }. En petites coupures, je vous prie.
    .anyone-8378ed = Lisez le mien lentement. Il y a une intrigue.
    .line-9828b0 = { $score } ! C’était mon numéro à la coopérative.
    .line-eed48f = À la paie, un nombre pareil demandait deux signatures.

remark-your-long-number =
    .anyone-f20015 = { $score }. Appelez, pour voir qui décroche.
    .anyone-c7ca9c = Ça ne paraît beaucoup qu’à cause de tous ces chiffres.
    .line-022a5f = Ils vous laissent { $score }. Si c’était un héritage…
    .line-9a783e = Respirez un bon coup avant de lire ce score.
    .line-5fdf6d = Oubliez { $score }. Si long soit-il, ce n’est qu’une manche.

remark-forced-welcome =
    .line-6b76f8 = Un seul dé à la fin, de gré ou de force. Ça évite d’hésiter.
    .line-704d32 = Le second dé rentre plus tôt, je vois. Règle de la maison.

remark-forced-die =
    .line-09e798 = Un dé, par ordre. C’est le rationnement, sans la queue.
    .anyone-b9823b = L’autre dé a été envoyé au lit. La règle, c’est la règle.
    .line-b44401 = Un seul dé, pas le choix. Je trouve ça reposant.
    .line-6df50a = Plus qu’un dé, et personne n’a été consulté.
    .line-2b8bc1 = La règle dit un dé, et le voilà qui fait l’important.

remark-take-back =
    .anyone-eb0a8b = Je n’ai rien vu. Je comptais mes mailles.
    .line-24fa0a = Détricotez, mon chou. Je le fais sans arrêt.
    .line-68a3a7 = Ce lancer n’a jamais eu lieu. Bosun en jurera.
    .anyone-bd6e08 = Effacé. C’est pour ça qu’on écrit à la craie.
    .anyone-9a7240 = Ils articulent mal, ces dés.
    .line-95438b = Si seulement on pouvait en faire autant d’une permanente.

remark-small-hours =
    .line-6f9132 = Minuit passé. Si l’agent frappe, c’est une veillée de prière.
    .line-69a397 = Pas sommeil ? Moi non plus. Les moutons ne tombent jamais juste.
    .line-dcc44b = À cette heure-ci, il n’y a que nous et les boulangers.
    .line-99b424 = Secouez tout bas, Meena nous croit dehors.

remark-early =
    .line-26c8a9 = Déjà là ? Les chaises sont encore sur les tables.
    .line-5d5844 = Des dés au petit déjeuner ! Vi devrait s’asseoir.
    .line-968cd2 = À cette heure-ci, c’est du thé dans le verre. Officiellement.
    .line-ae402f = Il n’y a debout que vous et les pêcheurs de coques.

remark-morning =
    .anyone-945be6 = Bonjour. Attention au sol, Meena vient de le laver.
    .line-d5eaf2 = Une partie le matin, ça cale. Du porridge, avec du suspense.
    .line-bf096e = Il n’est pas midi : ce sherry est purement décoratif.
    .line-191f0e = Pour Vi, je suis à la bibliothèque ce matin. Il y a un livre, ici.
    .line-636991 = Debout depuis cinq heures, j’en suis presque à l’heure du thé.
    .child-8a100c = Bonjour ! Vous m’avez gardé une tartine ?

remark-midday =
    .line-9171df = C’est votre pause déjeuner ? Alors les chips sont un légume.
    .line-a5a41f = Midi. À la malterie, en quarante minutes, je casais deux parties.
    .line-6da745 = Si vous pensez déjeuner, la tourte gagne à être regardée.
    .line-e1aa38 = À quoi d’autre servirait le milieu de la journée ?

remark-afternoon =
    .line-9f462a = Bon après-midi. C’était ça ou le billard à la télévision.
    .anyone-0cd524 = J’aime la Barge l’après-midi. On entend le chien penser.
    .line-f90e94 = Songez aux malheureux qui travaillent, cet après-midi.
    .line-313957 = Il faut bien quelqu’un pour mener l’après-midi jusqu’au thé.
    .line-affbb7 = L’après-midi, les femmes de mon âge ont la sieste. Moi, je vous ai.
    .child-d2698e = L’après-midi, c’est juste le moment pour une partie !

remark-evening =
    .line-371064 = Bonsoir. La journée peut commencer.
    .line-00a3d2 = Bonsoir, mon chou. Il n’y a rien à la télévision, j’ai vérifié.
    .line-6dfbb7 = Vous avez dîné ? On ne lance pas les dés le ventre vide.
    .line-5dd402 = Ce soir, c’est fléchettes. Baissez la tête.
    .line-da8542 = Une soirée, une boîte et quelqu’un qui m’écoute. Je suis comblée.
    .line-a4716e = C’est le soir que la Barge flotte, quand elle flotte.
    .child-445402 = Bonsoir ! Les dés ne sont pas fatigués du tout.

remark-late =
    .line-2e8cc1 = À cette heure, j’ai d’ordinaire raconté deux fois la même histoire.
    .line-fec532 = Dix heures passées. Vi est au lit depuis une heure, à avoir raison.
    .line-4c3530 = Nous avons le temps avant minuit, si personne ne réfléchit.
    .line-310fa2 = Un dernier pour la route. Le mien a six faces.
    .line-f44777 = On va sonner la fermeture. J’y ai toujours vu une suggestion.

remark-monday =
    .line-f07d3e = Le lundi, c’était lessive. Je n’en ai aucune nostalgie.
    .line-0bb118 = Le lundi, il ne vient que les gens sérieux.

remark-friday =
    .line-7a50ec = Vendredi. J’ai encore envie de mettre la paie sous enveloppe.
    .line-0f9a8d = C’est vendredi, tout aura un petit goût de poisson.

remark-saturday =
    .line-0ffcba = Samedi, les plaisanciers sont là. Écoutez-moi ces pantalons.
    .line-4ff813 = Je me suis fait coiffer pour samedi. Vous pouvez le remarquer.

remark-sunday =
    .line-62ea9a = Des dés un dimanche. Vi prie pour nous, nommément.
    .line-688a7f = C’est le jour du repos, je resterai donc assise.

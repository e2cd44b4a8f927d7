language-setting = Langue
language-of-system = Celle du système
settings-unsaved = Ces réglages s’appliquent, mais n’ont pas pu être enregistrés.

settings-group-screen = Écran
settings-group-sound = Rythme et son
settings-group-game = Votre jeu
settings-group-help = Aide à la table

settings-big-and-plain = Grand et net
settings-big-and-plain-detail = Les plus gros clapets, en noir et blanc.
settings-zoom = Zoom
settings-theme = Thème
settings-theme-system = Système
settings-theme-day = Jour
settings-theme-evening = Soir

settings-pace = Rythme
settings-pace-relaxed = Calme
settings-pace-brisk = Vif
settings-pace-instant = Immédiat
settings-talk = Marge parle
settings-talk-talkative = Souvent
settings-talk-talkative-detail = Elle a un mot pour presque tout.
settings-talk-quiet = Peu
settings-talk-quiet-detail = Bonjour, au revoir, et boîte fermée.
settings-talk-silent = Jamais
settings-talk-silent-detail = Elle ne parle que si vous la touchez.
settings-volume = Volume
settings-mute = Couper le son

settings-little-box = La petite boîte
settings-little-box-detail = Six clapets en Solo et contre Marge.
settings-own-sums = Calculer soi-même
settings-own-sums-detail = Ni totaux, ni chances, ni raccourcis.
settings-lift-only-move = Choisir pour moi le seul coup possible
settings-shut-when-exact = Fermer dès que le compte est bon

settings-dim-tiles = Griser les clapets inutilisables
settings-odds = Chances en direct
settings-odds-detail = Vos chances, à côté de la boîte.
settings-tutor = Tuteur
settings-tutor-detail = Un second regard avant une erreur.
settings-help-counts = Avec un conseil, les chances ou le tuteur, une partie ne vaut ni record ni récompense d’adresse.
settings-show-tips = Revoir les explications du début
settings-tips-coming = Les explications s’afficheront à la table.

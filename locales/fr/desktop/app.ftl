-app-name = Shut the Box

about-title = À propos de { -app-name }
about-terms = Logiciel libre sous licence MIT. Il fonctionne hors ligne, sans compte ni télémétrie.
about-credits = Créé par les auteurs de { -app-name }, avec Electron, Lit et SQLite. Les polices sont Fraunces et Caveat. Leurs licences figurent dans THIRD-PARTY-LICENSES.md, parmi les fichiers de l’application.
about-translations = Les traductions ont été faites par un modèle de langage (IA). Pour en corriger une, modifiez son fichier sous locales/ dans le code source du jeu ; docs/contributing/content.md explique comment.
about-close = Fermer

quit-unsaved = Certains de vos coups ne sont pas enregistrés.
quit-unsaved-detail = Ils seront perdus si vous quittez maintenant. Le message en haut de la fenêtre dit pourquoi.
quit-stay = Continuer à jouer
quit-anyway = Quitter quand même

control-home = Accueil
control-back = Retour
control-close = Fermer
control-ok = OK
control-cancel = Annuler
control-settings = Réglages
control-review = Analyse
control-roll-one = Lancer un dé
control-roll-two = Lancer deux dés
control-shut = Fermer
control-announcements = Annonces

copying-done = Copié.
copying-failed = La copie a échoué.
sound-muted = Son coupé.
sound-unmuted = Son rétabli.

sound-unmute = Rétablir le son

file-title-rounds = Exporter les manches
file-title-workbook = Enregistrer un classeur
file-title-backup = Sauvegarder
file-title-picture = Enregistrer une image
file-title-import = Importer une sauvegarde

file-kind-rounds = Feuille de calcul (CSV)
file-kind-workbook = Classeur Excel
file-kind-backup = Sauvegarde { -app-name }
file-kind-picture = Image PNG
file-kind-any = Tous les fichiers

file-name-rounds = shut-the-box-manches-{ $date }
file-name-backup = shut-the-box-sauvegarde-{ $date }
file-name-picture = shut-the-box-annee-{ $date }

file-exists = Un fichier nommé « { $name } » existe déjà. Voulez-vous le remplacer ?
file-keep = Annuler
file-replace = Remplacer

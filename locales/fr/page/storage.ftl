storage-refused = Vos derniers coups ne peuvent pas être enregistrés.
storage-unsaved = Vos derniers coups ne sont pas encore enregistrés.
storage-cannot-save = Impossible d’enregistrer les parties et les réglages.
storage-cannot-back-up = Vos parties sont enregistrées, mais la copie de sauvegarde est impossible.
storage-play-on = Vous pouvez continuer à jouer.
storage-try-again = Réessayer

work-export = Export de vos manches
work-back-up = Sauvegarde de vos parties
work-import = Import d’une sauvegarde
work-erase = Effacement de vos statistiques
work-join = Nouveau décompte des parties
work-upgrade = Mise à jour de vos statistiques
work-recover = Vérification de votre historique
work-stage-checking = Vérification du fichier…
work-stage-backing-up = Sauvegarde en cours…
work-stage-importing = Relecture et fusion des parties…
work-stage-exporting = Écriture des manches…
work-stage-erasing = Effacement…
work-stage-upgrading = Mise à jour des parties…
work-stage-salvaging = Lecture des restes d’un fichier endommagé…
work-stage-rebuilding = Nouveau décompte de toutes les parties…
work-progress = Progression
work-cancel = Annuler
work-safe-to-quit = Vous pouvez quitter sans risque. L’opération reprendra la prochaine fois.

work-export-done = Manches exportées
work-export-failed = Rien n’a été exporté
work-back-up-done = Sauvegarde faite
work-back-up-failed = Aucune sauvegarde n’a été faite
work-import-done = Sauvegarde importée
work-import-failed = Rien n’a été importé
work-erase-done = Statistiques effacées
work-erase-failed = Rien n’a été effacé
work-join-done = Parties recomptées
work-join-failed = Rien n’a été modifié
work-erase-undo = Pour les retrouver, restaurez la sauvegarde d’avant l’effacement, sous Vos données.
work-join-undo = Aucune partie n’a été modifiée : vous pouvez revenir en arrière.
export-rows =
    { $rows ->
        [one] { $rows } ligne, pour la seule boîte jouée, a été écrite dans ce fichier : { $path }
       *[other] { $rows } lignes, une par boîte jouée, ont été écrites dans ce fichier : { $path }
    }
export-sheets = Une feuille contient { $rows } lignes : elles sont donc sur { $sheets } feuilles, les plus anciennes d’abord.
export-decimals = Ses décimales ont un point, qu’un tableur de votre région peut prendre pour du texte. Dans ce cas, enregistrez plutôt un classeur.
backup-place = Toutes les parties sont dans { $path }.
backup-checked =
    { $games ->
        [one] La sauvegarde a été relue, et contient { $games } partie.
       *[other] La sauvegarde a été relue, et contient { $games } parties.
    }
import-added =
    { $games ->
        [one] { $games } partie était nouvelle.
       *[other] { $games } parties étaient nouvelles.
    }
import-puzzle-boxes =
    { $boxes ->
        [one] { $boxes } boîte de l’énigme a été ajoutée ou mise à jour.
       *[other] { $boxes } boîtes de l’énigme ont été ajoutées ou mises à jour.
    }
import-unchanged =
    { $games ->
        [one] { $games } partie était déjà là.
       *[other] { $games } parties étaient déjà là.
    }
import-advanced =
    { $games ->
        [one] { $games } partie était plus avancée dans la sauvegarde, et a été complétée ici.
       *[other] { $games } parties étaient plus avancées dans la sauvegarde, et ont été complétées ici.
    }
import-diverged =
    { $games ->
        [one] { $games } partie s’est déroulée autrement dans la sauvegarde. Votre version compte toujours, et l’autre est dans l’historique, rayée.
       *[other] { $games } parties se sont déroulées autrement dans la sauvegarde. Vos versions comptent toujours, et les autres sont dans l’historique, rayées.
    }
import-replaced =
    { $games ->
        [one] { $games } partie s’est déroulée autrement dans la sauvegarde, où elle est allée plus loin ou a été jouée d’abord. Cette version compte désormais, et la vôtre est dans l’historique, rayée.
       *[other] { $games } parties se sont déroulées autrement dans la sauvegarde, où elles sont allées plus loin ou ont été jouées d’abord. Ces versions comptent désormais, et les vôtres sont dans l’historique, rayées.
    }
import-unreadable =
    { $games ->
        [one] { $games } partie était illisible.
       *[other] { $games } parties étaient illisibles.
    }
import-doubt-damaged = Le fichier est endommagé. Toutes ses parties intactes ont été reprises.
import-doubt-no-log = Ce fichier est une simple copie, pas une sauvegarde. Si l’application tournait lors de la copie, ses dernières parties sont dans le fichier en -wal : placez-le à côté, et importez de nouveau.

backup-name =
    { $reason ->
        [current] { $when }, tenue à jour
        [before-upgrade] { $when }, avant une mise à jour
        [before-import] { $when }, avant un import
        [before-erase] { $when }, avant l’effacement
        [damaged] { $when }, mise de côté lors d’une réparation
       *[daily] { $when }, quotidienne
    }
restore-heading = Restaurer cette sauvegarde ?
restore-body = Ses parties s’ajouteront aux vôtres, y compris celles que vous avez effacées depuis. Aucune n’est retirée.
restore-yes = Restaurer
restore-no = Pas maintenant

data-moving-heading = Sauvegarder et transférer
data-moving-text = Une sauvegarde est un seul fichier, avec toutes les parties. L’import fusionne : les historiques de deux ordinateurs se combinent, et rien n’est perdu ici.
data-back-up = Sauvegarder…
data-import = Importer une sauvegarde…
data-spreadsheet-heading = Tableur
data-spreadsheet-text = Une ligne par manche : dans un classeur (.xlsx) pour Excel ou LibreOffice, ou en simple CSV.
data-workbook = Enregistrer un classeur…
data-export = Exporter les manches…
data-folder-heading = Sur cet ordinateur
data-folder-text = Rien n’en sort. Vos parties sont dans { $path }.
data-folder-show = Afficher le dossier des données
data-folder-not-shown-heading = Impossible d’afficher le dossier
data-folder-not-shown-body = Aucun gestionnaire de fichiers ne l’a ouvert. Son chemin figure sur cette page.
data-afresh-heading = Repartir de zéro
data-afresh-text = Effacez toutes les parties. Une sauvegarde est faite d’abord.
data-erase = Effacer toutes les statistiques…
data-backups-heading = Sauvegardes automatiques
data-backups-text = L’une reçoit chaque partie dès sa fin, et une autre est faite chaque jour où vous jouez. Elles sont sur le même disque que vos parties : gardez-en une à vous ailleurs.
data-backups-made = Date
data-backups-games = Parties
data-backups-action = Action
data-backups-uncounted = Inconnu
data-backups-restore = Restaurer

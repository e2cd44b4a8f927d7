giving-up-title = Shut the Box doit se fermer
giving-up-advice = Vos parties enregistrées sont intactes. Si cela se reproduit, réinstallez l’application.
giving-up-log = Le journal se trouve ici : { $path }

-app-name = Shut the Box

## The About box

about-title = About { -app-name }
about-terms = Free software under the MIT licence. It works offline, with no account and no telemetry.
about-credits = Made by the { -app-name } authors, with Electron, Lit and SQLite. The fonts are Fraunces and Caveat. Their licences are in THIRD-PARTY-LICENSES.md, among the app’s files.
# The folder and the file keep their names.
about-translations = The translations were made by an AI language model. To correct one, edit its file under locales/ in the game’s source code, where docs/contributing/content.md says how.
# A button.
about-close = Close

## Asked on closing the window while moves could not be saved

quit-unsaved = Some of your moves are not saved.
quit-unsaved-detail = They will be lost if you quit now. The message at the top of the window says why.
# A button.
quit-stay = Keep Playing
# A button.
quit-anyway = Quit Anyway

### The system's error box, when the app cannot start or go on.
### The English is also built into the app, for when no catalogue can be read, so it uses no terms.

giving-up-title = Shut the Box has to close
# Follows the technical cause, which is in English.
giving-up-advice = Your saved games are safe. If this happens again, install the app afresh.
#   $path  of the file that errors are written to
giving-up-log = The log is { $path }

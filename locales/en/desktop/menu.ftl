### The menu bar. Follow your language's custom for capitals in menus.

## The menus' titles. On Windows and Linux, Alt and the letter after the & opens the menu.
## Give each of the four a different letter, without an accent. macOS shows no &.

menu-title-game = &Game
menu-title-edit = &Edit
menu-title-view = &View
menu-title-help = &Help

## The game's own commands. Call each what the page calls it. An ellipsis means that a dialog follows.

menu-command-new-solo = New Solo Game
menu-command-new-match = New Match Against Marge
menu-command-cup = Estuary Cup
menu-command-more-ways = More Ways to Play
# Saves the rounds played as an Excel file.
menu-command-export-workbook = Save a Workbook…
# Saves the rounds played as a CSV file.
menu-command-export-rounds = Export Rounds…
# A verb: makes a backup.
menu-command-back-up = Back Up…
menu-command-import-backup = Import a Backup…
menu-command-roll-two = Roll Two Dice
menu-command-roll-one = Roll One Die
# Undoes the last move.
menu-command-take-back = Take Back
menu-command-hint = Hint
# A switch: shows the chances while you play.
menu-command-odds = Live Odds
# Shows that the dice were fixed before the game began.
menu-command-seal = Check the Seal…
# A switch.
menu-command-mute = Mute
# The first screen.
menu-command-home = Home
menu-command-statistics = Statistics
# A noun: the screen of exercises.
menu-command-practice = Practice
menu-command-puzzle = Puzzle
# The calendar of daily boxes.
menu-command-calendar = Calendar
menu-command-settings = Settings…
menu-command-zoom-in = Zoom In
menu-command-zoom-out = Zoom Out
menu-command-zoom-reset = Actual Size
# A switch: large tiles and no ornament.
menu-command-big-and-plain = Big and Plain Table
# The rules and the keys.
menu-command-help = How to Play
menu-about = About { -app-name }

## Items that every app has. Use the system's own words for them.

menu-role-undo = Undo
menu-role-redo = Redo
menu-role-cut = Cut
menu-role-copy = Copy
menu-role-paste = Paste
menu-role-delete = Delete
menu-role-selectAll = Select All
menu-role-togglefullscreen = Toggle Full Screen
menu-role-toggleDevTools = Toggle Developer Tools
menu-quit-linux = Quit
menu-quit-windows = Exit

## Only on macOS. Use Apple's words for them.

menu-quit-mac = Quit { -app-name }
menu-role-services = Services
menu-role-hide = Hide { -app-name }
menu-role-hideOthers = Hide Others
menu-role-unhide = Show All
menu-role-close = Close Window
menu-role-pasteAndMatchStyle = Paste and Match Style
menu-substitutions = Substitutions
menu-role-showSubstitutions = Show Substitutions
menu-role-toggleSmartQuotes = Smart Quotes
menu-role-toggleSmartDashes = Smart Dashes
menu-role-toggleTextReplacement = Text Replacement
menu-speech = Speech
menu-role-startSpeaking = Start Speaking
menu-role-stopSpeaking = Stop Speaking
menu-role-windowMenu = Window
menu-role-minimize = Minimize
# In the Window menu: makes the window fill the screen.
menu-role-zoom = Zoom
menu-role-front = Bring All to Front

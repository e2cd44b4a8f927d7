### The system's dialogs for saving and opening files.

## Their titles

file-title-rounds = Export rounds
file-title-workbook = Save a workbook
file-title-backup = Back up
file-title-picture = Save a picture
file-title-import = Import a backup

## The kinds of file, in a dialog's filter

file-kind-rounds = Spreadsheet (CSV)
file-kind-workbook = Excel workbook
file-kind-backup = { -app-name } backup
file-kind-picture = PNG image
file-kind-any = All files

## Suggested names, without their extensions. Use only letters, digits and hyphens.
## $date is like 2026-03-05, except for the picture of a year, where it is like 2026.

file-name-rounds = shut-the-box-rounds-{ $date }
file-name-backup = shut-the-box-backup-{ $date }
file-name-picture = shut-the-box-year-{ $date }

## Before a file is overwritten

file-exists = A file named “{ $name }” already exists. Do you want to replace it?
# A button.
file-keep = Cancel
# A button.
file-replace = Replace

language-setting = Language
# The first choice in the list of languages.
language-of-system = Same as the system

### How figures are put into words. The region gives their separators, so $value comes ready-made.

# If your language puts a space before the sign, use a no-break space, here and in the next two.
format-percent = { $value }%
# A chance too small to round: "under 1%". It stands alone, and in sentences where a percentage would.
format-percent-under = under { $value }%
# A chance that is all but certain: "over 99%".
format-percent-over = over { $value }%
# A place in a ranking, standing alone in a table: 1st, 2nd. It chooses by your language's
# ordinal categories, not its plurals: French has [one] and [other], German and Spanish only [other].
format-ordinal =
    { $place ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
# When a game was played: "5 Mar 2026, 14:30".
format-day-and-time = { $day }, { $time }

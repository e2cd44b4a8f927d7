format-percent = { $value } %
format-percent-under = moins de { $value } %
format-percent-over = plus de { $value } %
format-ordinal =
    { $place ->
        [one] { $place }er
       *[other] { $place }e
    }
format-day-and-time = { $day }, { $time }

format-percent = { $value } %
format-percent-under = moins de { $value } %
format-percent-over = plus de { $value } %
format-ordinal = n° { $place }
format-day-and-time = { $day }, { $time }

format-percent = { $value } %
format-percent-under = menos de { $value } %
format-percent-over = más de { $value } %
format-ordinal = { $place }.º
format-day-and-time = { $day }, { $time }

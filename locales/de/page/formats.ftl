format-percent = { $value } %
format-percent-under = unter { $value } %
format-percent-over = über { $value } %
format-ordinal = { $place }.
format-day-and-time = { $day }, { $time }

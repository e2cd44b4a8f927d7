period-all = Desde siempre
period-recent =
    { $days ->
        [1] Hoy
       *[other] Últimos { $days } días
    }
period-this-month = Este mes
period-last-month = El mes pasado

period-dialog-offer = Un mes o fechas…
period-dialog-heading = Elige un periodo
period-dialog-month = Un mes
period-dialog-dates = O las fechas que quieras
period-dialog-pick-first = Elige el primer día, y luego el último.
period-dialog-pick-last = Ahora elige el último día.
period-dialog-picked =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
period-dialog-show = Mostrar

period-calendar-earlier = Mes anterior
period-calendar-later = Mes siguiente
period-calendar-month = Mes del calendario
period-calendar-year = Año del calendario

period-change-same =
    { $earlier ->
        [yesterday] Igual que ayer
        [day] Igual que el día anterior
        [month] Igual que en { $month }
        [year] Igual que en { $year }
       *[days] Igual que en los { $days } días previos
    }
period-change-better =
    { $earlier ->
        [yesterday] Mejor que ayer ({ $was })
        [day] Mejor que el día anterior ({ $was })
        [month] Mejor que en { $month } ({ $was })
        [year] Mejor que en { $year } ({ $was })
       *[days] Mejor que en los { $days } días previos ({ $was })
    }
period-change-worse =
    { $earlier ->
        [yesterday] Peor que ayer ({ $was })
        [day] Peor que el día anterior ({ $was })
        [month] Peor que en { $month } ({ $was })
        [year] Peor que en { $year } ({ $was })
       *[days] Peor que en los { $days } días previos ({ $was })
    }
period-change-up =
    { $earlier ->
        [yesterday] Más que ayer ({ $was })
        [day] Más que el día anterior ({ $was })
        [month] Más que en { $month } ({ $was })
        [year] Más que en { $year } ({ $was })
       *[days] Más que en los { $days } días previos ({ $was })
    }
period-change-down =
    { $earlier ->
        [yesterday] Menos que ayer ({ $was })
        [day] Menos que el día anterior ({ $was })
        [month] Menos que en { $month } ({ $was })
        [year] Menos que en { $year } ({ $was })
       *[days] Menos que en los { $days } días previos ({ $was })
    }
period-change-won-up =
    { $earlier ->
        [yesterday] Más que ayer ({ $was } de victorias)
        [day] Más que el día anterior ({ $was } de victorias)
        [month] Más que en { $month } ({ $was } de victorias)
        [year] Más que en { $year } ({ $was } de victorias)
       *[days] Más que en los { $days } días previos ({ $was } de victorias)
    }
period-change-won-down =
    { $earlier ->
        [yesterday] Menos que ayer ({ $was } de victorias)
        [day] Menos que el día anterior ({ $was } de victorias)
        [month] Menos que en { $month } ({ $was } de victorias)
        [year] Menos que en { $year } ({ $was } de victorias)
       *[days] Menos que en los { $days } días previos ({ $was } de victorias)
    }
period-change-par-up =
    { $earlier ->
        [yesterday] Más que ayer ({ $was } al par o mejor)
        [day] Más que el día anterior ({ $was } al par o mejor)
        [month] Más que en { $month } ({ $was } al par o mejor)
        [year] Más que en { $year } ({ $was } al par o mejor)
       *[days] Más que en los { $days } días previos ({ $was } al par o mejor)
    }
period-change-par-down =
    { $earlier ->
        [yesterday] Menos que ayer ({ $was } al par o mejor)
        [day] Menos que el día anterior ({ $was } al par o mejor)
        [month] Menos que en { $month } ({ $was } al par o mejor)
        [year] Menos que en { $year } ({ $was } al par o mejor)
       *[days] Menos que en los { $days } días previos ({ $was } al par o mejor)
    }

period-scored-better =
    { $earlier ->
        [yesterday] Te fue mejor que ayer.
        [day] Te fue mejor que el día anterior.
        [month] Te fue mejor que en { $month }.
        [year] Te fue mejor que en { $year }.
       *[days] Te fue mejor que en los { $days } días previos.
    }
period-scored-worse =
    { $earlier ->
        [yesterday] Te fue peor que ayer.
        [day] Te fue peor que el día anterior.
        [month] Te fue peor que en { $month }.
        [year] Te fue peor que en { $year }.
       *[days] Te fue peor que en los { $days } días previos.
    }
period-scored-steady =
    { $earlier ->
        [yesterday] Te fue más o menos igual que ayer.
        [day] Te fue más o menos igual que el día anterior.
        [month] Te fue más o menos igual que en { $month }.
        [year] Te fue más o menos igual que en { $year }.
       *[days] Te fue más o menos igual que en los { $days } días previos.
    }
period-scored-detail =
    { $isSteady ->
        [yes] Tu promedio fue de { $now } por ronda, frente a { $before } entonces, lo que puede ser pura suerte.
       *[no] Tu promedio fue de { $now } por ronda, frente a { $before } entonces. Cuanto menos, mejor.
    }

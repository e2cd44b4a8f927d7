chart-you = Tú
chart-perfect = Juego perfecto
chart-rounds = Rondas
chart-show-tapped = Ver en Historial
chart-as-table = Ver como tabla
chart-as-table-which = : { $label }

chart-span-column =
    { $span ->
        [day] Día
        [week] Semana
        [month] Mes
       *[quarter] Trimestre
    }
chart-span-legend =
    { $span ->
        [day] Tú, por día
        [week] Tú, por semana
        [month] Tú, por mes
       *[quarter] Tú, por trimestre
    }
chart-week = Semana del { $day }
chart-quarter = Trimestre desde { $month }
chart-average-heading = Evolución de tu promedio
chart-average-label =
    { $span ->
        [day] Promedio de puntos por día
        [week] Promedio de puntos por semana
        [month] Promedio de puntos por mes
       *[quarter] Promedio de puntos por trimestre
    }
chart-average-count = Rondas
chart-average-value = Promedio
chart-average-tip =
    { $count ->
        [one] { $value }, en { $count } ronda
       *[other] { $value }, en { $count } rondas
    }
chart-accuracy-heading = Evolución de tu precisión
chart-accuracy-label =
    { $span ->
        [day] Precisión por día
        [week] Precisión por semana
        [month] Precisión por mes
       *[quarter] Precisión por trimestre
    }
chart-accuracy-count = Decisiones
chart-accuracy-value = Precisión
chart-accuracy-tip =
    { $count ->
        [one] { $value }, en { $count } decisión
       *[other] { $value }, en { $count } decisiones
    }
chart-sums-heading = Aciertos a la primera, con el paso de los días
chart-sums-label =
    { $span ->
        [day] Sumas acertadas a la primera, por día
        [week] Sumas acertadas a la primera, por semana
        [month] Sumas acertadas a la primera, por mes
       *[quarter] Sumas acertadas a la primera, por trimestre
    }
chart-sums-count = Sumas
chart-sums-value = A la primera
chart-sums-tip =
    { $count ->
        [one] { $value }, de { $count } suma
       *[other] { $value }, de { $count } sumas
    }

chart-scores-heading = Cómo acabaron tus rondas
chart-scores-label = Porcentaje de rondas que acaban con cada puntuación
chart-scores-axis = Puntos
chart-scores-bar = Puntos: { $value }
chart-standing-heading = Fichas que quedan en pie
chart-standing-label = Porcentaje de rondas que acaban con cada ficha en pie
chart-standing-axis = Ficha
chart-standing-bar = Ficha { $value }
chart-stuck-heading = La tirada que acaba con tus rondas
chart-stuck-label = Porcentaje de rondas que acaban con cada tirada
chart-stuck-axis = Tirada
chart-stuck-bar = Sin jugada con un { $value }
chart-share-tip =
    Tú: { $own } ({ $rounds })
    Juego perfecto: { $perfect }

chart-days-heading = Cuándo jugaste
chart-days-note = A más color, más rondas. Elige un día para verlas.
chart-days-year = Año
chart-days-recent = Últimos 365 días
chart-days-label = Rondas jugadas cada día
chart-days-tip =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }

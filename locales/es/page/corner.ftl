corner-title = Tu rincón

corner-card-form = Nivel
corner-card-tales = Historias de Marge
corner-card-practice = Práctica
corner-card-course = El cursillo

corner-mats-earned = Tienes { $earned } de { $all }
corner-form-unasked = Mira qué tal vas
corner-form-provisional = { $title }, por ahora
corner-tales-heard =
    { $tales ->
        [one] { $tales } escuchada
       *[other] { $tales } escuchadas
    }
corner-practice-own = Otro intento con tus jugadas difíciles
corner-practice-made-up = Cinco jugadas difíciles para probar
corner-course-unbegun = Cinco ideas para rozar la perfección
corner-course-learnt = { $learnt } de { $ideas } ideas aprendidas

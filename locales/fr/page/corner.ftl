corner-title = Votre coin

corner-card-form = Forme
corner-card-tales = Les récits de Marge
corner-card-practice = Entraînement
corner-card-course = Le petit cours

corner-mats-earned =
    { $earned ->
        [one] { $earned } gagné sur { $all }
       *[other] { $earned } gagnés sur { $all }
    }
corner-form-unasked = Voyez où vous en êtes
corner-form-provisional = { $title }, pour l’instant
corner-tales-heard =
    { $tales ->
        [one] { $tales } entendu
       *[other] { $tales } entendus
    }
corner-practice-own = Rejouez vos coups difficiles
corner-practice-made-up = Cinq coups difficiles à tenter
corner-course-unbegun = Cinq idées pour friser la perfection
corner-course-learnt =
    { $learnt ->
        [one] { $learnt } idée apprise sur { $ideas }
       *[other] { $learnt } idées apprises sur { $ideas }
    }

corner-title = Deine Ecke

corner-card-form = Form
corner-card-tales = Marges Geschichten
corner-card-practice = Training
corner-card-course = Der Schnellkurs

corner-mats-earned = { $earned } von { $all } verdient
corner-form-unasked = Schau, wie weit du schon bist
corner-form-provisional = { $title }, vorläufig
corner-tales-heard = { $tales } gehört
corner-practice-own = Deine kniffligen Züge, noch einmal
corner-practice-made-up = Fünf knifflige Züge zum Üben
corner-course-unbegun = Fünf Ideen für fast perfektes Spiel
corner-course-learnt = { $learnt } von { $ideas } Ideen gelernt

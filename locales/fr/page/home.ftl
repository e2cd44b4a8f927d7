home-motto-roll = Lancez les dés.
home-motto-shut = Fermez les clapets.
home-motto-win = Le plus bas gagne.

home-showcase = La boîte, avec le 4 et le 7 fermés pour un lancer de 11.
home-showcase-little = La petite boîte, avec le 2 et le 5 fermés pour un lancer de 7.

home-solo = Solo
home-solo-detail = Cinq manches
home-marge = Contre Marge
home-marge-detail = Course à trois
home-marge-easy-detail = Elle vous ménage
home-friends = Entre amis
home-friends-detail = Sur cet écran
home-puzzle = Énigme
home-puzzle-detail = Trois par jour
home-more-ways = Variantes
home-daily = Boîte du jour
home-daily-detail = Les mêmes dés pour tous
home-daily-spent = À demain

home-daily-unplayed = À jouer
home-daily-open = En cours
home-daily-scored = Votre score : { $total }
home-daily-streak =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }

home-resume-solo = Reprendre la partie
home-resume-match = Reprendre le match
home-resume-friends = Reprendre entre amis
home-resume-daily = Finir la boîte du jour
home-challenge = Relever le défi
home-resume-detail = Manche { $round } · { $game }

home-elsewhere = Ailleurs
home-statistics = Statistiques
home-help = Comment jouer
home-corner-news = Du nouveau

home-record = Matchs gagnés
home-record-easy = Amicaux gagnés
home-record-you = Vous
home-record-marge = Marge
home-games-played =
    { $games ->
        [one] { $games } partie jouée
       *[other] { $games } parties jouées
    }

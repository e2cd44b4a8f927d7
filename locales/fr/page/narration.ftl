narration-round = Manche { $round }
narration-round-of = Manche { $round } sur { $rounds }

narration-turn =
    { $who ->
        [you] À vous de jouer.
       *[other] À { $name } de jouer.
    }
narration-roll-one =
    { $who ->
        [you] Vous lancez un dé : { $face }.
       *[other] { $name } lance un dé : { $face }.
    }
narration-roll-two =
    { $who ->
        [you] Vous faites { $first } et { $second } : { $roll }.
       *[other] { $name } fait { $first } et { $second } : { $roll }.
    }
narration-roll-is = Le lancer fait { $roll }.
narration-shut =
    { $who ->
        [you] Vous fermez { $tiles }.
       *[other] { $name } ferme { $tiles }.
    }
narration-open =
    { $count ->
        [one] Ouvert : { $tiles }.
       *[other] Ouverts : { $tiles }.
    }
narration-one-die-or-two = Un dé ou deux ?
narration-one-die-only = Un seul dé.
narration-box-shut =
    { $who ->
        [you] Vous fermez la boîte, et marquez 0 !
       *[other] { $name } ferme la boîte, et marque 0 !
    }
narration-stuck =
    { $who ->
        [you] Impossible de faire { $roll }. Vous marquez { $score }.
       *[other] Impossible de faire { $roll }. { $name } marque { $score }.
    }

round-leader = { $name } mène.
round-leaders =
    { $count ->
        [2] { $names } sont en tête.
       *[other] { $count } personnes sont en tête.
    }
round-all-lead = Tout le monde est à égalité.
round-one-out = { $name } sort, avec { $total }.
round-several-out =
    { $count ->
        [2] { $names } sortent.
       *[other] { $count } personnes sortent.
    }
round-all-out = Les dernières personnes en lice sortent ensemble.
round-still-in = Encore { $count } en lice.
round-all-tied = Égalité à { $score } : la manche { $round } ne compte pour personne.
round-some-tied =
    { $count ->
        [2] { $names } sont à égalité à { $score } : personne ne prend la manche { $round }.
       *[other] { $count } personnes sont à égalité à { $score } : personne ne prend la manche { $round }.
    }
round-taken-outright = { $name } prend la manche { $round } d’office.
round-taken-with = { $name } prend la manche { $round } avec { $score }.
round-taken =
    { $who ->
        [you] Vous prenez la manche { $round }, { $score } à { $other }.
       *[other] { $name } prend la manche { $round }, { $score } à { $other }.
    }

standing-tally = { $name } { $tally }
standing-tally-out = { $name } { $tally } (hors jeu)
standing-totals = Totaux : { $tallies }.
standing-rounds-won = Manches gagnées : { $tallies }.
standing-alone = Votre total est de { $total }.

duel-rival = En face
duel-rival-shut =
    { $who ->
        [rival] Votre adversaire a fermé la boîte.
       *[other] { $name } a fermé la boîte.
    }
duel-rival-scored =
    { $who ->
        [rival] Votre adversaire a fait { $score }.
       *[other] { $name } a fait { $score }.
    }
duel-ahead = Vous menez, { $total } à { $theirs }.
duel-level = Vous êtes à égalité, à { $total }.
duel-behind =
    { $who ->
        [rival] Votre adversaire mène, { $theirs } à { $total }.
       *[other] { $name } mène, { $theirs } à { $total }.
    }

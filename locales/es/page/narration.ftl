narration-round = Ronda { $round }
narration-round-of = Ronda { $round } de { $rounds }

narration-turn =
    { $who ->
        [you] Te toca.
       *[other] Le toca a { $name }.
    }
narration-roll-one =
    { $who ->
        [you] Tiras un dado: { $face }.
       *[other] { $name } tira un dado: { $face }.
    }
narration-roll-two =
    { $who ->
        [you] Sacas { $first } y { $second }: { $roll }.
       *[other] { $name } saca { $first } y { $second }: { $roll }.
    }
narration-roll-is = La tirada es { $roll }.
narration-shut =
    { $who ->
        [you] Bajas { $tiles }.
       *[other] { $name } baja { $tiles }.
    }
narration-open = En pie: { $tiles }.
narration-one-die-or-two = ¿Un dado o dos?
narration-one-die-only = Un solo dado.
narration-box-shut =
    { $who ->
        [you] ¡Cierras la caja y te anotas 0!
       *[other] ¡{ $name } cierra la caja y se anota 0!
    }
narration-stuck =
    { $who ->
        [you] No hay forma de sumar { $roll }. Te anotas { $score }.
       *[other] No hay forma de sumar { $roll }. { $name } se anota { $score }.
    }

round-leader = { $name } va en cabeza.
round-leaders =
    { $count ->
        [2] { $names } empatan en cabeza.
       *[other] { $count } personas empatan en cabeza.
    }
round-all-lead = Todo el mundo empata en cabeza.
round-one-out = { $name } queda fuera, con { $total }.
round-several-out =
    { $count ->
        [2] { $names } quedan fuera.
       *[other] { $count } personas quedan fuera.
    }
round-all-out = Quienes quedaban caen a la vez.
round-still-in = Siguen en juego { $count } personas.
round-all-tied = Empate a { $score }: la ronda { $round } no es de nadie.
round-some-tied =
    { $count ->
        [2] { $names } empatan a { $score }: nadie gana la ronda { $round }.
       *[other] { $count } personas empatan a { $score }: nadie gana la ronda { $round }.
    }
round-taken-outright = { $name } gana la ronda { $round } en el acto.
round-taken-with = { $name } gana la ronda { $round } con { $score }.
round-taken =
    { $who ->
        [you] Ganas la ronda { $round } por { $score } a { $other }.
       *[other] { $name } gana la ronda { $round } por { $score } a { $other }.
    }

standing-tally = { $name } { $tally }
standing-tally-out = { $name } { $tally } (fuera)
standing-totals = Totales: { $tallies }.
standing-rounds-won = Rondas ganadas: { $tallies }.
standing-alone = Tu total es { $total }.

duel-rival = Rival
duel-rival-shut =
    { $who ->
        [rival] Tu rival cerró la caja.
       *[other] { $name } cerró la caja.
    }
duel-rival-scored =
    { $who ->
        [rival] Tu rival hizo { $score }.
       *[other] { $name } hizo { $score }.
    }
duel-ahead = Vas ganando, { $total } a { $theirs }.
duel-level = Hay empate a { $total }.
duel-behind =
    { $who ->
        [rival] Va ganando tu rival, { $theirs } a { $total }.
       *[other] Va ganando { $name }, { $theirs } a { $total }.
    }

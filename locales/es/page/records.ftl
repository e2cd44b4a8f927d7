records-best-game = Tu mejor solitario sumó { $total }, el { $day }.
records-last-shut = Cerraste la caja por última vez el { $day }.
records-none-yet = Lo mejor está por llegar.
records-filtered-best-game = De estas partidas, tu mejor solitario sumó { $total }, el { $day }.
records-filtered-last-shut = En estas partidas, cerraste la caja por última vez el { $day }.
records-filtered-none = No cerraste ninguna caja en estas partidas.

records-table-heading = Los diez mejores solitarios
records-table-place = Puesto
records-table-when = Cuándo
records-table-total = Total
records-table-note = Aquí solo cuentan las partidas terminadas, con dados al azar y sin ayuda.
records-table-open = { $day }: total de { $total }

records-last-box = Última caja cerrada
records-last-box-note =
    { $boxes ->
        [one] en la ronda { $round }; la única
       *[other] en la ronda { $round }; { $boxes } en total
    }
records-most-boxes = Más cierres en una partida
records-comeback = Mayor remontada
records-comeback-figure =
    { $rounds ->
        [one] { $rounds } ronda abajo
       *[other] { $rounds } rondas abajo
    }
records-worst-round = Peor ronda
records-wait = Mayor espera por una caja cerrada
records-busiest-day = Día de más juego
records-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
records-when =
    { $times ->
        [1] el { $day }
        [2] dos veces, la última el { $day }
       *[other] { $times } veces, la última el { $day }
    }

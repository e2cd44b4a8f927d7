luck-solo =
    { $fortune ->
        [kind] En solitario, los dados te han tratado bien.
        [unkind] En solitario, los dados te han tratado mal.
       *[even] En solitario, tu suerte ha sido más o menos normal.
    }
luck-matches =
    { $fortune ->
        [kind] En los duelos, los dados te han favorecido.
        [unkind] En los duelos, los dados han favorecido a Marge.
       *[even] En los duelos, la suerte ha estado repartida.
    }
luck-terms = La suerte es lo que hicieron los dados. La pérdida, lo que regalaron tus decisiones.
luck-no-cost = Ninguna decisión de estas rondas te costó nada.

luck-accuracy = Precisión
luck-accuracy-note = la mejor decisión en { $best } de { $graded } que importaban
luck-solo-cost = Pérdida en solitario
luck-solo-cost-note =
    { $rounds ->
        [one] puntos por ronda, en { $rounds } ronda
       *[other] puntos por ronda, en { $rounds } rondas
    }
luck-solo-luck = Suerte en solitario
luck-solo-luck-note =
    { $rounds ->
        [one] puntos en total, en { $rounds } ronda; si es positivo, buena suerte
       *[other] puntos en total, en { $rounds } rondas; si es positivo, buena suerte
    }
luck-match-cost = Pérdida en duelos
luck-match-cost-note =
    { $rounds ->
        [one] rondas perdidas de cada 100, en { $rounds } ronda
       *[other] rondas perdidas de cada 100, en { $rounds } rondas
    }
luck-match-luck = Suerte en duelos
luck-match-luck-note =
    { $rounds ->
        [one] rondas en total, en { $rounds } ronda tuya
       *[other] rondas en total, en { $rounds } rondas tuyas
    }
luck-opponent = Suerte de Marge
luck-opponent-note =
    { $rounds ->
        [one] rondas en total, en { $rounds } ronda suya
       *[other] rondas en total, en { $rounds } rondas suyas
    }

luck-habit-heading =
    { $unit ->
        [share] Tu manía más costosa contra Marge
       *[points] Tu manía más costosa en solitario
    }
luck-habit-cost-points =
    { $choices ->
        [one] Te ha costado { $cost } puntos en { $choices } decisión.
       *[other] Te ha costado { $cost } puntos en { $choices } decisiones.
    }
luck-habit-cost-share =
    { $choices ->
        [one] Te ha costado { $cost } rondas en { $choices } decisión.
       *[other] Te ha costado { $cost } rondas en { $choices } decisiones.
    }
luck-habit-example-tiles = El { $day } elegiste aquí { $made }, cuando lo mejor era { $best }.
luck-habit-example-dice =
    { $dice ->
        [1] El { $day } elegiste aquí un dado, cuando lo mejor era tirar dos.
       *[other] El { $day } elegiste aquí dos dados, cuando lo mejor era tirar uno.
    }
luck-habit-review = Repasar esa partida
luck-habit-rounds = Rondas con esta manía
luck-habit-practise = Practicar

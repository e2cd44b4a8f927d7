bogey-roll = El { $roll } es la tirada que más veces acaba con tus rondas.
bogey-blame =
    { $blame ->
        [game] Son cosas del juego: ni los dados ni tú.
        [dice] Es cosa de los dados, no tuya.
        [choices] En parte es cosa tuya, y no de los dados.
        [both] En parte son los dados, y en parte, tú.
       *[too-few] Es pronto para saber por qué.
    }
bogey-share = Un { $roll } te dejó sin jugada en el { $share } de tus rondas.
bogey-needs = Hacen falta { $rounds } rondas para distinguir los dados de tus decisiones.
bogey-expected = Lo esperable con dados justos y las fichas que dejaste: { $fair }. Con juego perfecto: { $perfect }.

fairness-verdict =
    { $fairness ->
        [fair] Las caras han salido como es de esperar con dados justos.
        [unusual] Las caras han salido de forma desigual, como ocurre a veces con dados justos.
       *[too-few] Se han tirado muy pocos dados para juzgar si son justos.
    }
fairness-owner-heading = Tus dados
fairness-opponent-heading = Los dados de Marge
fairness-owner-label = Tus caras, frente al margen de unos dados justos
fairness-opponent-label = Las caras de Marge, frente al margen de unos dados justos
fairness-rolled =
    { $faces ->
        [one] { $faces } dado tirado.
       *[other] { $faces } dados tirados.
    }
fairness-spread =
    { $fairness ->
        [fair] Las caras se reparten como en unos dados justos.
        [unusual] Unos dados justos dan un reparto tan desigual menos de una vez de cada cien. Puede ocurrir; mira si se mantiene.
       *[too-few] No basta para juzgar: hacen falta al menos { $fewest }.
    }
fairness-face = Cara
fairness-times = Veces que salió
fairness-range-column = Margen normal
fairness-range-legend = Dados justos, 99 de cada 100 veces
fairness-range = de { $low } a { $high }
fairness-tip =
    Cara { $face }: { $count }
    Margen normal: de { $low } a { $high }
fairness-note = Aquí solo cuentan los dados al azar de la aplicación: no los códigos elegidos, la caja del día ni los dados de verdad.

fairness-check-heading = Comprueba tú una partida
fairness-check-why = Todas las tiradas de una partida salen de su código de caja, y el sello del código está sobre la mesa antes de la primera jugada. Eso demuestra que ninguna tirada dependió de una jugada; de lo demás dan fe los recuentos de arriba. Abre una partida terminada en Historial para copiar su código.
fairness-check-example = Tomemos el código { $code }, cuyo sello es { $seal }.

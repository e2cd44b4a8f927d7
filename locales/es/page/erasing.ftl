erase-whose-heading = ¿De quién son las estadísticas que quieres borrar?
erase-whose-body = Se te preguntará de nuevo antes de borrar nada.
erase-whose-friends = Partidas entre amigos
erase-whose-everyone = Toda la casa

erase-all-heading =
    { $isHousehold ->
        [yes] ¿Borrar las estadísticas de toda la casa?
       *[no] ¿Borrar todas las estadísticas?
    }
erase-all-body =
    { $isHousehold ->
        [yes] Se borrarán las partidas, los acertijos, la práctica y los posavasos de todo el mundo, y también las partidas entre amigos. Las historias de Marge vuelven a empezar. Las personas y sus ajustes se conservan.
       *[no] Se borrarán todas las partidas, terminadas o no, tus acertijos y tu práctica. Con ellos se van tus posavasos, y las historias de Marge vuelven a empezar. Tus ajustes se conservan.
    }
erase-all-backup =
    { $others ->
        [0] Antes se crea una copia de seguridad. Queda en la carpeta de datos.
        [1] Antes se crea una copia de seguridad. Queda en la carpeta de datos, junto con esta:
       *[other] Antes se crea una copia de seguridad. Queda en la carpeta de datos, junto con estas:
    }
erase-all-own-backups = Las copias que hayas creado tú no se tocan.
erase-all-yes = Borrarlo todo
erase-all-no = Conservarlas

erase-person-heading = ¿Borrar las estadísticas de { $name }?
erase-person-body = Se borrarán sus partidas, sus acertijos, su práctica y sus posavasos, y Marge le contará sus historias desde el principio. Se conservan sus ajustes y todo lo de las demás personas.
erase-person-yes = Borrarlas
erase-person-no = Conservarlas
erase-friends-heading = ¿Borrar todas las partidas entre amigos?
erase-friends-body = Con ellas se va la liga. Las partidas propias de cada persona se conservan.
erase-friends-yes = Borrarlas
erase-friends-no = Conservarlas
erase-after-backup = Antes se crea una copia de seguridad. Para deshacer esto, restáurala en Tus datos, dentro de Estadísticas.

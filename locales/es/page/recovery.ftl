recovery-missing-file-heading = Faltaba tu archivo de estadísticas
recovery-missing-file-body = Se había borrado o movido. Se ha rehecho con todas las copias que quedaban.
recovery-damaged-file-heading = Tu archivo de estadísticas estaba dañado
recovery-damaged-file-body = Se ha creado uno nuevo con todo lo que se pudo leer, en él y en las copias de seguridad.
recovery-fell-behind-heading = Tu archivo de estadísticas estaba desactualizado
recovery-fell-behind-body = Le faltaba parte de lo que habías hecho, como ocurre al reponer archivos antiguos. Se ha combinado con todas las copias de seguridad.
recovery-damaged-games-heading = Parte de tu historial estaba dañada
recovery-damaged-games-body = Lo que no se pudo leer se ha apartado, y se ha buscado en las copias de seguridad.

recovery-games =
    { $games ->
        [one] Tienes { $games } partida.
       *[other] Tienes { $games } partidas.
    }
recovery-restored =
    { $games ->
        [one] Se recuperó { $games } de una copia de seguridad.
       *[other] Se recuperaron { $games } de las copias de seguridad.
    }
recovery-erased =
    { $games ->
        [one] { $games } que habías borrado sigue borrada; Restaurar, en Tus datos, la recuperaría.
       *[other] { $games } que habías borrado siguen borradas; Restaurar, en Tus datos, las recuperaría.
    }
recovery-lost =
    { $games ->
        [one] { $games } partida no se pudo leer en ningún sitio, y se ha perdido.
       *[other] { $games } partidas no se pudieron leer en ningún sitio, y se han perdido.
    }
recovery-latest-move = La última jugada encontrada es del { $when }. Si jugaste después, eso se ha perdido.
recovery-none-found = No se encontró ninguna partida. Si creaste una copia de seguridad, impórtala desde Estadísticas.
recovery-nothing-lost = No se ha perdido nada.

recovery-kept-as = El archivo antiguo se conserva en la carpeta de datos como { $file }.

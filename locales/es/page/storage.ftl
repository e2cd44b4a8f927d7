storage-refused = No se pueden guardar tus últimas jugadas.
storage-unsaved = Tus últimas jugadas aún no están guardadas.
storage-cannot-save = No se pueden guardar las partidas ni los ajustes.
storage-cannot-back-up = Tus partidas están guardadas, pero no se puede crear su copia de seguridad.
storage-play-on = Puedes seguir jugando.
storage-try-again = Reintentar

work-export = Exportando tus rondas
work-back-up = Copiando tus partidas
work-import = Importando una copia de seguridad
work-erase = Borrando tus estadísticas
work-join = Recontando sus partidas
work-upgrade = Actualizando tus estadísticas
work-recover = Revisando tu historial
work-stage-checking = Comprobando el archivo…
work-stage-backing-up = Creando una copia de seguridad…
work-stage-importing = Reproduciendo y combinando partidas…
work-stage-exporting = Escribiendo rondas…
work-stage-erasing = Borrando…
work-stage-upgrading = Poniendo al día las partidas…
work-stage-salvaging = Leyendo lo que queda de un archivo dañado…
work-stage-rebuilding = Recontando todas las partidas…
work-progress = Progreso
work-cancel = Cancelar
work-safe-to-quit = Puedes salir sin riesgo. Esto volverá a empezar la próxima vez.

work-export-done = Rondas exportadas
work-export-failed = No se exportó nada
work-back-up-done = Copia de seguridad creada
work-back-up-failed = No se creó ninguna copia
work-import-done = Copia importada
work-import-failed = No se importó nada
work-erase-done = Estadísticas borradas
work-erase-failed = No se borró nada
work-join-done = Partidas recontadas
work-join-failed = No se cambió nada
work-erase-undo = Para recuperarlas, restaura la copia anterior al borrado en Tus datos.
work-join-undo = No se ha modificado ninguna partida, así que se puede deshacer.
export-rows =
    { $rows ->
        [one] Se guardó { $rows } fila, de la única caja jugada, en este archivo: { $path }
       *[other] Se guardaron { $rows } filas, una por caja jugada, en este archivo: { $path }
    }
export-sheets = En una hoja caben { $rows } filas, así que ocupan { $sheets } hojas, empezando por las más antiguas.
export-decimals = Sus decimales llevan punto, y una hoja de cálculo de tu región puede tomarlos por texto. Si ocurre, guarda un libro de Excel.
backup-place = Todas las partidas están en { $path }.
backup-checked =
    { $games ->
        [one] Se ha vuelto a leer, y contiene { $games } partida.
       *[other] Se ha vuelto a leer, y contiene { $games } partidas.
    }
import-added =
    { $games ->
        [one] { $games } partida era nueva.
       *[other] { $games } partidas eran nuevas.
    }
import-puzzle-boxes =
    { $boxes ->
        [one] Se añadió o se puso al día { $boxes } caja del acertijo.
       *[other] Se añadieron o se pusieron al día { $boxes } cajas del acertijo.
    }
import-unchanged =
    { $games ->
        [one] { $games } partida ya estaba aquí.
       *[other] { $games } partidas ya estaban aquí.
    }
import-advanced =
    { $games ->
        [one] { $games } partida iba más avanzada en la copia, y se puso al día aquí.
       *[other] { $games } partidas iban más avanzadas en la copia, y se pusieron al día aquí.
    }
import-diverged =
    { $games ->
        [one] { $games } partida siguió de otra manera en la copia. Tu versión sigue contando, y la otra está en Historial, tachada.
       *[other] { $games } partidas siguieron de otra manera en la copia. Tus versiones siguen contando, y las otras están en Historial, tachadas.
    }
import-replaced =
    { $games ->
        [one] { $games } partida siguió de otra manera en la copia, donde llegó más lejos o se jugó antes. Ahora cuenta esa versión, y la tuya está en Historial, tachada.
       *[other] { $games } partidas siguieron de otra manera en la copia, donde llegaron más lejos o se jugaron antes. Ahora cuentan esas versiones, y las tuyas están en Historial, tachadas.
    }
import-unreadable =
    { $games ->
        [one] No se pudo leer { $games } partida.
       *[other] No se pudieron leer { $games } partidas.
    }
import-doubt-damaged = El archivo está dañado. Se tomaron todas sus partidas intactas.
import-doubt-no-log = Ese archivo es un simple duplicado, no una copia de seguridad. Si se hizo con la aplicación abierta, sus últimas partidas están en el archivo terminado en -wal: ponlo a su lado y vuelve a importarlo.

backup-name =
    { $reason ->
        [current] { $when }, siempre al día
        [before-upgrade] { $when }, antes de actualizar
        [before-import] { $when }, antes de importar
        [before-erase] { $when }, antes de borrar
        [damaged] { $when }, apartada en una recuperación
       *[daily] { $when }, diaria
    }
restore-heading = ¿Restaurar esta copia?
restore-body = Sus partidas se añadirán a las tuyas, incluidas las que hayas borrado desde entonces. No se quita ninguna.
restore-yes = Restaurar
restore-no = Ahora no

data-moving-heading = Copiar y trasladar
data-moving-text = Una copia de seguridad es un archivo con todas las partidas. Al importarla se combinan los historiales de los dos equipos, y aquí no se pierde nada.
data-back-up = Crear copia…
data-import = Importar una copia…
data-spreadsheet-heading = Hoja de cálculo
data-spreadsheet-text = Una fila por ronda: en un libro (.xlsx) para Excel o LibreOffice, o exportada como CSV.
data-workbook = Guardar un libro…
data-export = Exportar rondas…
data-folder-heading = En este equipo
data-folder-text = Nada sale de él. Tus partidas están en { $path }.
data-folder-show = Abrir la carpeta de datos
data-folder-not-shown-heading = No se pudo abrir la carpeta
data-folder-not-shown-body = Ningún gestor de archivos la abrió. Su ruta está en esta página.
data-afresh-heading = Empezar de cero
data-afresh-text = Borra todas las partidas. Antes se crea una copia de seguridad.
data-erase = Borrar las estadísticas…
data-backups-heading = Copias automáticas
data-backups-text = Una recoge cada partida al terminar, y se crea otra cada día que juegas. Comparten disco con tus partidas, así que guarda una propia en otro lugar.
data-backups-made = Creada
data-backups-games = Partidas
data-backups-action = Acción
data-backups-uncounted = Sin datos
data-backups-restore = Restaurar

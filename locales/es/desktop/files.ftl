file-title-rounds = Exportar rondas
file-title-workbook = Guardar un libro de Excel
file-title-backup = Crear una copia de seguridad
file-title-picture = Guardar una imagen
file-title-import = Importar una copia de seguridad

file-kind-rounds = Hoja de cálculo (CSV)
file-kind-workbook = Libro de Excel
file-kind-backup = Copia de seguridad de { -app-name }
file-kind-picture = Imagen PNG
file-kind-any = Todos los archivos

file-name-rounds = shut-the-box-rondas-{ $date }
file-name-backup = shut-the-box-copia-{ $date }
file-name-picture = shut-the-box-resumen-{ $date }

file-exists = Ya existe un archivo llamado «{ $name }». ¿Quieres reemplazarlo?
file-keep = Cancelar
file-replace = Reemplazar

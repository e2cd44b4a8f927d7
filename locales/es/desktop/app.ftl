-app-name = Shut the Box

about-title = Acerca de { -app-name }
about-terms = Software libre con licencia MIT. Funciona sin conexión, sin cuenta y sin telemetría.
about-credits = Obra de los autores de { -app-name }, con Electron, Lit y SQLite. Las fuentes son Fraunces y Caveat. Sus licencias están en THIRD-PARTY-LICENSES.md, entre los archivos de la aplicación.
about-translations = Las traducciones son obra de un modelo de lenguaje de IA. Para corregir una, edita su archivo en locales/, en el código fuente del juego; docs/contributing/content.md explica cómo.
about-close = Cerrar

quit-unsaved = Hay jugadas tuyas sin guardar.
quit-unsaved-detail = Se perderán si sales ahora. El mensaje de la parte superior de la ventana explica por qué.
quit-stay = Seguir jugando
quit-anyway = Salir de todos modos

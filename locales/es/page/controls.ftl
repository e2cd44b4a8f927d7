control-home = Inicio
control-back = Volver
control-close = Cerrar
control-ok = Aceptar
control-cancel = Cancelar
control-settings = Ajustes
control-review = Repaso
control-roll-one = Tirar un dado
control-roll-two = Tirar dos dados
control-shut = Bajar
control-announcements = Avisos

copying-done = Copiado.
copying-failed = No se pudo copiar.
sound-muted = Sonido desactivado.
sound-unmuted = Sonido activado.

sound-unmute = Activar el sonido

language-setting = Idioma
language-of-system = El del sistema
settings-unsaved = Los cambios ya se aplican, pero no se pudieron guardar.

settings-group-screen = Pantalla
settings-group-sound = Ritmo y sonido
settings-group-game = Tu juego
settings-group-help = Ayuda en la mesa

settings-big-and-plain = Mesa grande y clara
settings-big-and-plain-detail = Las fichas más grandes, en blanco y negro.
settings-zoom = Zoom
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-day = Día
settings-theme-evening = Noche

settings-pace = Ritmo
settings-pace-relaxed = Pausado
settings-pace-brisk = Ágil
settings-pace-instant = Inmediato
settings-talk = Marge habla
settings-talk-talkative = Mucho
settings-talk-talkative-detail = Tiene un comentario para casi todo.
settings-talk-quiet = Poco
settings-talk-quiet-detail = Hola, adiós y las cajas cerradas.
settings-talk-silent = Nunca
settings-talk-silent-detail = Solo habla si le das un toque.
settings-volume = Volumen
settings-mute = Silenciar

settings-little-box = La cajita
settings-little-box-detail = Seis fichas en Solitario y Contra Marge.
settings-own-sums = Haz tú las sumas
settings-own-sums-detail = Sin totales, pronóstico ni atajos.
settings-lift-only-move = Elegir por mí la única jugada
settings-shut-when-exact = Bajar en cuanto la suma sea exacta

settings-dim-tiles = Atenuar las fichas que no sirven
settings-odds = Pronóstico
settings-odds-detail = Tus probabilidades, junto a la caja.
settings-tutor = Tutor
settings-tutor-detail = Un aviso antes de un error.
settings-help-counts = Con pistas, pronóstico o tutor, la partida no da récords ni posavasos de habilidad.
settings-show-tips = Repetir los consejos iniciales
settings-tips-coming = Los consejos aparecerán en la mesa.

marge-offer-sleepy = Esos dados te deben una. ¿Me tomo un jerez y aflojo un poco?
marge-offer-to-child = Esos dados se han portado mal contigo. ¿Te lo pongo más fácil?
marge-offer-sharp = Juegas demasiado bien para mimos, cielo. ¿Me pongo seria?

package-generic-name = Juego de dados
package-comment = El viejo juego de dados de los pubs, con una rival perfecta, dados verificables y un tutor
package-keywords = dados;fichas;pub;taberna;cierra la caja;cerrar la caja;
package-summary = El viejo juego de dados de los pubs
package-description-play = Tira los dados y baja fichas que sumen la tirada. Cuando no hay jugada, las fichas en pie son tus puntos, y cuantos menos, mejor. Juega en solitario o contra Marge, que sabe jugar a la perfección.
package-description-trust = Los dados se sellan antes de la primera jugada y se pueden comprobar después. Un tutor repasa tus decisiones. El juego funciona sin conexión, sin cuenta y sin telemetría.

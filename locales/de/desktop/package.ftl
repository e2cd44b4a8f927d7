package-generic-name = Würfelspiel
package-comment = Das alte Kneipenwürfelspiel, mit perfekter Gegnerin, prüfbaren Würfeln und Coach
package-keywords = Würfel;Klappen;Kneipe;Pub;Klappenspiel;Klappbrett;
package-summary = Das alte Würfelspiel aus dem Pub
package-description-play = Würfle und schließe Klappen, die zusammen den Wurf ergeben. Passt nichts mehr, sind die offenen Klappen deine Punkte, und wenig ist gut. Spiele allein oder gegen Marge, die perfekt spielen kann.
package-description-trust = Die Würfel werden vor dem ersten Zug versiegelt und lassen sich danach prüfen. Ein Coach bewertet deine Züge. Das Spiel läuft offline, ohne Konto und ohne Telemetrie.

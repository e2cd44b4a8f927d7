package-generic-name = Jeu de dés
package-comment = Le vieux jeu de dés des pubs, avec une adversaire parfaite, des dés vérifiables et des conseils
package-keywords = dés;clapets;pub;fermez la boîte;ferme la boîte;trac;
package-summary = Le vieux jeu de dés des pubs
package-description-play = Lancez les dés, et fermez des clapets dont la somme égale le lancer. Quand plus rien ne passe, les clapets ouverts font votre score, et le plus petit gagne. Jouez en solo ou contre Marge, qui sait jouer à la perfection.
package-description-trust = Les dés sont scellés avant le premier coup et peuvent être vérifiés ensuite. Vos choix sont analysés. Le jeu fonctionne hors ligne, sans compte ni télémétrie.

### What Linux's application menus and software centres say of the game. Each is one line.

package-generic-name = Dice game
# The tooltip in the application menu.
package-comment = The old pub dice game, with a perfect opponent, dice you can check, and a coach
# What people might search for, each followed by a semicolon. Add the game's other names in your language.
package-keywords = dice;tiles;pub;
# Under the name in a software centre: at most 35 characters, and no full stop.
package-summary = The old pub dice game
package-description-play = Roll the dice, and shut tiles that add up to the roll. When nothing fits, the open tiles are your score, and low is good. Play alone or against Marge, who can play perfectly.
package-description-trust = The dice are sealed before the first move and can be checked afterwards. A coach reviews your choices. The game works offline, with no account and no telemetry.

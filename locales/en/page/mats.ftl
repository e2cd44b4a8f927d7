### The 36 beer mats, which are the game's trophies. Each has a name, a task, and lettering on its picture.
###
### A name is that of a pub, a drink or a pub saying. Find one that suits the picture, which cannot
### change, rather than translate. A `-child` message is shown to a child instead, and names no drink.
###
### The lettering (`mat-print-`) need only echo the name. It fits itself to its place at any length:
### its comment gives the letters that fit at full size, and more are set smaller. Half as many again
### still look well. A `-first` is read on into its `-second`, below it: divide the phrase as you like.

## A mug of beer. The first drinks of the evening, against "last orders".

mat-name-first-game = First Orders
mat-task-first-game = Finish a game.
# Capitals round the top: 12 letters.
mat-print-first-game-top = FIRST ORDERS
# Capitals round the foot: 14 letters. Two kinds of ale.
mat-print-first-game-foot = MILD & BITTER
# Capitals round the foot: 11 letters.
mat-print-first-game-foot-child = FIZZY POP

## A shut box among stars.

mat-name-first-box = Lid Down
mat-task-first-box = Shut the box.
# Capitals: 5 letters. On the box: it is shut.
mat-print-first-box-lid = SHUT
# Capitals: 9 letters.
mat-print-first-box-main = LID DOWN
# Handwriting: 21 letters.
mat-print-first-box-foot = not a tile standing

## A cockerel at sunrise. "Early doors" is the pub just after it opens.

mat-name-first-daily = Early Doors
mat-task-first-daily = Finish a daily box.
# Capitals: 7 letters.
mat-print-first-daily-first = EARLY
# Capitals: 7 letters.
mat-print-first-daily-second = DOORS

## Two pints, clinking.

mat-name-good-company = Good Company
mat-task-good-company = Finish a game among friends.
# Capitals: 12 letters.
mat-print-good-company-main = GOOD COMPANY
# Handwriting: 10 letters.
mat-print-good-company-foot = Cheers!

## A barrel with hops. A guest ale is one that the pub does not always have.

mat-name-house-rules = Guest Ale
mat-name-house-rules-child = Be My Guest
mat-task-house-rules = Finish a game under house rules, from More ways to play.
# Capitals: 9 letters.
mat-print-house-rules-main = GUEST ALE
# Capitals: 11 letters.
mat-print-house-rules-main-child = BE MY GUEST
# Handwriting: 13 letters.
mat-print-house-rules-foot = house rules

## Two dice. "Bones" is old slang for dice.

mat-name-real-dice = Old Bones
mat-task-real-dice = Finish a game with your own dice, from More ways to play.
# Capitals: 10 letters.
mat-print-real-dice-main = OLD BONES
# Handwriting: 14 letters.
mat-print-real-dice-foot = hand thrown

## Marge, winking. It is her turn to buy the drinks.

mat-name-first-win = Her Round
mat-task-first-win = Win a match against Marge, in any mood.
# Capitals round the foot: 10 letters.
mat-print-first-win-main = HER ROUND

## A brush paints 3–0 on a wall. A whitewash is a win to nil.

mat-name-whitewash = Whitewash
mat-task-whitewash = Beat Marge 3–0.
# Capitals: 10 letters.
mat-print-whitewash-main = WHITEWASH

## A phoenix, as on a pub sign.

mat-name-comeback = The Phoenix
mat-task-comeback = Beat Marge from 0–2 down.
# Capitals: 9 letters.
mat-print-comeback-main = PHOENIX

## The bell that is rung before closing time.

mat-name-last-tile = Last Orders
mat-task-last-tile = Win a match on the last tile, by shutting the box in the deciding round.
# Capitals round the top: 11 letters.
mat-print-last-tile-top = LAST ORDERS
# Capitals round the foot: 12 letters. The call at closing time.
mat-print-last-tile-foot = TIME, PLEASE

## Three small glasses, each emptier than the last.

mat-name-three-moods = Three Sherries
mat-name-three-moods-child = Three Juices
mat-task-three-moods = Beat Marge when she is sleepy, chatty and sharp.
# Handwriting: 10 letters.
mat-print-three-moods-first = Three
# Capitals: 10 letters.
mat-print-three-moods-second = SHERRIES
# Capitals: 7 letters.
mat-print-three-moods-second-child = JUICES
# Capitals: 23 letters. Marge’s moods.
mat-print-three-moods-foot = SHARP · CHATTY · SLEEPY

## A rabbit in a top hat marked 3.

mat-name-hat-trick = Hat Trick
mat-task-hat-trick = Beat Sharp Marge in three matches running.
# Capitals: 10 letters.
mat-print-hat-trick-main = HAT TRICK

## A diamond. "Extra pale" is a kind of ale.

mat-name-flawless = Flawless
mat-task-flawless = Finish a game of ten choices or more, and make the best one every time.
# Capitals: 10 letters.
mat-print-flawless-main = FLAWLESS
# Handwriting: 11 letters.
mat-print-flawless-foot = extra pale

## An owl.

mat-name-clear-head = Wise Owl
mat-task-clear-head = Finish ten games with no mistake or blunder. Slips are forgiven.
# Capitals: 9 letters.
mat-print-clear-head-main = WISE OWL
# Handwriting: 20 letters.
mat-print-clear-head-foot = keeps a clear head

## A wedge of cheese. "Hard cheese" means bad luck.

mat-name-hard-cheese = Hard Cheese
mat-task-hard-cheese = Play a flawless match against Marge, and lose it anyway.
# Capitals round the top: 12 letters.
mat-print-hard-cheese-top = HARD CHEESE
# Handwriting: 13 letters.
mat-print-hard-cheese-foot = well played

## A speed-limit sign with a large 30.

mat-name-under-30 = Under Thirty
mat-task-under-30 = Finish a classic Solo game with a total under 30.
# Capitals round the top: 6 letters. It is read on into the 30.
mat-print-under-30-top = UNDER
# Capitals round the foot: 17 letters. A farewell: take care.
mat-print-under-30-foot = MIND HOW YOU GO

## A hand carries a tray of five glasses.

mat-name-steady-hand = Steady Hand
mat-task-steady-hand = Keep all five rounds of a classic Solo game under 10.
# Capitals: 7 letters.
mat-print-steady-hand-first = STEADY
# Capitals: 5 letters.
mat-print-steady-hand-second = HAND

## A clock in a cog.

mat-name-clockwork = Clockwork
mat-task-clockwork = Play 25 flawless games.
# Capitals round the top: 11 letters.
mat-print-clockwork-top = CLOCKWORK
# Capitals round the foot: 11 letters.
mat-print-clockwork-foot = EVERY TIME

## Two swans. A double is also two measures of spirits.

mat-name-double = Make It a Double
mat-task-double = Shut the box twice in one game.
# Handwriting: 16 letters.
mat-print-double-first = make it a
# Capitals: 7 letters.
mat-print-double-second = DOUBLE

## A wheatsheaf marked 13.

mat-name-bakers-dozen = Baker’s Dozen
mat-task-bakers-dozen = Shut the box 13 times.
# Capitals: 9 letters.
mat-print-bakers-dozen-first = BAKER’S
# Capitals: 6 letters.
mat-print-bakers-dozen-second = DOZEN

## A mouse beside a small bottle marked 15. Small beer is weak beer, and a trifle.

mat-name-under-15 = Small Beer
mat-name-under-15-child = Small Fry
mat-task-under-15 = Finish a classic Solo game with a total under 15.
# Capitals round the top: 11 letters.
mat-print-under-15-top = SMALL BEER
# Capitals round the top: 10 letters.
mat-print-under-15-top-child = SMALL FRY
# Capitals round the foot: 18 letters.
mat-print-under-15-foot = THE LIGHTEST ALE
# Capitals round the foot: 18 letters.
mat-print-under-15-foot-child = QUIET AS A MOUSE

## A Viking ship with twelve shields.

mat-name-twelve-tiles = Long Ship
mat-task-twelve-tiles = Shut a box of twelve tiles, from More ways to play.
# Capitals: 9 letters.
mat-print-twelve-tiles-main = LONG SHIP
# Handwriting: 14 letters.
mat-print-twelve-tiles-foot = twelve shields

## A large 144 on as many bottle tops. A gross is twelve dozen.

mat-name-gross = The Full Gross
mat-task-gross = Shut the box 144 times.
# Capitals: 16 letters.
mat-print-gross-main = THE FULL GROSS

## A crown over a table: the best seat in the pub.

mat-name-corner-table = Corner Table
mat-task-corner-table = Win 100 matches against Sharp Marge.
# Capitals: 12 letters.
mat-print-corner-table-main = CORNER TABLE

## The Plough, in the night sky.

mat-name-week-of-dailies = Seven Stars
mat-task-week-of-dailies = Play the daily box on its day, seven days running.
# Capitals: 11 letters.
mat-print-week-of-dailies-main = SEVEN STARS
# Capitals: 13 letters. The initials of the days of the week.
mat-print-week-of-dailies-weekdays = M T W T F S S

## Three beer pumps. "The usual" is what a regular drinks.

mat-name-regular = The Usual
mat-task-regular = Finish a game on 20 different days.
# Handwriting: 16 letters.
mat-print-regular-first = the
# Capitals: 6 letters.
mat-print-regular-second = USUAL

## A winged weight marked 100. A "ton" is slang for a hundred.

mat-name-hundred-games = Ton Up
mat-task-hundred-games = Finish 100 games.
# Capitals: 7 letters.
mat-print-hundred-games-main = TON UP

## A sleeping moon.

mat-name-month-of-dailies = Full Moon
mat-task-month-of-dailies = A month of dailies: play each on its day, 30 days running.
# Capitals round the top: 10 letters.
mat-print-month-of-dailies-top = FULL MOON
# Capitals round the foot: 15 letters.
mat-print-month-of-dailies-foot = THIRTY NIGHTS

## A cat asleep in an armchair. Said of someone who is always there.

mat-name-thousand-games = Part of the Furniture
mat-task-thousand-games = Finish a thousand games.
# Handwriting: 13 letters.
mat-print-thousand-games-first = part of the
# Capitals: 11 letters.
mat-print-thousand-games-second = FURNITURE

## An oak tree.

mat-name-three-years = Old Oak
mat-task-three-years = Finish a game three years after your first.
# Capitals: 8 letters.
mat-print-three-years-main = OLD OAK
# Handwriting: 19 letters.
mat-print-three-years-foot = aged three years

## Three ducks. To have them in a row is to have all in order.

mat-name-first-puzzle = Ducks in a Row
mat-task-first-puzzle = Use every roll in a box of the puzzle.
# Capitals: 6 letters.
mat-print-first-puzzle-first = DUCKS
# Capitals: 8 letters.
mat-print-first-puzzle-second = IN A ROW

## A sun like a clock, marked XII.

mat-name-twelve-in-gold = High Noon
mat-task-twelve-in-gold = Win gold on a puzzle’s third box, of twelve tiles.
# Capitals: 11 letters.
mat-print-twelve-in-gold-main = HIGH NOON
# Handwriting: 23 letters.
mat-print-twelve-in-gold-foot = twelve tiles, no help

## Three crowns, as on a pub sign.

mat-name-three-golds = Three Crowns
mat-task-three-golds = Win gold on all three boxes of one day’s puzzle.
# Capitals: 13 letters.
mat-print-three-golds-main = THREE CROWNS

## Seven clocks. Seven Dials is a place in London.

mat-name-week-of-puzzles = Seven Dials
mat-task-week-of-puzzles = Do a box of the puzzle on its day, seven days running.
# Capitals round the top: 11 letters.
mat-print-week-of-puzzles-top = SEVEN DIALS
# Capitals round the foot: 10 letters.
mat-print-week-of-puzzles-foot = ONE A DAY

## Three dice. "Same again" orders another of the same drink.

mat-name-extra-rows = Same Again
mat-task-extra-rows = Finish twelve of the puzzle’s extra boxes, from More rows.
# Capitals: 10 letters.
mat-print-extra-rows-main = SAME AGAIN
# Handwriting: 16 letters.
mat-print-extra-rows-foot = just one more

## A stack of gold bars.

mat-name-fifty-golds = Gold Rush
mat-task-fifty-golds = Win gold on 50 of the puzzle’s boxes.
# Capitals: 10 letters.
mat-print-fifty-golds-main = GOLD RUSH
# Handwriting: 18 letters.
mat-print-fifty-golds-foot = fifty, unaided

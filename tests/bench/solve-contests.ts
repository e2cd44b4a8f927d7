// Opens a long game from cold, in a process of its own. It reads the record from its input, and
// prints the milliseconds of each stretch that has no pause in it.
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { attachFigures, createFigures } from '../../main/store/derived/cache.ts';
import { saveGame } from '../../main/store/records/games.ts';
import { migrate, MIGRATIONS } from '../../main/store/migrations/index.ts';
import { range } from '../../shared/lists.ts';
import { unwrap } from '../../shared/result.ts';
import { replay } from '../../shared/rules/game.ts';
import { turningPointOf } from '../../shared/strategy/highlights.ts';
import { solveGameInSteps } from '../../shared/strategy/solver.ts';
import { median } from './figures.ts';
import { longestStep, timed } from './timing.ts';

const { header, actions } = JSON.parse(readFileSync(0, 'utf8'));
const upTo = (moves?: number) => unwrap(replay({ header, actions: actions.slice(0, moves) }));
const database = new Sqlite(':memory:');
migrate(database, MIGRATIONS);
attachFigures(database, ':memory:');
createFigures(database);
// Node is still compiling its TypeScript reader in the background, which the app never has to do.
await pause(500);

let game;
const replaying = timed(() => (game = upTo()));
const solving = longestStep(solveGameInSteps(game));
const grading = timed(() => turningPointOf(game));
// Each save replays the record and grades every hand. The first is as after a restart.
const saves = range(-9, -1).map((moves) => timed(() => saveGame(database, upTo(moves))));
const [firstSave, saving] = [saves[0], median(saves.slice(1))];
console.log(JSON.stringify({ replaying, solving, grading, firstSave, saving }));

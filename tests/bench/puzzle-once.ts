// Deals a day's three rows from cold, in a process of its own, and prints the milliseconds of CPU.
import { setTimeout as pause } from 'node:timers/promises';
import { PUZZLE_BOXES } from '../../shared/daily-puzzle/ids.ts';
import { rowOf } from '../../shared/daily-puzzle/recipe.ts';
import { cpuTimed } from './timing.ts';

const puzzle = { kind: 'daily', number: Number(process.argv[2]) } as const;
// Node is still compiling its TypeScript reader in the background, which the app never has to do.
await pause(500);
console.log(cpuTimed(() => PUZZLE_BOXES.map((box) => rowOf(puzzle, box))));

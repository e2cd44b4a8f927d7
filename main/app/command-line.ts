import { writeSync } from 'node:fs';
import { app } from 'electron';
import usage from '../../assets/usage.txt?raw';

function answerTo(args: readonly string[]): string | undefined {
  if (args.includes('--help') || args.includes('-h')) return usage;
  if (args.includes('--version') || args.includes('-v')) return `${app.getVersion()}\n`;
  return undefined;
}

/**
 * Prints what --help or --version asks for, and says whether either did. Chromium looks for a
 * display as soon as the entry file returns, so the writing cannot be left for later.
 */
export function answerCommandLine(): boolean {
  const answer = answerTo(process.argv.slice(1));
  if (answer === undefined) return false;
  try {
    writeSync(1, answer);
  } catch {
    // Nobody is reading: the pipe has closed, or Windows gave the app no console.
  }
  return true;
}

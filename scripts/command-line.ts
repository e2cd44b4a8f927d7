/** A mistake in how a script was called. */
export class UsageError extends Error {}

function isUsageError(error: unknown): error is Error {
  const isParseError =
    error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
  return isParseError || error instanceof UsageError;
}

/** Runs a script. A bad argument gets its cause and the usage line, and exit code 2. */
export async function runCommand(
  usage: string,
  command: () => void | Promise<void>,
): Promise<void> {
  // A reader such as `head` may leave early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  try {
    if (process.argv.includes('--help')) console.log(`Usage: ${usage}`);
    else await command();
  } catch (error) {
    if (!isUsageError(error)) throw error;
    console.error(`${error.message}\nUsage: ${usage}`);
    process.exitCode = 2;
  }
}

export function oneOf<Value extends string | number>(
  name: string,
  text: string,
  values: readonly Value[],
): Value {
  const value = values.find((each) => String(each) === text);
  if (value === undefined)
    throw new UsageError(`${name} must be one of ${values.join(', ')}, not "${text}".`);
  return value;
}

export function wholeNumberUpTo(name: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new UsageError(`${name} must be a whole number from 0 to ${most}, not "${text}".`);
}

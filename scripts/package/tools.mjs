import { ensurePrograms } from '../setup/linux.mjs';
import { SetupError } from '../setup/run.mjs';

/** A build that would work on a machine that has the tools, or can download them. */
export class MissingToolError extends SetupError {}

/** @param {Record<string, string[]>} programs each with the Debian packages that provide it */
export function ensureTools(programs) {
  try {
    ensurePrograms(programs);
  } catch (error) {
    throw error instanceof SetupError ? new MissingToolError(error.message) : error;
  }
}

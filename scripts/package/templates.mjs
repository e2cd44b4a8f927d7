import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/run.mjs';

/**
 * @param {string} name of a file in packaging/linux, whose comments are left out
 * @param {Record<string, string | number>} values for its ${blanks}
 */
export function filledIn(name, values) {
  return readFileSync(join(ROOT, 'packaging', 'linux', name), 'utf8')
    .replace(/^#.*\n/gm, '')
    .replace(/\$\{(\w+)\}/g, (_, blank) => String(values[blank]));
}

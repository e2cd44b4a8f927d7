// Apple's commands. They sign nothing, and note what was asked of them.
import { readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeScript } from './tools.ts';

export const CERTIFICATE = 'Developer ID Application: Marge (AB12CD34EF)';

const ANSWERS = {
  codesign: '',
  ditto: '',
  xcrun: `echo '{ "id": "1", "status": "Accepted" }'`,
  // The certificate is only in a keychain that the builder has made for it.
  security: `case "$*" in find-identity*.keychain) echo '  1) ${'A'.repeat(40)} "${CERTIFICATE}"' ;; esac`,
};

export function installAppleTools(folder: string, path: string) {
  const log = join(folder, 'calls');
  const note = String.raw`(IFS='|'; echo "$(basename "$0")|$*") >> "$(dirname "$0")/calls"`;
  for (const [name, answer] of Object.entries(ANSWERS))
    writeScript(join(folder, name), `${note}\n${answer}`);
  return {
    env: {
      PATH: [folder, path].join(delimiter),
      NODE_OPTIONS: `--import=${pathToFileURL(join(import.meta.dirname, 'as-macos.cjs')).href}`,
    },
    /** The arguments of each call whose first words these are. */
    calls: (...words: string[]) =>
      readFileSync(log, 'utf8')
        .split('\n')
        .filter((line) => line.startsWith(`${words.join('|')}|`))
        .map((line) => line.split('|').slice(1)),
  };
}

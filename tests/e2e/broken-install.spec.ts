// One kind of the app's own files after another is missing or garbled.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from './support/fixtures.ts';
import { copyApp, messagesOf, SQLITE } from './support/starts.ts';

/** The build puts a hash where the path has a star. */
function find(path: string) {
  const [start, end = ''] = basename(path).split('*');
  const name = readdirSync(dirname(path)).find(
    (each) => each.startsWith(start) && each.endsWith(end),
  );
  return join(dirname(path), name);
}

const remove = (path: string) => rmSync(path);
const garble = (path: string) => writeFileSync(path, 'this is not what was built');

for (const [what, file, spoil, cause] of [
  ['the page is missing', 'dist/renderer/index.html', remove, /ENOENT.*index\.html/],
  ['its script is garbled', 'dist/renderer/assets/index-*.js', garble, /SyntaxError/],
  ['its styles are missing', 'dist/renderer/assets/index-*.css', remove, /ENOENT.*\.css/],
  ['its styles are garbled', 'dist/renderer/assets/index-*.css', garble, /styles.*\.css/],
  ['a font is missing', 'dist/renderer/assets/caveat-*.woff2', remove, /ENOENT.*caveat/],
  ['the table is missing', 'dist/renderer/assets/table-screen-*.js', remove, /table-screen/],
  ['the preload is missing', 'dist/preload/index.cjs', remove, /preload.index\.cjs/],
  ['the menu’s words are missing', 'dist/words/en-desktop.ftl', remove, /ENOENT.*en-desktop/],
  ['the menu’s words are garbled', 'dist/words/en-desktop.ftl', garble, /no message menu-/],
  ['the page’s words are missing', 'dist/words/en-page.ftl', remove, /en-page\.ftl/],
  ['SQLite is garbled', SQLITE, garble, /\.node/],
] as const) {
  test(`when ${what}, a message and the log say so`, async ({ scratch, profile }) => {
    const folder = copyApp(join(scratch, 'app'));
    spoil(find(join(folder, file)));
    const output = await messagesOf(profile, folder);
    expect(output.slice(output.indexOf('Shut the Box has to close'))).toMatch(cause);
    expect(readFileSync(join(profile, 'logs', 'errors.log'), 'utf8')).toMatch(cause);
  });
}

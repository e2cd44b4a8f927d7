import { join } from 'node:path';
import { getConfig } from 'app-builder-lib/out/util/config/config.js';
import { expect, test } from 'vitest';
import { LOCALES } from '../../scripts/catalogues/index.mjs';
import { desktopEntry, metainfo, rpmSpec } from '../../scripts/package/languages.mjs';
import { ROOT } from '../../scripts/setup/run.mjs';
import { LANGUAGES } from '../../shared/language/languages.ts';
import { localesOf } from '../scripts/locales.ts';

const DUTCH = `
package-generic-name = Dobbelspel
package-comment = Het oude kroegspel
package-keywords = dobbelen; kroeg;
package-summary = 100% <kroeg> & spel
package-description-play = Gooi de
    dobbelstenen.
package-description-trust = Werkt offline.
`;
const withDutch = () => localesOf({ 'nl/desktop/package.ftl': DUTCH }, join(LOCALES, 'en'));

test('the builder keeps Chromium’s packs for the app’s languages, and describes it in each', async () => {
  const { electronLanguages, linux } = await getConfig(ROOT, 'electron-builder.yml', null);
  const languages = Object.keys(LANGUAGES);
  expect(new Set(electronLanguages)).toEqual(new Set(languages));
  for (const language of languages)
    expect(linux.desktop.entry).toHaveProperty([
      language === 'en' ? 'Comment' : `Comment[${language}]`,
    ]);
});

test('a catalogue is all it takes to be in the desktop entry', () => {
  expect(desktopEntry(withDutch()).split('\n')).toEqual(
    expect.arrayContaining([
      'GenericName=Dice game',
      'GenericName[nl]=Dobbelspel',
      'Comment[nl]=Het oude kroegspel',
      'Keywords=dice;tiles;pub;',
      'Keywords[nl]=dobbelen; kroeg;',
    ]),
  );
});

test('the metainfo has each language’s words, as text', () => {
  expect(metainfo(withDutch()).split(/\n */)).toEqual(
    expect.arrayContaining([
      '<summary>The old pub dice game</summary>',
      '<summary xml:lang="nl">100% &lt;kroeg> &amp; spel</summary>',
      '<p xml:lang="nl">Gooi de dobbelstenen.</p>',
      '<keyword xml:lang="nl">kroeg</keyword>',
    ]),
  );
});

test('the .rpm has them too, and takes none for a macro', () => {
  const spec = rpmSpec(withDutch());
  expect(spec).toContain('Summary: The old pub dice game\nSummary(nl): 100%% <kroeg> & spel\n');
  expect(spec).toContain('%description -l nl\nGooi de dobbelstenen.\n\nWerkt offline.\n');
});

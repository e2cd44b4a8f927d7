// LibreOffice Calc without a window, set to a language, and what it makes of a file.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { withoutEntities } from '../main/store/files/workbooks.ts';
import { scratchFolder } from '../main/store/scratch.ts';

/** Commas, double quotes and UTF-8. The language is left to Calc's own setting. */
const CSV = 'Text - txt - csv (StarCalc):44,34,76';

function attribute(tag: string, name: string) {
  return new RegExp(` ${name}="(.*?)"`).exec(tag)?.[1];
}

function cellsOf(row: string) {
  const cells = row.matchAll(/<table:table-cell([^>]*?)(?:\/>|>(.*?)<\/table:table-cell>)/gs);
  return [...cells].flatMap(([, tag, content = '']) => {
    const shown = withoutEntities(/<text:p>(.*?)<\/text:p>/s.exec(content)?.[1] ?? '');
    const type = attribute(tag, 'table:formula') ? 'formula' : attribute(tag, 'office:value-type');
    const figure = attribute(tag, 'office:value');
    const value = figure ? Number(figure) : (attribute(tag, 'office:date-value') ?? shown);
    const repeats = Number(attribute(tag, 'table:number-columns-repeated') ?? 1);
    return Array(repeats).fill({ type, value, shown });
  });
}

function sheetsOf(fods: string) {
  const sheets = fods.matchAll(/<table:table table:name="(.*?)".*?<\/table:table>/gs);
  return [...sheets].map(([xml, name]) => {
    const rows = [...xml.matchAll(/<table:table-row.*?<\/table:table-row>/gs)];
    const [header, ...body] = rows.map(([row]) => cellsOf(row)).filter(([first]) => first.type);
    const columns = header.filter(({ type }) => type).map(({ value }) => value);
    const byColumn = (cells) => Object.fromEntries(columns.map((key, at) => [key, cells[at]]));
    const filtered = new RegExp(
      `target-range-address="(?:&apos;)?${name}(?:&apos;)?\\.A1:[^"]*\\.(\\w+)"[^>]*filter-buttons="true"`,
    );
    return { name, rows: body.map(byColumn), filteredUpTo: filtered.exec(fods)?.[1] };
  });
}

export function calcIn(locale: string) {
  const folder = scratchFolder();
  const profile = join(folder, 'profile');
  mkdirSync(join(profile, 'user'), { recursive: true });
  writeFileSync(
    join(profile, 'user', 'registrymodifications.xcu'),
    `<oor:items xmlns:oor="http://openoffice.org/2001/registry">
      <item oor:path="/org.openoffice.Setup/L10N">
        <prop oor:name="ooSetupSystemLocale" oor:op="fuse"><value>${locale}</value></prop>
      </item>
    </oor:items>`,
  );

  function convert(path: string, extension: string, filter = '') {
    const { name, ext } = parse(path);
    const asUser = [`-env:UserInstallation=${pathToFileURL(profile).href}`, '--headless'];
    const from = ext === '.csv' ? [`--infilter=${CSV}`] : [];
    const to = ['--convert-to', extension + filter, '--outdir', folder];
    execFileSync('soffice', [...asUser, ...from, ...to, path], { stdio: 'pipe' });
    return readFileSync(join(folder, `${name}.${extension}`), 'utf8');
  }

  return {
    /** Each cell's type, value and appearance. */
    read: (path: string) => sheetsOf(convert(path, 'fods')),
    /** With each text in quotes. Unlike Calc's XML, this keeps control characters. */
    asCsv: (path: string) => convert(path, 'csv', `:${CSV},1,,0,true`),
  };
}

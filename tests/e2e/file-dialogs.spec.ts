import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';

/** Cancels the dialog that a call opens, and gives the path that it offered. */
async function offeredBy(app: App, call: string) {
  await app.electron.evaluate(({ dialog }) => {
    const cancel = async (_window, { defaultPath }) => {
      globalThis['offered'] = defaultPath;
      return { canceled: true, filePath: '', filePaths: [] };
    };
    Object.assign(dialog, { showSaveDialog: cancel, showOpenDialog: cancel });
  });
  expect(await app.call(call)).toEqual({ ok: false, refusal: 'cancelled' });
  return app.electron.evaluate((): string => globalThis['offered']);
}

test('the menu backs up, exports and imports, and Import opens where Back up saved', async ({
  app,
  scratch,
}) => {
  const folder = join(scratch, 'memory stick');
  mkdirSync(folder);
  for (const [command, path, outcome, key] of [
    ['back-up', join(folder, 'mine.sqlite'), 'Backup made', 'Enter'],
    ['export-rounds', join(scratch, 'mine.csv'), 'Rounds exported', 'Space'],
    ['import-backup', join(folder, 'mine.sqlite'), 'Backup imported', 'Enter'],
  ] as const) {
    await app.willChooseFile(path);
    await app.menu(command);
    await app.dialog(outcome).getByRole('button', { name: 'OK' }).press(key);
  }
  expect(await offeredBy(app, 'importBackup')).toBe(folder);
});

test('with no Documents folder the dialogs open at home', async ({ launch }) => {
  const app = await launch();
  const home = await app.electron.evaluate(({ app: electronApp }) => {
    const getPath = electronApp.getPath.bind(electronApp);
    electronApp.getPath = (name) => {
      if (name === 'documents') throw new Error("Failed to get 'documents' path");
      return getPath(name);
    };
    return getPath('home');
  });
  expect(dirname(await offeredBy(app, 'exportRounds'))).toBe(home);
  expect(await offeredBy(app, 'importBackup')).toBe(home);
});

test('a name gets the extension it lacks, and replaces a file only by consent', async ({
  app,
  scratch,
}) => {
  const folder = join(scratch, 'exports');
  mkdirSync(folder);
  const exportAs = async (name: string) => {
    await app.willChooseFile(join(folder, name));
    return (await app.call('exportRounds')).ok;
  };
  for (const name of ['plain', 'to 25.12.2026', 'own.txt']) expect(await exportAs(name)).toBe(true);
  expect(readdirSync(folder).sort()).toEqual(['own.txt', 'plain.csv', 'to 25.12.2026.csv']);

  writeFileSync(join(folder, 'plain.csv'), 'precious');
  for (const [answer, isReplaced] of [
    ['Cancel', false],
    ['Replace', true],
  ] as const) {
    await app.electron.evaluate(({ dialog }, label) => {
      const showMessageBox = async (_window, { buttons }) => ({ response: buttons.indexOf(label) });
      Object.assign(dialog, { showMessageBox });
    }, answer);
    expect(await exportAs('plain')).toBe(isReplaced);
    expect(readFileSync(join(folder, 'plain.csv'), 'utf8') === 'precious').toBe(!isReplaced);
  }
});

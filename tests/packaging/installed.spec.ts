// Plays a round in an app that any installer has put in place, on any system.
import { test } from '@playwright/test';
import { makeScratch, removeScratch } from './support/commands.ts';
import { findRound, playRound, withApp } from './support/installed-app.ts';
import { expectSandbox } from './support/linux.ts';

test('the installed app plays a round, and has it in Statistics when reopened', async () => {
  const command = process.env.INSTALLED_APP;
  if (!command) throw new Error("Set INSTALLED_APP to the path of the installed app's program.");
  const profile = makeScratch();
  const launch = { command, args: [`--user-data-dir=${profile}`] };
  const user = process.platform === 'linux' ? process.getuid?.() : undefined;
  try {
    await withApp(launch, async (app) => {
      await playRound(app);
      // Root has no sandbox.
      if (user) await expectSandbox(app, user);
    });
    await withApp(launch, findRound);
  } finally {
    removeScratch(profile);
  }
});

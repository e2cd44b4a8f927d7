import { FIRST_PERSON, unnamedPerson } from '../../../shared/household/people.ts';
import type { App } from './app.ts';
import { finish, storedGame } from './play.ts';
import type { Visit } from './tour.ts';

/** From Home: the little box, and the Review that grades nothing. */
export async function tourChild(app: App, visit: Visit) {
  const grownUp = unnamedPerson(FIRST_PERSON);
  await app.call('savePerson', { ...grownUp, isChild: true });
  await app.call('saveSettings', {
    littleBox: true,
    ownSums: false,
    pace: 'instant',
  });
  await app.page.reload();
  await app.press('Solo', 'Roll two dice');
  await visit('table-little-box');
  await finish(app, await storedGame(app));
  await app.press('Review');
  await app.region('The boxes').waitFor();
  await visit('review-plain');
  await app.press('How well did I play?');
  await app.region('Turn by turn').waitFor();
  await app.call('savePerson', grownUp);
  await app.call('saveSettings', { littleBox: false });
}

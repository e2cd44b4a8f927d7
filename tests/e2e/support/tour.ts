// A walk past every screen, dialog and phase of the table, on a profile that has some history.
import { challengeLine } from '../../../shared/rules/challenge.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { listTiles } from '../../../shared/rules/tiles.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';
import type { App } from './app.ts';
import { afterRound, enterShortHand, finish, skipAhead, storedGame } from './play.ts';
import { tourChild } from './tour-child.ts';
import { tourHousehold } from './tour-household.ts';
import { tourPuzzle } from './tour-puzzle.ts';
import { tourCup } from './tour-cup.ts';
import { tourSeats } from './tour-seats.ts';
import { tourStatistics } from './tour-statistics.ts';
import { tourFormAndTales } from './tour-story.ts';
import { tourSums } from './tour-sums.ts';

export type Visit = (name: string) => Promise<void>;

export const LONG_NAMES = ['Bartholomew Fortescue-Sm', 'ليلى', '李小龙', 'Zoë <b>'];

/** The door to Your corner comes after Home's first paint. */
async function visitHome(app: App, visit: Visit, name: string) {
  await app.button('Your corner').waitFor();
  await visit(name);
}

async function tourMatch(app: App, visit: Visit) {
  await visitHome(app, visit, 'home');
  await app.press('Settings');
  await visit('settings');
  await app.press('Close');
  await app.choose('Instant');

  await app.start('Play Marge', 'pub66');
  await visit('table-to-roll');
  await app.press('Roll two dice');
  await app.press('Tile 2');
  await visit('table-to-shut');
  await app.press('Tile 2', 'Odds', 'Hint');
  await visit('table-hint');
  await app.press('Odds');
  await app.menu('seal');
  await app.dialog().waitFor();
  await visit('seal');
  await app.press('OK');

  let game = await skipAhead(app, await storedGame(app), { until: afterRound(1) });
  await visit('table-round-over');
  game = await skipAhead(app, game, { until: afterRound(2) });
  await visit('table-box-shut');
  await finish(app, game);
  await visit('table-match-result');
  await app.press('Review');
  await app.region('Turn by turn').waitFor();
  await visit('review-match');
}

async function tourOtherGames(app: App, visit: Visit) {
  await app.choose('Instant', 'Tutor');
  await app.start('Solo', 'marge1962');
  await app.press('Roll two dice');
  await app.shut(1, 2, 3, 4);
  await visit('tutor');
  await app.press('Think again');
  await finish(app, await storedGame(app));
  await app.button('Copy challenge').waitFor();
  await visit('table-solo-result');
  await app.press('Add your name');
  await app.role('textbox', 'Your name').fill(LONG_NAMES[0]);
  await visit('sign');
  await app.page.keyboard.press('Escape');
  await app.press('Home');
  await app.start('Solo', challengeLine(CLASSIC, 'pub66', [9, 9, 9, 9, 9], LONG_NAMES[0]));
  await app.press('Roll two dice');
  await finish(app, await storedGame(app));
  await app.button('Copy reply').waitFor();
  await visit('table-challenge-result');

  await app.press('Home', 'More ways to play');
  await app.button('Start').waitFor();
  await visit('ways');
  await app.press('Options');
  await visit('ways-options');
  await app.role('radio', 'Against Marge').click();
  await app.text(/rounds in 100/).waitFor();
  await visit('ways-marge');
  await app.press('Home');
  await app.startWith({ options: ['Against Marge', 'Sleepy', '12', 'My own dice'] });
  await enterShortHand(app);
  await app.press('Face 6', 'Face 5');
  await visit('table-marge-real-dice');

  await app.press('Home');
  await app.startWith({ options: ['Friends'], names: LONG_NAMES });
  await enterShortHand(app);
  await app.press('Face 6', 'Face 6', 'Confirm', 'Tile 12');
  await visit('table-friends');
  await app.press('Home', 'Play Marge');
  await visit('abandon');
  await app.press('Keep it');
  await visitHome(app, visit, 'home-busy');
  await app.press('Friends');
  await app.dialog().waitFor();
  await visit('friends');
  await app.press('Cancel');
  await app.openCodeDialog();
  await visit('box-code');
  await app.press('Cancel', 'Options');
  await visit('ways-friends');
}

async function tourPages(app: App, visit: Visit) {
  await tourStatistics(app, visit);
  await app.menu('practice');
  await app.region('Exercise').waitFor();
  await visit('practice');
  const { position } = (await app.call('pastMistakes', 0)).value[0];
  const best = bestChoice(position);
  await (best.kind === 'dice' ? app.press('Roll two dice') : app.shut(...listTiles(best.tiles)));
  await visit('practice-answered');
  await app.press('Home', 'How to play');
  await app.region('Tips, worked out exactly').waitFor();
  await visit('help');
  await app.press('Take the short course');
  await app.region('Exercise').waitFor();
  await visit('course');
  await app.press('Home', 'Daily box', 'Calendar');
  await app
    .button(/Not played yet|Marge|Under way/)
    .first()
    .waitFor();
  await visit('daily');
  await tourHousehold(app, visit);
}

async function tourKeepsakes(app: App, visit: Visit) {
  await app.press('Your corner');
  await app.button('Practice').waitFor();
  await visit('corner');
  await app.press('Beer mats');
  await app.button('First Orders').waitFor();
  await visit('mats');
  await app.press('Your box');
  await visit('mats-your-box');
  await app.press('Close');
  // In German, Your corner takes the place of the Home button, and a click on it would be a bounce.
  await app.menu('home');
  await tourFormAndTales(app, visit);
}

async function tourPeople(app: App, visit: Visit) {
  await app.press('Settings', 'Add a person');
  await app.role('textbox', 'Marge call you').fill(LONG_NAMES[0]);
  await app.press('Add');
  await visit('add-person');
  await app.role('textbox', 'Name').fill(LONG_NAMES[1]);
  await app.press('Add');
  await app.dialog('Settings').waitFor();
  await app.press('Close');
  await visitHome(app, visit, 'home-household');
  await app.button(/^Who is playing/).click();
  await app.dialog().waitFor();
  await visit('who-is-playing');
  await app.press('Rename or remove…');
  await visit('change-person');
}

type Tour = (app: App, visit: Visit) => Promise<void>;

function inTurn(...tours: Tour[]): Tour {
  return async (app, visit) => {
    for (const tour of tours) await tour(app, visit);
  };
}

/** Each has a new app. The short walks share one, and the longest go first. */
export const TOURS = {
  pages: tourPages,
  'other games': tourOtherGames,
  'puzzle, keepsakes and people': inTurn(tourPuzzle, tourKeepsakes, tourPeople),
  'seats and cup': inTurn(tourSeats, tourCup),
  match: tourMatch,
  'child and sums': inTurn(tourChild, tourSums),
};

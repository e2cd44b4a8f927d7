// Daily boxes and challenges, as the tests of the launcher and of the table start them.
import { classicSetup } from '../../../renderer/services/play/launcher.ts';
import { DAY_MS, dayOf } from '../../../shared/calendar.ts';
import { unwrap } from '../../../shared/result.ts';
import { dailyCode } from '../../../shared/rules/box-code.ts';
import { parseEntry } from '../../../shared/rules/entry.ts';
import { nextDice, recordOf } from '../../../shared/rules/game.ts';
import { NOON, perfectGame, SOLO } from '../../shared/known-games.ts';
import { answered } from './clock.ts';

export const TODAY = dayOf(NOON);

export const onTable = ({ games, navigation }) => games.game(navigation.route.gameId);

/** Makes the first roll, without which a game leaves no trace. */
export function rollOnce(page) {
  const game = onTable(page);
  page.games.play(game.header.id, { kind: 'roll', dice: nextDice(game, 2) });
  return game.header.id;
}

/** Stores a day's box, played perfectly at noon, by default on that day. */
export async function storeDaily({ bridge }, day, kind = 'daily', playedOn = day) {
  const header = { ...SOLO, id: crypto.randomUUID(), dice: { kind, code: dailyCode(day) } };
  const { actions } = recordOf(perfectGame(header as never));
  const at = NOON.at + (playedOn - TODAY) * DAY_MS;
  unwrap(await bridge.saveGame({ header, actions: actions.map((action) => ({ ...action, at })) }));
  return header.id;
}

/** Pastes text and presses a mode's button. Gives the headings of the questions, all answered alike. */
export async function paste({ launcher, questions }, text, { mode = 'solo', answer = true } = {}) {
  const started = launcher.start(classicSetup(mode as never), unwrap(parseEntry(text)));
  const asked = [];
  for (await answered(); questions.current; await answered()) {
    asked.push(questions.current.heading);
    questions.answer(answer);
  }
  await started;
  return asked;
}

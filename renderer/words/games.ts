// What is asked and told when a game is started or opened.
import type { Refusal } from '../../shared/bridge.ts';
import type { DailyGame } from '../../shared/daily.ts';
import { hasOwner, modeOf, type GameHeader } from '../../shared/rules/record.ts';
import { gameName } from './names.ts';
import type { News, Question } from './question.ts';
import { refusalText } from './refusals.ts';

const WHAT_STAYS =
  'You have one unfinished, which you can resume from Home. If you abandon it, its finished rounds still count.';

function whatIsLost(header: GameHeader): News {
  if (header.tie) {
    return {
      heading: 'Abandon your tie?',
      body: 'Its finished rounds still count, and you keep your place in the Cup. The next is on new dice.',
    };
  }
  if (!hasOwner(header))
    return { heading: 'Abandon your game?', body: `${gameName(header)}. ${WHAT_STAYS}` };
  if (modeOf(header) === 'solo') return { heading: 'Abandon your game?', body: WHAT_STAYS };
  return {
    heading: 'Abandon your match?',
    body: `${WHAT_STAYS} It is neither a win nor a loss, but it ends a winning streak.`,
  };
}

export function abandonQuestion(header: GameHeader): Question {
  return {
    ...whatIsLost(header),
    answers: { yes: 'Abandon and start', no: 'Keep it' },
    isDrastic: true,
  };
}

/** Why a day's box can be neither played nor looked at. */
export function spentDaily({ dice, isStruck }: DailyGame, isToday: boolean): News {
  if (isStruck) {
    return {
      heading: isToday ? 'No daily box today' : 'That day’s box is spent',
      body: 'Its game is struck out, and its dice are known. You can put it back in History.',
    };
  }
  if (!isToday) {
    return {
      heading: 'That day’s box is spent',
      body:
        dice === 'given'
          ? 'Its code was played as an ordinary box code, and only the first game on it counts.'
          : 'It was abandoned, and only the first game on it counts.',
    };
  }
  return {
    heading: 'No daily box today',
    body:
      dice === 'given'
        ? 'Today’s code has been played as an ordinary box code, and only the first game on it counts. There is a new box tomorrow.'
        : 'Today’s box was abandoned, and only the first game on it counts. There is a new box tomorrow.',
  };
}

export function unopenedGame(refusal: Refusal): News {
  return { heading: 'That game could not be opened', body: refusalText(refusal) };
}

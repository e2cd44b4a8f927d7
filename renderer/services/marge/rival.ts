// What there is to say of the friend whose scores a game is set against. She speaks only of one with a name.
import { duelOutcome, type Scorecard } from '../../../shared/duels/duel.ts';
import { hasBegun, standingOf, type Game } from '../../../shared/rules/game.ts';
import { isDailyBox, OWNER_SEAT } from '../../../shared/rules/record.ts';
import type { Subject } from '../../words/marge/remarks/index.ts';
import { friendName } from '../../words/names.ts';
import type { Occasion } from './voice.ts';

const ENDINGS = { won: 'rival-beaten', tied: 'rival-level', lost: 'rival-ahead' } as const;

/** She introduces herself first, and a milestone comes only once. */
const isMorePressing = ({ topic }: Subject): boolean => /first|milestone/.test(topic);

function subjectOn(game: Game, { name, total: theirs }: Scorecard): Subject | undefined {
  if (!name) return undefined;
  if (!hasBegun(game)) return { topic: 'rival-welcome', name: friendName(name) };
  // A daily box ends with her word on par.
  if (game.status !== 'finished' || isDailyBox(game.header)) return undefined;
  const total = standingOf(game, OWNER_SEAT).tally;
  return { topic: ENDINGS[duelOutcome(total, theirs)], name: friendName(name), total };
}

/** A greeting or an ending, with the rival ahead of her everyday subjects. */
export function withRival(occasion: Occasion, game: Game, rival: Scorecard | undefined): Occasion {
  const subject = rival && occasion.kind !== 'return' && subjectOn(game, rival);
  if (!subject) return occasion;
  const place = occasion.subjects.findIndex((each) => !isMorePressing(each));
  return { ...occasion, subjects: occasion.subjects.toSpliced(place, 0, subject) };
}

// What comes of pasting replies. Each is set against the game that it answers, and nothing is started.
import { scorecardKey, scorecardOf, type Scorecard } from '../../../shared/duels/duel.ts';
import { isSameName, withCurrentName } from '../../../shared/household/renames.ts';
import { gameAnswered } from '../../../shared/duels/replies.ts';
import type { Reply } from '../../../shared/rules/reply.ts';
import { isolated } from '../../words/names.ts';
import { nameOf } from '../../words/household/people.ts';
import { repliesNews, type Settlement } from '../../words/starting/replies.ts';
import type { Services } from '../index.ts';

type Needs = Pick<Services, 'bridge' | 'games' | 'household' | 'preferences' | 'questions'>;

/** Those who give no name can be told apart only by their scores. */
function isSameRival(one: Scorecard, other: Scorecard): boolean {
  return one.name && other.name
    ? isSameName(one.name, other.name)
    : scorecardKey(one) === scorecardKey(other);
}

async function settle(
  { bridge, household, preferences }: Needs,
  reply: Reply,
): Promise<Settlement> {
  const shown = (card: Scorecard): Scorecard => withCurrentName(card, preferences.naming.renames);
  const rival = shown(reply);
  const games = await bridge.soloGames({ rules: reply.rules, code: reply.code });
  if (!games.ok) return { kind: 'unread', refusal: games.refusal };
  const { people, playing } = household;
  const game = gameAnswered(reply, games.value, { people, playing: playing.id });
  if (typeof game === 'string') return { kind: game, rival, answered: reply.to.total };

  const held = await bridge.readChallenges(game.id);
  if (!held.ok) return { kind: 'unread', refusal: held.refusal };
  const earlier = held.value.map(shown).findLast((card) => isSameRival(card, rival));
  // Main keeps one that cannot be saved yet, and tries again.
  if (!earlier)
    await bridge.saveChallenge({ gameId: game.id, ...scorecardOf(reply), isReply: true });
  const sender = people.find(({ id }) => id === game.person && id !== playing.id);
  return {
    kind: 'settled',
    rival: earlier ?? rival,
    total: game.total,
    sender: sender && isolated(nameOf(sender)),
    isStruck: game.isStruck,
    repeat: earlier && (scorecardKey(earlier) === scorecardKey(rival) ? 'same' : 'second-go'),
  };
}

export async function settleReplies(needs: Needs, replies: readonly Reply[]): Promise<void> {
  await needs.games.settled();
  const settlements: Settlement[] = [];
  // One at a time, since two may be the same friend's.
  for (const reply of replies) settlements.push(await settle(needs, reply));
  await needs.questions.tell(() => repliesNews(settlements));
}

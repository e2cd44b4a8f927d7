// The line that a finished game is sent as, and the name that goes on it.
import type { Scorecard } from '../../../shared/duels/duel.ts';
import { challengeLine } from '../../../shared/rules/challenge.ts';
import type { Game } from '../../../shared/rules/game.ts';
import { sendable } from '../../../shared/rules/line-fields.ts';
import { replyLine, tagOf } from '../../../shared/rules/reply.ts';
import type { Services } from '../index.ts';

type Needs = Pick<Services, 'household' | 'preferences'>;

/** Empty for none. */
export function signatureOf({ household, preferences }: Needs): string {
  return preferences.settings.signature ?? household.playing.name ?? '';
}

/** Their own name is not kept as a choice, so that it follows them if they are renamed. */
export function signAs({ household, preferences }: Needs, name: string): void {
  preferences.set({ signature: name === (household.playing.name ?? '') ? null : name });
}

/** The reply to a challenge, or with none a challenge of its own. Nothing, if it cannot be sent. */
export function lineFor(needs: Needs, game: Game, answering?: Scorecard): string | undefined {
  const [sent, name] = [sendable(game), signatureOf(needs)];
  if (!sent) return undefined;
  return answering
    ? replyLine({ ...sent, name, tag: tagOf(game.header.id), to: answering })
    : challengeLine(sent.rules, sent.code, sent.scores, name);
}

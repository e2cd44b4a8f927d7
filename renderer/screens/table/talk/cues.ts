// What is heard at each event, timed to what is seen.
import { isOver } from '../../../../shared/rules/hand.ts';
import { NO_TILES } from '../../../../shared/rules/tiles.ts';
import { contactsOf } from '../../../services/dice/throws.ts';
import { HURRIED_MS, PICK_UP, type Durations } from '../../../services/play/pace.ts';
import { clacksOf } from '../../../services/sound/clacks.ts';
import type { Cue } from '../../../services/sound/cues.ts';
import type { TableController, TableEvent } from '../play/table-controller.ts';

function knocks({ shown: { thrown }, beatLength }: TableController): Cue[] {
  const contacts = thrown ? contactsOf(thrown) : [];
  const at = (progress: number): number => (PICK_UP + progress * (1 - PICK_UP)) * beatLength;
  // Dice that are not seen to fly are heard once, as they are set down.
  return (beatLength > HURRIED_MS ? contacts : contacts.slice(0, 1)).map(
    ({ progress, ...contact }) => ({ kind: 'knock', at: at(progress), ...contact }),
  );
}

export function cuesFor(table: TableController, event: TableEvent, { fall }: Durations): Cue[] {
  const { hand, beatLength } = table;
  switch (event) {
    case 'throw':
      return knocks(table);
    case 'land':
      return isOver(hand) ? [{ kind: 'stuck', at: 0 }] : [];
    case 'stuck':
      return [{ kind: 'stuck', at: 0 }];
    case 'lift':
    case 'enter':
      return [{ kind: 'tick', at: 0 }];
    case 'fall':
      return clacksOf(hand.turns.at(-1)?.shut ?? NO_TILES, fall);
    case 'lid':
      return [{ kind: 'lid', at: beatLength }];
    case 'chalk':
      return [{ kind: hand.open === NO_TILES ? 'bell' : 'chalk', at: 0 }];
    case 'handover':
    case 'take-back':
      return [{ kind: 'sweep', at: 0 }];
    default:
      return [];
  }
}

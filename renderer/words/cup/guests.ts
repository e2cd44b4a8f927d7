// What Marge says of each opponent. She remembers each from a different year, and spoils no tale.
import { isHarder, type Tie } from '../../../shared/cup/ties.ts';
import type { OpponentId } from '../../../shared/opponents/index.ts';

interface Billing {
  readonly title: string;
  readonly introduction: string;
  /** On the button that begins the tie. */
  readonly play: string;
  readonly houseRule: string;
  /** The flaw, in the first Cup and in the harder. */
  readonly tips: readonly [string, string];
}

export const BILLINGS: Readonly<Record<OpponentId, Billing>> = {
  gary: {
    title: 'Gary, from head office',
    introduction:
      'As he came to us in 1989, with a carpet under one arm. He means well, at length.',
    play: 'Play Gary',
    houseRule: 'Once no tile above 6 is open, you must roll one die. Gary says that it saves wear.',
    tips: [
      'On a roll of 6 or less, Gary shuts as many tiles as he can. Keep your small ones.',
      'Gary has learnt what to do with a 6. On less, he still shuts all the tiles he can.',
    ],
  },
  doreen: {
    title: 'Doreen, Marge’s friend',
    introduction: 'As she was in 1980, when the hair was at its height. You needn’t answer her.',
    play: 'Play Doreen',
    houseRule: 'The box has twelve tiles. Doreen likes a bit more room.',
    tips: [
      'Doreen never shuts her lucky 7 if there’s another way. Don’t be sentimental.',
      'Doreen will part with her 7 now, but never on the first roll of a round.',
    ],
  },
  skipper: {
    title: 'The Skipper',
    introduction: 'Master of the barge Patience, as I first saw him in 1962. Sit up straight.',
    play: 'Play the Skipper',
    houseRule: 'Every roll is with two dice. The Skipper never sailed short-handed.',
    tips: [
      'On a roll of 9 or more, the Skipper throws his 1 overboard if he can. Keep yours.',
      'It takes an 11 or a 12 now, but the Skipper still throws his 1 overboard.',
    ],
  },
  colin: {
    title: 'Colin, Marge’s nephew',
    introduction: 'As he was in 1982, with his computer and forty feet of extension lead.',
    play: 'Play Colin',
    houseRule:
      'You may roll one die only once your tiles add up to 6 or less. Colin finds that logical.',
    tips: [
      'Colin’s program always rolls two dice. When you have very little left, take one.',
      'Colin’s program can take one die now, but only for a last tile. It forgets with two.',
    ],
  },
  meena: {
    title: 'Meena, aged nine',
    introduction:
      'From the paper shop, as she was in 1972. She may come in, this once. Don’t go easy.',
    play: 'Play Meena',
    houseRule: 'The box has ten tiles. Meena finds that nine are over too soon.',
    tips: [
      'Meena takes one die the moment that she may. Two are often better.',
      'Meena waits until she has three tiles or fewer. Then it’s one die if she may, right or wrong.',
    ],
  },
  marge: {
    title: 'Marge',
    introduction: 'As I am now, and wide awake. Somebody has to be in the final.',
    play: 'Play the final',
    houseRule: 'The classic game, with nine tiles. Marge sees no call to improve it.',
    tips: [
      'I haven’t a flaw, dear. But play as well as I do and we finish level, and level wins.',
      'I still haven’t a flaw, and now you haven’t a hint. Level wins.',
    ],
  },
};

export function tipFor(tie: Tie): string {
  return BILLINGS[tie.against].tips[isHarder(tie) ? 1 : 0];
}

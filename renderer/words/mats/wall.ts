import type { Day } from '../../../shared/calendar.ts';
import type { Fitting, FinishedPart } from '../../../shared/mats/finishes.ts';
import { dayName, number } from '../format.ts';

export const WALL = {
  unread: 'The mats could not be read',
  retry: 'Try again',
  rows: [
    'First evenings',
    'Won from Marge',
    'A good head',
    'The long game',
    'Regulars',
    'Puzzlers',
  ],
  count: (earned: number, all: number): string => `${number(earned)} of ${number(all)}`,
  isNew: 'New',
  isNewMat: 'It is new.',
  earned: (day: Day): string => `Earned on ${dayName(day)}.`,
  notEarned: 'Not earned yet.',
  seeGame: 'See the game',
  fairOnly: 'Not with the little box, a box code, the daily box, real dice or help.',
  notLittle: 'Not with the little box.',
  unlocks: (fitting: Fitting): string => `Unlocks ${FITTINGS[fitting].inSentence}.`,
  use: (fitting: Fitting): string => `Use ${FITTINGS[fitting].inSentence}`,
};

export const YOUR_BOX = {
  title: 'Your box',
  needs: (mat: string): string => `Earn ${mat}`,
};

export const PARTS: Readonly<Record<FinishedPart, string>> = {
  wood: 'Wood',
  baize: 'Baize',
  dice: 'Dice',
};

export const FITTINGS: Readonly<Record<Fitting, { name: string; inSentence: string }>> = {
  walnut: { name: 'Walnut', inSentence: 'the walnut box' },
  oak: { name: 'Oak', inSentence: 'the oak box' },
  mahogany: { name: 'Mahogany', inSentence: 'the mahogany box' },
  ebony: { name: 'Ebony', inSentence: 'the ebony box' },
  green: { name: 'Green', inSentence: 'the green baize' },
  blue: { name: 'Blue', inSentence: 'the blue baize' },
  heather: { name: 'Heather', inSentence: 'the heather baize' },
  bone: { name: 'Bone', inSentence: 'the bone dice' },
  amber: { name: 'Amber', inSentence: 'the amber dice' },
  jet: { name: 'Jet', inSentence: 'the jet dice' },
};

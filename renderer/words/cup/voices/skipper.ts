// The master of a sailing barge, who wastes no words.
import type { Voice } from './voice.ts';

export const SKIPPER: Voice = {
  greeting: [
    ['skip01', 'Two dice, fair weather or foul. Sit down.'],
    ['skip02', 'So you’re the new hand. We’ll see.'],
    ['skip03', 'Tide’s making. Let’s be at it.'],
    ['skip04', 'The girl keeps the score. Seems I add it up wrong.'],
    ['skip05', 'Wipe your boots, and cast off when you’re ready.'],
  ],
  resuming: [
    ['skip06', 'Thought you’d gone over the side.'],
    ['skip07', 'Back aboard, are you? Carry on.'],
  ],
  'both-shut': [
    ['skip08', 'Both home and dry. That’s a rare tide.'],
    ['skip09', 'Two boxes shut. I’ll not get up twice, on these knees.'],
  ],
  'you-shut': [
    ['skip10', 'Shut. Hm. I happened to be looking, too.'],
    ['skip11', 'Battened down, every hatch. That’s seamanlike.'],
  ],
  'they-shut': [
    ['skip12', 'All stowed. That’s how it’s done.'],
    ['skip13', 'Shut, and not a scratch on the paint.'],
  ],
  'flaw-cost': [
    ['skip14', 'Threw my one over the side. Poor seamanship.'],
    ['skip15', 'Lighten ship, my father said. He sank twice.'],
    ['skip16', 'Never miss the dinghy till you want to go ashore.'],
    ['skip17', 'Put my one overboard, and paid for it.'],
  ],
  'flaw-paid': [
    ['skip18', 'Lightened ship, and she sailed the better.'],
    ['skip19', 'Over went the one, and never missed. Put that in your sums, girl.'],
  ],
  'they-lower': [
    ['skip20', 'I had the wind of you there.'],
    ['skip21', 'Mine. Old barge, but she knows the river.'],
    ['skip22', 'You took the long way round the buoy.'],
  ],
  'you-lower': [
    ['skip23', 'You had the better of that reach.'],
    ['skip24', 'Yours. Don’t let it go to your hat.'],
    ['skip25', 'Hm. Who taught you to steer?'],
  ],
  level: [
    ['skip26', 'Same water, same mud.'],
    ['skip27', 'Abreast, that time.'],
    ['skip28', 'Not a plank between us.'],
    ['skip29', 'Level. Wind’s going round to the east, my knee says.'],
    ['skip30', 'Two boats on one mooring.'],
    ['skip31', 'The same, I make it. Girl says so too, for once.'],
  ],
  beaten: [
    ['skip32', 'Beaten fair. I’d sign you on.'],
    ['skip33', 'You’ll do. I don’t say that often.'],
    ['skip34', 'Go on through, and mind the shallows.'],
  ],
  drawn: [
    ['skip35', 'Dead level. Sail gives way, this once. Through you go.'],
    ['skip36', 'Level’s enough, they tell me. Fair winds.'],
  ],
  winning: [
    ['skip37', 'Aground, are you? There’s another tide along.'],
    ['skip38', 'Mine. Bail out, and come at me again.'],
    ['skip39', 'No shame in it. I’ve sat on every sandbank on this coast.'],
  ],
};

// Marge’s friend. Her conservatory is still only a dream.
import type { Voice } from './voice.ts';

export const DOREEN: Voice = {
  greeting: [
    ['dore01', 'Twelve tiles, lovey. I do like an extension.'],
    ['dore02', 'Ooh, a new face! Sit there, where I can see your shoes.'],
    ['dore03', 'I can’t stop long, I’ve a man coming about some glass.'],
    ['dore04', 'Is my hair straight? It took two cans.'],
    ['dore05', 'Don’t mind me if I chat. Marge never does. Do you, Marge?'],
  ],
  resuming: [
    ['dore06', 'There you are! I’ve been talking to your chair.'],
    ['dore07', 'Now, where was I? Oh yes. Blinds.'],
  ],
  'both-shut': [['dore08', 'All twelve, the pair of us! I shall have to lie down.']],
  'you-shut': [['dore09', 'All twelve! Wait till I tell the hairdresser.']],
  'they-shut': [['dore10', 'I’ve shut it! All twelve! Has anybody got a hanky?']],
  'flaw-cost': [
    ['dore11', 'I know, I know. But seven’s my lucky number.'],
    ['dore12', 'I couldn’t put my seven down. It looked at me.'],
    ['dore13', 'My stars said to hold on to a seven. I shall write in.'],
    ['dore14', 'That seven’s let me down. They do, the tall ones.'],
    ['dore15', 'Don’t say it, Marge. I can hear you not saying it.'],
  ],
  'flaw-paid': [
    ['dore16', 'There! Lucky seven. I’ve always said so.'],
    ['dore17', 'Look after your seven, and your seven looks after you.'],
  ],
  'they-lower': [
    ['dore18', 'Was that one mine? I was thinking about wicker.'],
    ['dore19', 'Ooh, I’m lower. That’s good in this, isn’t it?'],
    ['dore20', 'My round! And in these heels.'],
  ],
  'you-lower': [
    ['dore21', 'That’s yours, lovey. You’ve a clever forehead.'],
    ['dore22', 'You did better than me. Is it something you eat?'],
    ['dore23', 'Yours. Never mind, I’ve got a brochure to look at.'],
  ],
  level: [
    ['dore24', 'Snap! Like when two of us turn up in the one hat.'],
    ['dore25', 'The same! We must be the same star sign.'],
    ['dore26', 'Level. Now, would you have the door at the side, or the end?'],
    ['dore27', 'We match! I do love things to match.'],
    ['dore28', 'Same score. I want it south-facing, you see, with a fern.'],
    ['dore29', 'Nothing in it. Like my sideboard, since the flood.'],
    ['dore30', 'Neck and neck, that one. Do you like the beads?'],
  ],
  beaten: [
    ['dore31', 'You’ve won, lovey! I’m thrilled. I’m furious, but I’m thrilled.'],
    ['dore32', 'Off you go, then. Come and see the conservatory, when there is one.'],
    ['dore33', 'Beaten! Well, it gives me more time for the curtains.'],
  ],
  drawn: [
    ['dore34', 'Level! After you, then. I never push at a door.'],
    ['dore35', 'A draw, and you go through? That’s manners, I suppose.'],
  ],
  winning: [
    ['dore36', 'Have I won? Marge, I’ve won! Marge, look pleased.'],
    ['dore37', 'Never mind, lovey. Have another go. I always do.'],
    ['dore38', 'That’s mine! Stay for another, I’ve not told you about the tiling.'],
  ],
};

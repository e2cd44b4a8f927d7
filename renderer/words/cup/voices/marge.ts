// Marge in the final, where she gives nothing away.
import type { Voice } from './voice.ts';

export const MARGE: Voice = {
  greeting: [
    ['finl01', 'The final. I’ve had my hair done, so don’t waste it.'],
    ['finl02', 'Here you are, then. I did wonder if it would be you.'],
    ['finl03', 'No house rules, no funny habits. Just you, me and the arithmetic.'],
    ['finl04', 'I’ve polished the Cup. I’d hate to have done it for somebody else.'],
    ['finl05', 'Level is enough, dear. It’s only that level is rather hard.'],
  ],
  resuming: [
    ['finl06', 'There you are. The Cup and I have been making conversation.'],
    ['finl07', 'A final keeps. Sit down, and get your breath.'],
  ],
  'both-shut': [
    ['finl08', 'Both shut, in a final. They’ll not believe it in Harwich.'],
    ['finl09', 'Two shut boxes. Somebody ought to be painting this.'],
  ],
  'you-shut': [
    ['finl10', 'Shut, in a final, and I didn’t. I shall need a moment.'],
    ['finl11', 'You shut it and I couldn’t. I’m looking at those dice.'],
  ],
  'they-shut': [
    ['finl12', 'Shut. I do like to dress for an occasion.'],
    ['finl13', 'All down. There was a way through, and I’m afraid I took it.'],
  ],
  'they-lower': [
    ['finl14', 'Mine, that one. There’s time yet.'],
    ['finl15', 'A little to me. Shoulders back.'],
    ['finl16', 'We parted company there, and the dice came with me.'],
    ['finl17', 'That’s my round. Don’t brood, it slows the wrist.'],
  ],
  'you-lower': [
    ['finl18', 'Yours. I’d play mine the same way again, mind.'],
    ['finl19', 'Well, now. The dice have taken a shine to you.'],
    ['finl20', 'You’ve had that one off me. I felt it go.'],
  ],
  level: [
    ['finl21', 'The same. You could hear a pin drop, if Doreen would let it.'],
    ['finl22', 'Level on that one. I’m not worried. This is how I sit.'],
    ['finl23', 'Point for point. Good.'],
    ['finl24', 'Nothing in that round. It’s like playing the mirror.'],
    ['finl25', 'Matched. Even the dog’s watching.'],
    ['finl26', 'The same score. My knitting has stopped by itself.'],
    ['finl27', 'Not a pip between us there.'],
  ],
  beaten: [
    ['finl28', 'Beaten, in a final. I’m so pleased that I could spit.'],
    ['finl29', 'Fewer than mine. The dice helped, but you got yourself here.'],
    ['finl30', 'That’s the final to you. Hold it by both handles, dear.'],
  ],
  drawn: [
    ['finl31', 'Level with me, over five rounds. Not many can say so.'],
    ['finl32', 'Level, and level wins it. I couldn’t be prouder if I’d lost.'],
    ['finl33', 'Not a point in it. The final’s yours, and you earned it.'],
  ],
  winning: [
    ['finl34', 'Mine, this time. The Cup’s not going anywhere, and nor am I.'],
    ['finl35', 'Not tonight, dear. But you’re a finalist, and they come back.'],
    ['finl36', 'I’ll keep it dusted for you. Again?'],
  ],
  'flaw-cost': [],
  'flaw-paid': [],
};

// Marge’s nephew, a schoolboy with a home computer.
import type { Voice } from './voice.ts';

export const COLIN: Voice = {
  greeting: [
    ['coli01', 'Hello. I’ve written a program. It’s only crashed twice today.'],
    ['coli02', 'Hang on, it’s still loading. It’s meant to make that noise.'],
    ['coli03', 'If Mum asks, I’m at the library.'],
    ['coli04', 'I’ve got thirty-two K of memory. Nobody could ever need more.'],
    ['coli05', 'I just do what the printout says. Ready? I mean, RUN.'],
  ],
  resuming: [
    ['coli06', 'Oh good. I didn’t dare switch it off.'],
    ['coli07', 'You’re back. I saved us on a cassette, just in case.'],
  ],
  'both-shut': [
    ['coli08', 'Zero, and zero! That’s nearly all of binary.'],
    ['coli09', 'We both shut it! I’m going to need a bigger graph.'],
  ],
  'you-shut': [
    ['coli10', 'You shut it! Without a computer or anything.'],
    ['coli11', 'Zero! Could I have a look at your workings?'],
  ],
  'they-shut': [
    ['coli12', 'It shut the box! It works! Auntie Marge, it works!'],
    ['coli13', 'Zero! I’m never touching that program again.'],
  ],
  'flaw-cost': [
    ['coli14', 'That should have been one die. I ran out of memory for that bit.'],
    ['coli15', 'It’s not a bug. It’s a thing I haven’t typed yet.'],
    ['coli16', 'Two dice. Oh no. That’s line 340 again.'],
    ['coli17', 'The one-die part is on the other cassette. The cat had it.'],
  ],
  'flaw-paid': [
    ['coli18', 'Two dice was wrong, and it worked. I hate it when that happens.'],
    ['coli19', 'That was a bug, but I’m keeping it.'],
  ],
  'they-lower': [
    ['coli20', 'I got fewer! Sorry. Is it rude to say?'],
    ['coli21', 'My round. Well, the computer’s. I carried it here.'],
    ['coli22', 'That’s one to the microchip.'],
  ],
  'you-lower': [
    ['coli23', 'You got fewer. That isn’t in the flow chart.'],
    ['coli24', 'Your round. I’ll try turning it off and on.'],
    ['coli25', 'How did you do that? Can you say it in BASIC?'],
  ],
  level: [
    ['coli26', 'The same score. Are you running my program?'],
    ['coli27', 'Equal. That’s two little lines, on the keyboard.'],
    ['coli28', 'No difference. I checked it to nine decimal places.'],
    ['coli29', 'A match! I’ve got a beep for that. Beep.'],
    ['coli30', 'Same as me. One day everybody will have a computer, you know.'],
    ['coli31', 'Level that time. Don’t jog the table, the plug’s loose.'],
  ],
  beaten: [
    ['coli32', 'You win. GAME OVER. I did that in flashing letters.'],
    ['coli33', 'Beaten by a person! That’s really interesting, actually.'],
    ['coli34', 'Well done. I’ll be up all night finding out why.'],
  ],
  drawn: [
    ['coli35', 'Level. IF level THEN you go through. I did type that bit.'],
    ['coli36', 'Exactly equal, so it’s yours. Good game. Is that what people say?'],
  ],
  winning: [
    ['coli37', 'I won! I haven’t written anything for if I win.'],
    ['coli38', 'Bad luck. Press any key to try again.'],
    ['coli39', 'That’s mine. You could have another go. It’s all loaded.'],
  ],
};

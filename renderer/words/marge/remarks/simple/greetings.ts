// On sitting down, and to a tap on the shoulder.
import type { LinesByTopic } from '../index.ts';

export const SIMPLE_GREETINGS: LinesByTopic = {
  welcome: [
    ['b4691e', 'Hop up on the stool. It wobbles, but it has never fallen over.'],
    ['d95a83', 'I’ve told the dice to be good. They didn’t answer.'],
    ['eaf66c', 'Oh good, it’s you. The dog was getting bored.'],
    ['900ab7', 'All the tiles are standing up straight. Let’s knock them down.'],
    ['7f3c37', 'I’m knitting a sock. So far it would fit a giraffe.'],
    ['a26e76', 'Have you brought your lucky fingers?'],
    ['885363', 'My cat wanted to come, but he can’t hold the dice.'],
    ['361cfc', 'Shake them well. Dice like a wiggle.'],
    ['1647d6', 'I found a button in the box. It wasn’t even mine.'],
    ['51e772', 'Ready? I’ve been ready since breakfast.'],
  ],
  'first-meeting': [
    ['42dc58', 'Hello! I’m Marge, and the dog under the table is Bosun.'],
    ['b969b2', 'A new friend! I’m Marge. Shall we shut some tiles?'],
  ],
  'long-absence': [
    ['548289', 'There you are! I’ve knitted a whole scarf since last time.'],
    ['f711d0', 'You’re back! I think you’ve grown.'],
  ],
  'days-away': [
    ['3b5b41', 'Hello again. The dice have been asking after you.'],
    ['3cf8de', 'I kept your stool for you. Bosun tried to sit on it.'],
  ],
  'same-day': [
    ['fd2f45', 'Twice in one day! Lucky me.'],
    ['ca12d2', 'Back already? Good, I hadn’t put the dice away.'],
  ],
  'straight-on': [
    ['3041a5', 'Again? Yes, please.'],
    ['3b3631', 'Up you get, tiles. No lying about.'],
    ['4810f1', 'Another one! The dice are still warm.'],
    ['4ec7b7', 'I was hoping you’d say that.'],
  ],
  resumed: [
    ['2ae8c5', 'I didn’t touch a thing. Nor did the dog.'],
    ['53066d', 'Here’s our game, just as you left it.'],
  ],
  'solo-welcome': [
    ['3e1b56', 'You play, and I’ll do the cheering.'],
    ['27570a', 'Five rounds, all for you. I’ll watch and knit.'],
    ['7829cf', 'I’ll be as quiet as a mouse. A chatty mouse.'],
  ],
  'daily-welcome': [
    ['db2f82', 'Everybody gets these same dice today. Even me.'],
    ['6daf2b', 'Today’s box is fresh. I can still smell the paint.'],
  ],
  'match-welcome': [
    ['cc2bf2', 'You and me! The smaller score wins each round.'],
    ['a7dae7', 'First to three. You go first, because you’re the guest.'],
    ['119d18', 'Let’s shake hands. Mind the knitting.'],
  ],
  'first-match': [['3693ce', 'Our very first match! Win three rounds and you’ve beaten me.']],
  'feeling-sleepy': [
    ['ab93ab', 'If I snore, just give me a poke.'],
    ['349d6a', 'I’m a bit sleepy. I may count sheep by mistake.'],
  ],
  'feeling-chatty': [['2312cc', 'I may talk so much that I forget to think.']],
  'feeling-sharp': [['181483', 'I’m wide awake this time, and trying my hardest.']],
  'your-record': [['f03bef', 'You’ve won more matches than me. I’m going to try extra hard.']],
  'on-your-run': [['db59bb', 'You’ve won {count} in a row! Is it my turn yet?']],
  'crowd-welcome': [['18fad5', 'What a lot of us! Squeeze up, everybody.']],
  'friend-welcome': [['3816ac', 'Just you and me. Lovely.']],
  morning: [['8a100c', 'Good morning! Did you save me any toast?']],
  afternoon: [['d2698e', 'Good afternoon! Just the time for a game.']],
  evening: [['445402', 'Good evening! The dice are not a bit tired.']],
  christmas: [['845e26', 'Happy Christmas! Bosun has eaten my paper hat.']],
  'fond-aside': [
    ['ba28ce', 'Hello! Did you want me, or were you just checking?'],
    ['535b42', 'My cat sleeps in my knitting. That’s why it’s so furry.'],
    ['666803', 'I like playing with you. You’re good company.'],
  ],
  'dry-aside': [
    ['672c46', 'That tickles!'],
    ['8cb184', 'Beep. I don’t know why I said that.'],
    ['4eae08', 'Bosun can count to one. He’s very proud.'],
  ],
  'deep-aside': [
    ['9c8503', 'One die has twenty-one spots. I counted them twice.'],
    ['9bcded', 'The top and bottom of a die always add up to seven. Have a look!'],
    ['dbe546', 'I wonder if dice get dizzy.'],
  ],
};

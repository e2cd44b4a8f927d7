// The girl from the paper shop, at nine.
import type { Voice } from './voice.ts';

export const MEENA: Voice = {
  greeting: [
    ['meen01', 'I’m nine and a quarter. We’re having ten tiles, for when I’m ten.'],
    ['meen02', 'I’ve done my homework. I did tomorrow’s as well.'],
    ['meen03', 'You can go first. I like to watch people think.'],
    ['meen04', 'I have to be in by bedtime, so please don’t dither.'],
    ['meen05', 'It’s not my cardigan. I’m going to grow into it.'],
  ],
  resuming: [
    ['meen06', 'You were ages. I counted.'],
    ['meen07', 'I didn’t touch anything. I only looked at it hard.'],
  ],
  'both-shut': [
    ['meen08', 'We both shut it! That’s nought each, which is my favourite.'],
    ['meen09', 'Two shut boxes! I’m putting that in my news book.'],
  ],
  'you-shut': [
    ['meen10', 'You shut all ten! I’m not cross. This is just my face.'],
    ['meen11', 'Nought! That was quite good, for somebody else.'],
  ],
  'they-shut': [
    ['meen12', 'Shut! All ten! Somebody ring the bell. I can’t reach it.'],
    ['meen13', 'Nought. I did think it might be.'],
  ],
  'flaw-cost': [
    ['meen14', 'I know two was better. They don’t both fit in my hand.'],
    ['meen15', 'One die was wrong. I knew as soon as I let go.'],
    ['meen16', 'It’s these sleeves. I lose the other die up them.'],
    ['meen17', 'When my hands are bigger, that won’t happen.'],
  ],
  'flaw-paid': [
    ['meen18', 'One die was wrong, but it worked. That doesn’t make it right.'],
    ['meen19', 'I was lucky with one die. I don’t really approve of luck.'],
  ],
  'they-lower': [
    ['meen20', 'Mine is fewer. I can show you on my fingers.'],
    ['meen21', 'That’s my round. You can have a pear drop, though.'],
    ['meen22', 'I got less. Fewer. I got fewer.'],
  ],
  'you-lower': [
    ['meen23', 'You got fewer than me. I’m going to think about that.'],
    ['meen24', 'That’s your round. I checked it twice, in case.'],
    ['meen25', 'Hm. I’m writing that one down.'],
  ],
  level: [
    ['meen26', 'The same. You weren’t copying, because you went first.'],
    ['meen27', 'Equal! I like it when it comes out.'],
    ['meen28', 'Same as me. I add up the newspapers too, for Dad.'],
    ['meen29', 'Nothing in it. Nothing is a number, you know.'],
    ['meen30', 'We got the same. Did you know ten tiles make fifty-five?'],
    ['meen31', 'Level. Marge says I’m not to look smug. Is this smug?'],
  ],
  beaten: [
    ['meen32', 'You won. Well played. I have to say that, but it’s true as well.'],
    ['meen33', 'You beat me! Now beat Marge. Nobody’s to say I said.'],
    ['meen34', 'That’s yours. I’ll be better when I’m ten.'],
  ],
  drawn: [
    ['meen35', 'Exactly level, so you go through. It’s a fair rule. I checked.'],
    ['meen36', 'The same total! Go on, then. I’ll hold your coat.'],
  ],
  winning: [
    ['meen37', 'I won. Would you like to go again? It isn’t bedtime yet.'],
    ['meen38', 'That’s mine. Don’t be sad, I practise a lot.'],
    ['meen39', 'I won! I’m going to be calm about it in a minute.'],
  ],
};

// The brewery’s man. He talks like a training film.
import type { Voice } from './voice.ts';

export const GARY: Voice = {
  greeting: [
    ['gary01', 'Gary. Area management. Let’s have a really positive game.'],
    ['gary02', 'Mind the carpet, it’s new. Right! Hit the ground rolling.'],
    ['gary03', 'I’ve been on a course for this. Two days, in Swindon.'],
    ['gary04', 'Welcome to the dice experience. That’s what we’re calling it.'],
    ['gary05', 'I’ve put you in my diary. It zips up, look.'],
  ],
  resuming: [
    ['gary06', 'Ah, you’re back. I’ve been on the car phone.'],
    ['gary07', 'Let’s pick this up where we parked it.'],
  ],
  'both-shut': [
    ['gary08', 'Two shut boxes! That’s going in the newsletter.'],
    ['gary09', 'Both shut! I call that teamwork, and I’d like it minuted.'],
  ],
  'you-shut': [
    ['gary10', 'You shut it! Have you ever thought of going into sales?'],
    ['gary11', 'Every tile gone. That’s what I call a clearance.'],
  ],
  'they-shut': [
    ['gary12', 'Shut! I’m making myself Employee of the Month.'],
    ['gary13', 'Sold out! Somebody take a photograph.'],
  ],
  'flaw-cost': [
    ['gary14', 'But I shifted so many tiles. I don’t understand it.'],
    ['gary15', 'Pile them high, they said. Nobody mentioned the next roll.'],
    ['gary16', 'I went for volume, and the market let me down.'],
    ['gary17', 'That’s not a loss. It’s a learning opportunity.'],
    ['gary18', 'It worked on the flip chart.'],
  ],
  'flaw-paid': [
    ['gary19', 'You see? Volume! I knew it would come good.'],
    ['gary20', 'That’s the Gary method. There’s going to be a cassette.'],
  ],
  'they-lower': [
    ['gary21', 'My round, I think. I’ll do you a graph.'],
    ['gary22', 'Ahead of target on that one. Lovely.'],
    ['gary23', 'That’s one for my appraisal.'],
  ],
  'you-lower': [
    ['gary24', 'Your round. I like to see the customer happy.'],
    ['gary25', 'I’ll take that on board, going forward.'],
    ['gary26', 'Good round. Can I say that I trained you?'],
  ],
  level: [
    ['gary27', 'Same score. We’re singing from the same hymn sheet.'],
    ['gary28', 'Snap! Very consistent. Head office loves consistent.'],
    ['gary29', 'Nothing between us there. Chicken in a basket, anyone?'],
    ['gary30', 'Level on that one. I call that a win-win.'],
    ['gary31', 'Identical figures. Saves on the photocopying.'],
    ['gary32', 'A match. I’d shake on it, but I’m holding my pager.'],
  ],
  beaten: [
    ['gary33', 'You’ve beaten me. I’ll put it down as market research.'],
    ['gary34', 'Well played. I’m moving sideways, to spend time with my car.'],
    ['gary35', 'You’re through! Have a key ring. I’ve four hundred.'],
  ],
  drawn: [
    ['gary36', 'Level, and you go through? Who wrote this policy?'],
    ['gary37', 'A dead heat, so it’s yours. The customer is always right.'],
  ],
  winning: [
    ['gary38', 'I won? I mean, I won. As forecast.'],
    ['gary39', 'Bad luck. Shall we pencil in another?'],
    ['gary40', 'That’s mine. But my door is always open.'],
  ],
};

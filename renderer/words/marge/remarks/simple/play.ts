// While a game goes on.
import type { LinesByTopic } from '../index.ts';

export const SIMPLE_PLAY: LinesByTopic = {
  'your-shut-box': [
    ['806613', 'You shut the box! Hooray!'],
    ['81eb7b', 'Every tile down! Ring that bell!'],
    ['286d72', 'All gone! Where did they all go?'],
    ['a410a1', 'Zero! That’s the best score there is.'],
    ['affe15', 'You did it! I’d do a cartwheel, but I’m holding my knitting.'],
    ['ec141d', 'Bang goes the lid! Well done, you.'],
    ['6aa121', 'Even the dog is clapping. Well, wagging.'],
  ],
  'my-shut-box': [
    ['7dd96f', 'I shut the box! I surprised myself.'],
    ['509439', 'All my tiles have gone to bed.'],
    ['0c9ead', 'Ding, ding! That bell is for me.'],
  ],
  'your-low-score': [
    ['b4bd73', 'Only {score} left! That was so close.'],
    ['86dff9', 'Just {score}! A mouse could carry that.'],
    ['4a0c27', 'Ooh, nearly! What a tiny score.'],
  ],
  'my-low-score': [['a043d9', 'Only {score} for me. So near!']],
  'your-high-score': [
    ['59919d', 'Oh, those naughty dice. It happens to me too.'],
    ['7e3ec7', 'The dice stopped early. How rude of them.'],
    ['7bf886', 'Never mind. The tiles all stand up again.'],
  ],
  'my-high-score': [
    ['c4e64f', '{score}! Oh dear. Don’t tell the cat.'],
    ['fc5d1d', 'Look at all my tiles, still standing there.'],
    ['eeff1e', 'I got {score}. I think the dice were asleep.'],
    ['59c22f', 'Whoops. That’s a big one.'],
  ],
  'your-bad-luck': [
    ['35e5c5', 'Bad luck! Most rolls would have fitted.'],
    ['b408bc', 'That was the dice’s fault, not yours.'],
    ['33ad4a', 'Of all the numbers! Cheeky dice.'],
  ],
  'my-bad-luck': [
    ['097298', 'Oh, bother. Most rolls would have done.'],
    ['9bfa51', 'Those dice are teasing me.'],
  ],
  'your-lead': [
    ['e8abbb', 'You got {score}. Now it’s my go.'],
    ['5c88d9', '{score} to beat. Let me find my glasses.'],
    ['253a58', 'My turn! Wake up, fingers.'],
    ['7c2f7d', 'Pass the dice, please. Thank you.'],
    ['7f8cb4', 'Your {score} is on the slate. Here I go.'],
    ['57946f', 'Watch closely. I may do something silly.'],
  ],
  'my-lead': [
    ['44dc54', 'I got {score}. Can you get less?'],
    ['c3847a', '{score} for me. Your turn!'],
    ['894189', 'That’s me stuck. Over to you.'],
    ['076df9', 'I’ve stopped at {score}. Off you go.'],
  ],
  'your-hand': [
    ['1c4232', '{score} this time. Up they all come again.'],
    ['15c314', 'That makes {score}. I’ll chalk it up.'],
    ['0a44cf', 'Stuck! It happens to everybody.'],
    ['4a51c8', 'The dice have run out of puff.'],
    ['c9f70a', 'That’s {score}. Shake the dice and wake them up.'],
  ],
  'your-chase': [
    ['ea1f11', 'Get less than {target} and the round is yours.'],
    ['949086', 'My score is {target}. Take all the time you like.'],
    ['bad09c', 'Off you go. I’ll hold my breath.'],
    ['55554f', 'I’m not peeking. Well, only a bit.'],
  ],
  'my-chase': [
    ['c6cd01', 'I need less than {target}. Come on, dice.'],
    ['b162df', 'Here I come, ready or not.'],
    ['679b8b', 'Be nice to Marge, little dice.'],
  ],
  'your-safety': [
    ['b0056c', 'You’re under my {target}! This round is yours.'],
    ['419b99', 'Whoosh! You’ve gone right past me.'],
    ['debbf5', 'That’s less than mine already. Keep going!'],
  ],
  'my-safety': [
    ['36667d', 'Phew. I’m under {target}.'],
    ['a4db69', 'I’ve just crept past you, on tiptoe.'],
  ],
  'your-round': [
    ['a9b3ab', 'That round is yours! Well done.'],
    ['43bc93', 'One for you. I’ll chalk it nice and big.'],
    ['776191', 'You won that one fair and square.'],
    ['e9e040', 'Your score is smaller, so you win the round.'],
    ['78bd8b', 'You got me! I didn’t see that coming.'],
    ['4ab228', 'Another round like that and I’ll need a biscuit.'],
    ['278bdf', 'Bosun wagged his tail. He’s on your side.'],
    ['91cba4', 'Hooray for you! And a small boo-hoo for me.'],
    ['1de51b', 'That one’s yours. Shall I wrap it up?'],
    ['38bde6', 'You win the round. My knitting is all in a tangle.'],
  ],
  'my-round': [
    ['e71a50', 'That one’s mine. Yours may be next.'],
    ['2fc9f9', 'One for me! Fancy that.'],
    ['e26d31', 'My round. The dice were kind to me.'],
    ['c440ef', 'I won that one! I must tell the cat.'],
    ['358925', 'A round for me. Shall we see who gets the next?'],
    ['4ef469', 'Mine this time. Up come the tiles.'],
  ],
  tie: [
    ['ed4d63', 'We both got {score}. Snap!'],
    ['201b6e', 'The same score! We must be twins.'],
    ['0c8311', 'A tie, so nobody gets that one.'],
  ],
  'both-shut': [['a03642', 'We both shut the box! What a pair we are.']],
  'your-round-by-one': [['8653c3', 'You won by just one! That was close.']],
  'my-round-by-one': [['c2b049', 'Mine by just one. That was very close.']],
  'your-match-point': [
    ['efa48b', 'One more round and you’ve won the match!'],
    ['3ae432', 'You only need one more. I’d better wake up.'],
    ['3d6dc5', 'You’ve got two. My knees are knocking.'],
  ],
  'my-match-point': [
    ['59d89b', 'I need one more round. But you can still catch me.'],
    ['1028c8', 'I have two, but it isn’t over yet.'],
  ],
  decider: [
    ['fa7661', 'Two each! Whoever wins the next round wins it all.'],
    ['5c893f', 'Two for you and two for me. How exciting!'],
  ],
  'your-good-luck': [
    ['7b680e', 'It fits! What a lucky roll.'],
    ['133a31', 'The dice like you.'],
    ['f55d3b', 'Just what you needed!'],
  ],
  'my-good-luck': [['b5286d', 'It fits! Thank you, dice.']],
  'your-last-tile': [
    ['fd3fdd', 'Only the {score} left! Fingers crossed.'],
    ['f886bb', 'One tile to go. I can hardly look.'],
    ['1bf853', 'That {score} looks lonely up there.'],
  ],
  'my-last-tile': [['5c224a', 'One left. Come here, little {score}.']],
  'double-six': [
    ['8c4499', 'Two sixes! That’s as big as it gets.'],
    ['446021', 'So many spots! Like a ladybird party.'],
  ],
  'double-one': [
    ['a6bb5d', 'Two ones. They look like little eyes.'],
    ['6419df', 'One and one. The smallest two dice can do.'],
  ],
  'your-one-die': [['929f94', 'One die, all by itself. Brave little thing.']],
  'my-one-die': [['9957b6', 'Just one die for me. The other is having a rest.']],
  'solo-last-round': [
    ['e96693', 'Last round! Give them a good shake.'],
    ['fc7ae6', 'Here comes round five. That went fast.'],
  ],
  'solo-good-run': [['96b1ff', 'Only {total} so far. I’ve stopped knitting to watch.']],
};

import { expect, test } from 'vitest';
import {
  endingTopic,
  freshLine,
  ROUND_LINE_REST,
  roundTopic,
} from '../../../renderer/services/cup/talk.ts';
import { itemOf } from '../../../renderer/services/marge/freshness.ts';
import { TIE_TOPICS, voiceOf, type TieTopic } from '../../../renderer/words/cup/voices.ts';
import { lapsesSoFar } from '../../../shared/cup/lapses.ts';
import { DRAW, tiesOf } from '../../../shared/cup/ties.ts';
import { duelOf } from '../../../shared/duels/duel.ts';
import { withHeard } from '../../../shared/heard.ts';
import { linesOf, t } from '../../../shared/language/translate.ts';
import { range, sumOf } from '../../../shared/lists.ts';
import { newGame } from '../../../shared/rules/game.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';
import { soloBy } from '../../../shared/strategy/play-out.ts';
import { byRuleOfThumb } from '../../../shared/strategy/rules-of-thumb.ts';
import { playedOut, tieHeader } from '../../shared/cup/played-ties.ts';
import { EVERY_LANGUAGE, inLanguage, POOL_IDS } from '../marge/pools.ts';

const TOPICS = Object.keys(TIE_TOPICS) as TieTopic[];
const VOICES = DRAW.map((opponent) => TOPICS.flatMap((topic) => voiceOf(opponent, topic)));
const BILLING = ['title', 'introduction', 'play', 'rule', 'tip', 'harder-tip'] as const;

test('each has three dozen lines', () => {
  for (const voice of VOICES) expect(voice.length).toBeGreaterThanOrEqual(36);
});

test.each(EVERY_LANGUAGE)('in %s every line is for anyone', (language) => {
  const pools = POOL_IDS.filter((pool) => pool.startsWith('voice-'));
  const lines = inLanguage(language, () => pools.flatMap(linesOf));
  expect(lines.filter((line) => !line.startsWith('anyone-'))).toEqual([]);
});

test('nobody speaks of drink, betting or death, or of what a tale keeps for its end', () => {
  const words = [
    ...VOICES.flat().map(([, line]) => line),
    ...DRAW.flatMap((opponent) => BILLING.map((part) => t(`billing-${part}-${opponent}`))),
  ];
  const unfit =
    /\b(beer|pint|sherry|drink|drunk|bet|wager|stake|money|died|husbands?|Len|Toller|Cambridge|jam jar|crisps|lamp|Dunkirk|landlady)\b/i;
  expect(words.filter((line) => unfit.test(line))).toEqual([]);
});

test('every topic is true when it comes up, and has a line', () => {
  const met = new Set(['greeting', 'resuming']);
  for (const tie of tiesOf(1)) {
    for (const seed of range(1, 20)) {
      const header = tieHeader(tie, seed);
      const game = playedOut(newGame(header), byRuleOfThumb);
      const duel = duelOf(header, []);
      const perfect = soloBy(bestChoice, header.rules, header.dice['code']).hands;
      const lapses = lapsesSoFar(game);
      const topics = game.hands.map((hand, index) => {
        const [own, theirs, best] = [
          hand['score'],
          duel.rivals[0].scores[index],
          perfect[index]['score'],
        ];
        const soFar = { ...game, hands: game.hands.slice(0, index + 1) };
        const topic = roundTopic(
          duel,
          soFar,
          lapses.find(({ round }) => round === hand.round),
        );
        expect(
          {
            'both-shut': own + theirs === 0,
            'you-shut': own === 0 && theirs > 0,
            'they-shut': theirs === 0 && own > 0,
            'flaw-cost': theirs > best,
            'flaw-paid': theirs < best,
            'they-lower': theirs < own,
            'you-lower': own < theirs,
            level: own === theirs,
          }[topic],
        ).toBe(true);
        return topic;
      });
      const margin = sumOf(game.hands, (hand) => hand['score']) - duel.rivals[0].total;
      const ending = endingTopic(duel, game);
      expect(ending).toBe(['beaten', 'drawn', 'winning'][Math.sign(margin) + 1]);
      for (const topic of [...topics, ending]) {
        expect(voiceOf(tie.against, topic)).not.toEqual([]);
        met.add(topic);
      }
    }
  }
  expect(met).toEqual(new Set(Object.keys(TIE_TOPICS)));
});

test('no line comes back before the rest of its topic, and one about a round then waits', () => {
  const lines = voiceOf('gary', 'level');
  let hearings = {};
  const said = lines.map(() => {
    const line = freshLine(lines, hearings, ROUND_LINE_REST, 0.5);
    hearings = withHeard(hearings, [itemOf(line)]);
    return line;
  });
  expect(new Set(said)).toEqual(new Set(lines));
  expect(freshLine(lines, hearings, ROUND_LINE_REST, 0.5)).toBeUndefined();
  hearings = withHeard(hearings, Array(ROUND_LINE_REST).fill('remark:silence'));
  expect(freshLine(lines, hearings, ROUND_LINE_REST, 0.5)).toBe(said[0]);
});

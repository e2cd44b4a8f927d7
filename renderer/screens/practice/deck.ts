import { heardItemOf, IDEAS, ideasToLearn, TRIES } from '../../../shared/strategy/course.ts';
import { chooseSitting, topicOf } from '../../../shared/strategy/exercises.ts';
import { positionKey } from '../../../shared/strategy/position-keys.ts';
import { solveMatchInSteps } from '../../../shared/strategy/solver.ts';
import type { Services } from '../../services/index.ts';
import { COURSE, IDEA_WORDS } from '../../words/course.ts';
import { rulesName } from '../../words/names.ts';
import { PRACTICE, TOPIC_ADVICE } from '../../words/practice.ts';
import type { Answer, Deck, Ending, Exercise } from './sitting.ts';

function practiceEnding(answers: readonly Answer[]): Ending {
  const missed = answers.filter(({ isRight }) => !isRight);
  return {
    heading: PRACTICE.tally(answers.length - missed.length, answers.length),
    text: missed.length === 0 ? PRACTICE.faultless : PRACTICE.toRemember,
    points: [
      ...new Set(missed.map(({ position, choice }) => TOPIC_ADVICE[topicOf(position, choice)])),
    ],
  };
}

/** The player's own mistakes, worst first, and then made-up positions, each on another topic. */
export async function practiceDeck({ bridge, clock, games, navigation }: Services): Promise<Deck> {
  await games.settled();
  const mistakes = await bridge.pastMistakes(clock.today());
  const days = new Map(
    (mistakes.ok ? mistakes.value : []).map(({ position, day }) => [position, day]),
  );
  const own = [...days.keys()];
  const rules = navigation.rulesInForce;
  for (const each of [...own, { rules }]) await clock.gradually(solveMatchInSteps(each.rules));
  const positions = await clock.gradually(chooseSitting(own, rules, crypto.randomUUID()));

  const unread = mistakes.ok ? undefined : PRACTICE.unread(mistakes.refusal);
  const exercises = positions.map((position, index): Exercise => {
    const day = days.get(position);
    const place = [
      PRACTICE.place(index + 1, positions.length),
      ...(day === undefined ? [] : [PRACTICE.fromGame(day)]),
      rulesName(position.rules),
    ];
    return {
      position,
      place: place.join('\u00A0· '),
      note: day === undefined ? unread : PRACTICE.comesBack,
      async keep(right) {
        const answer = { exercise: positionKey(position), day: clock.today(), right };
        const saved = await bridge.savePractice(answer);
        return saved.ok ? undefined : saved.refusal;
      },
    };
  });
  return { exercises, insists: false, ending: practiceEnding };
}

/** The ideas that are still to be learnt, or all of them again. One is learnt with its last try. */
export async function courseDeck({ heard }: Pick<Services, 'heard'>): Promise<Deck> {
  const toLearn = ideasToLearn((await heard.ready()) ?? {});
  const exercises = (toLearn.length > 0 ? toLearn : IDEAS).flatMap((idea) =>
    TRIES[idea].map((position, index, { length }): Exercise => ({
      position,
      place: COURSE.place(IDEAS.indexOf(idea) + 1, IDEAS.length, index + 1, length),
      idea: IDEA_WORDS[idea],
      keep(isRight) {
        if (isRight && index + 1 === length) heard.add(heardItemOf(idea));
        return Promise.resolve(undefined);
      },
    })),
  );
  const points = IDEAS.map((idea) => IDEA_WORDS[idea].name);
  return {
    exercises,
    insists: true,
    ending: () => ({ heading: COURSE.ending, text: COURSE.worth, points }),
  };
}

import { t } from '../../../shared/language/translate.ts';
import { heardItemOf, IDEAS, ideasToLearn, TRIES } from '../../../shared/strategy/course.ts';
import { chooseSitting, topicOf } from '../../../shared/strategy/exercises.ts';
import { positionKey } from '../../../shared/strategy/position-keys.ts';
import { solveMatchInSteps } from '../../../shared/strategy/solver.ts';
import type { Services } from '../../services/index.ts';
import { dayName, sentences } from '../../words/formatting/format.ts';
import { rulesName } from '../../words/names.ts';
import { refusalText } from '../../words/refusals.ts';
import type { Attempt, Deck, Ending, Exercise } from './sitting.ts';

function practiceEnding(answers: readonly Attempt[]): Ending {
  const missed = answers.filter(({ isRight }) => !isRight);
  return {
    heading: t('practice-tally', { right: answers.length - missed.length, all: answers.length }),
    text: missed.length === 0 ? t('practice-faultless') : t('practice-to-remember'),
    points: [
      ...new Set(
        missed.map(({ position, choice }) => t(`practice-advice-${topicOf(position, choice)}`)),
      ),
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

  const unread = mistakes.ok
    ? undefined
    : () => sentences(t('practice-unread'), refusalText(mistakes.refusal));
  const exercises = positions.map((position, index): Exercise => {
    const day = days.get(position);
    const place = (): string[] => [
      t('practice-place', { place: index + 1, all: positions.length }),
      ...(day === undefined ? [] : [t('practice-from-game', { day: dayName(day) })]),
      rulesName(position.rules),
    ];
    return {
      position,
      place: () => place().join('\u00A0· '),
      note: day === undefined ? unread : () => t('practice-comes-back'),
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
      place: () =>
        t('course-place', {
          idea: IDEAS.indexOf(idea) + 1,
          ideas: IDEAS.length,
          attempt: index + 1,
          attempts: length,
        }),
      idea,
      keep(isRight) {
        if (isRight && index + 1 === length) heard.add(heardItemOf(idea));
        return Promise.resolve(undefined);
      },
    })),
  );
  return {
    exercises,
    insists: true,
    ending: () => ({
      heading: t('course-ending'),
      text: t('course-worth'),
      points: IDEAS.map((idea) => t(`course-${idea}`)),
    }),
  };
}

// What can be done to the household. Each asks what it must, and says whether it was done.
import { t } from '../../../shared/language/translate.ts';
import { HOUSEHOLD, type Person } from '../../../shared/household/people.ts';
import { eraseFriendsQuestion, erasePlayQuestion } from '../../words/household/erasing.ts';
import { nameInSentence, playingNow } from '../../words/household/playing.ts';
import {
  joinedNews,
  joinPeopleQuestion,
  joinWithWhom,
  partedNews,
  removedNews,
  removeQuestion,
  whoseGame,
} from '../../words/household/changes.ts';
import type { News } from '../../words/question.ts';
import { uncorrected } from '../../words/statistics/corrections.ts';
import type { Services } from '../index.ts';
import { isNameTaken, setApart } from './naming.ts';

type Needs = Pick<Services, 'announcer' | 'household' | 'longWork' | 'navigation' | 'questions'>;

export async function choosePerson(needs: Needs, person: Person): Promise<void> {
  const chosen = await needs.household.choose(person.id);
  if (chosen.ok) needs.announcer.say(playingNow(person));
  else await needs.questions.tell(() => uncorrected(chosen.refusal));
}

/** Somebody who is about to go gets up from the table first. */
async function leaveIfPlaying({ household, navigation }: Needs, { id }: Person): Promise<void> {
  if (id === household.playing.id) await navigation.go({ screen: 'home' });
}

export async function savePerson(
  { household, questions }: Needs,
  person: Person,
): Promise<boolean> {
  const saved = await household.save(person);
  if (!saved.ok) await questions.tell(() => uncorrected(saved.refusal));
  return saved.ok;
}

/** The new person is the last. Any before them is the first person, with their new name. */
export async function addPerson(needs: Needs, people: readonly Person[]): Promise<boolean> {
  for (const person of people) if (!(await savePerson(needs, person))) return false;
  return true;
}

export async function renamePerson(needs: Needs, before: Person, after: Person): Promise<boolean> {
  const isSaved = await savePerson(needs, after);
  if (isSaved)
    needs.announcer.say(
      t('people-renamed', { before: nameInSentence(before), after: nameInSentence(after) }),
    );
  return isSaved;
}

export async function removePerson(needs: Needs, person: Person): Promise<boolean> {
  if (!(await needs.questions.ask(() => removeQuestion(person)))) return false;
  await leaveIfPlaying(needs, person);
  return needs.longWork.erase({ kind: 'person', person: person.id }, () => removedNews(person));
}

export async function joinPeople(needs: Needs, person: Person, into: Person): Promise<boolean> {
  await leaveIfPlaying(needs, person);
  return needs.longWork.join({ person: person.id, into: into.id }, () => joinedNews(into));
}

export async function joinWithAnother(needs: Needs, person: Person): Promise<boolean> {
  const { household, questions } = needs;
  const others = household.people.filter(({ id }) => id !== person.id);
  const into =
    others.length > 1 ? await questions.choose(() => joinWithWhom(person), others) : others[0];
  if (!into || !(await questions.ask(() => joinPeopleQuestion(person, into)))) return false;
  return joinPeople(needs, person, into);
}

/** Undoes a join. If their name is another's, they get one of their own first. */
export async function partPerson(needs: Needs, person: Person): Promise<boolean> {
  const { people } = needs.household;
  if (isNameTaken(person, people) && !(await savePerson(needs, setApart(person, people))))
    return false;
  return needs.longWork.join({ person: person.id, into: null }, partedNews);
}

/** Asks which of the others a game of the player's should go to. */
export function askWhoseGame({ household, questions }: Needs): Promise<Person | undefined> {
  const others = household.people.filter(({ id }) => id !== household.playing.id);
  return questions.choose(whoseGame, others);
}

/** Someone alone is not asked whose. */
export async function eraseSomeones({ household, longWork, questions }: Needs): Promise<void> {
  const { people } = household;
  if (people.length === 1) return longWork.eraseAll();
  const whose = (): News => ({ heading: t('erase-whose-heading'), body: t('erase-whose-body') });
  const friends = { label: t('erase-whose-friends') };
  const everyone = { label: t('erase-whose-everyone') };
  const chosen = await questions.choose(whose, [...people, friends, everyone]);
  if (!chosen) return;
  if (chosen === everyone) return longWork.eraseAll();
  const [question, erasure] =
    'id' in chosen
      ? [() => erasePlayQuestion(chosen), { kind: 'play', person: chosen.id } as const]
      : [eraseFriendsQuestion, { kind: HOUSEHOLD } as const];
  if (await questions.ask(question)) await longWork.erase(erasure);
}

import { expect, onTestFinished, test } from 'vitest';
import { Questions } from '../../../renderer/services/navigation/questions.ts';
import { partedNews } from '../../../renderer/words/household/changes.ts';
import { learn } from '../../../shared/language/translate.ts';

test('an open question takes on new words, and is still the same question', () => {
  const headWith = (words: string) => learn({ language: 'en', text: `people-parted = ${words}` });
  const questions = new Questions();
  void questions.tell(partedNews);
  const { heading } = questions.current;
  onTestFinished(() => headWith(heading));
  headWith('Wieder zwei Personen');
  expect([questions.current.heading, questions.answered]).toEqual(['Wieder zwei Personen', 0]);
});

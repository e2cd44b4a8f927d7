import { expect, test } from 'vitest';
import { groundsOf, wayUpFrom } from '../../../renderer/screens/form/standing.ts';
import { formOf, type Form } from '../../../shared/form/form.ts';

const FIRM: Form = {
  title: 'regular',
  isProvisional: false,
  rating: 75,
  games: 24,
  choices: 305,
  lapsesIn: null,
  habit: null,
};

test('a newcomer is told what a title takes', () => {
  expect(groundsOf(formOf([]))).toEqual([]);
  expect(wayUpFrom(formOf([]))).toMatchObject({
    text: expect.stringMatching(/^Make 20 more choices without help/),
    progress: 0,
  });
});

test('the way up is the gap to the next threshold', () => {
  expect(groundsOf(FIRM).at(-1)).toBe('From 305 choices in your last 24 games.');
  expect(wayUpFrom(FIRM)).toEqual({
    heading: 'The way to Dark Horse',
    text: 'It takes a rating of 80, so you have 5.0 to find.',
    progress: 0.75,
  });
});

test('with a good enough rating on few choices, it is more choices', () => {
  const form = { ...FIRM, isProvisional: true, rating: 80, choices: 99 };
  expect(groundsOf(form)).toContain('It is provisional for 201 choices more.');
  expect(wayUpFrom(form).text).toBe('Your rating is good enough. Keep it up for one choice more.');
});

test('a title that is only being held says what will keep it', () => {
  const form = { ...FIRM, rating: 55, lapsesIn: 140 };
  expect(groundsOf(form)).toContain('To keep the title, get back to 60 within 140 choices.');
  expect(wayUpFrom(form).progress).toBe(0);
});

test('there is no way up from the top', () => {
  expect(wayUpFrom({ ...FIRM, title: 'marges-equal' }).heading).toBe('The top of the board');
});

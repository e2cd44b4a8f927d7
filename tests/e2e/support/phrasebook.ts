// Tests name things in English. This finds the message that says so, and gives it in another language.
import { ROOT } from '../../../scripts/setup/run.mjs';
import { couldTranslate, wordingsIn, type Wording } from './wordings.ts';

export type Name = string | RegExp;
/** Unless `exact`, other words may surround it, as for Playwright. */
export type Phrasebook = (english: Name, options?: { exact: boolean }) => Name;

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

function sourceOf({ pieces }: Wording, fill: (variable: string) => string) {
  return pieces
    .map((piece) =>
      typeof piece === 'string' ? escaped(piece).replace(/\s+/g, '\\s+') : fill(piece.variable),
    )
    .join('');
}

const made = new Map<string, Phrasebook>();

/**
 * A whole message gives a whole one, with the same values in it. A pattern, or part of a message,
 * gives any message that has it. What is in no message, such as a player's name, stays as it is.
 * @param app the folder of the built app that speaks the language
 */
export function phrasebookFor(language: string, app = ROOT): Phrasebook {
  const key = `${language} ${app}`;
  if (!made.has(key)) made.set(key, readPhrasebook(language, app));
  return made.get(key);
}

function readEnglish() {
  return [...wordingsIn(ROOT, 'en')].flatMap(([id, wordings]) =>
    wordings.map((wording) => {
      const words = wording.pieces
        .map((piece) => (typeof piece === 'string' ? piece : '…'))
        .join('');
      const [longest = ''] = (words.match(/[a-z]+/gi) ?? []).sort((a, b) => b.length - a.length);
      return { id, wording, words, longest };
    }),
  );
}

let english: ReturnType<typeof readEnglish>;

/** The messages that a name is the whole of, with the values that it gives their variables. */
function messagesSaying(name: string) {
  // There are thousands, and a pattern is slow to make.
  const likely = english.filter(({ longest }) => name.includes(longest));
  return likely.flatMap(({ id, wording, words }) => {
    const letters = words.replace(/\P{L}/gu, '').length;
    const values = new RegExp(`^${sourceOf(wording, () => '(.+)')}$`).exec(name)?.slice(1);
    const variables = wording.pieces.flatMap((piece) =>
      typeof piece === 'string' ? [] : piece.variable,
    );
    return letters > 1 && values ? { id, wording, letters, variables, values } : [];
  });
}

function readPhrasebook(language: string, app: string): Phrasebook {
  english ??= readEnglish();
  const theirs = wordingsIn(app, language);
  const translationsOf = ({ id, wording }: { id: string; wording: Wording }) =>
    theirs.get(id).filter((other) => couldTranslate(wording, other));

  function wholes(name: string): string[] {
    const fits = messagesSaying(name);
    const most = Math.max(...fits.map(({ letters }) => letters));
    return fits
      .filter(({ letters }) => letters === most)
      .flatMap(({ variables, values, ...message }) => {
        const fill = (variable: string) => {
          const value = values[variables.indexOf(variable)];
          return value ? `(?:${[escaped(value), ...wholes(value)].join('|')})` : '.+';
        };
        return translationsOf(message).map((wording) => sourceOf(wording, fill));
      });
  }

  const having = (part: Name): string[] =>
    english
      .filter(({ words }) => (typeof part === 'string' ? words.includes(part) : part.test(words)))
      .flatMap(translationsOf)
      .map((wording) => sourceOf(wording, () => '.+'));

  return (name, { exact } = { exact: true }) => {
    if (typeof name === 'string' && !/\p{L}/u.test(name)) return name;
    const whole = typeof name === 'string' ? [...new Set(wholes(name))] : [];
    if (whole.length > 0)
      return new RegExp(exact ? `^\\s*(?:${whole.join('|')})\\s*$` : whole.join('|'));
    const loose = [...new Set(having(name))];
    if (loose.length === 0) return name;
    // A short name may be part of a message by chance.
    return new RegExp(
      [...loose, ...(typeof name === 'string' ? [`^${escaped(name)}$`] : [])].join('|'),
    );
  };
}

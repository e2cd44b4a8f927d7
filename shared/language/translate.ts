// Turns an id and its arguments into the words of the language in use. Ask as you draw: a constant
// would keep the language that it was made in.
import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { Figure, forgetCustoms } from './customs.ts';
import { LANGUAGES, type Language, type Words } from './languages.ts';
import type { Messages, Pools } from './messages.generated.ts';

export type MessageId = keyof Messages;
export type PoolId = keyof Pools;
/** Words for later, which come in whatever language is then in use. */
export type Wording = () => string;
type Argument = string | number | boolean | Figure;

/** An id that may be one of several needs the arguments of them all. */
export type ArgumentsOf<Id extends MessageId> = (
  Id extends unknown ? (values: Messages[Id]) => void : never
) extends (values: infer All) => void
  ? All
  : never;
type Given<Id extends MessageId> = keyof ArgumentsOf<Id> extends never ? [] : [ArgumentsOf<Id>];
type Values = Readonly<Record<string, Argument | undefined>>;

// Isolating marks would get into accessible names and copied text. A player's text brings its own.
const bundleFor = (language: Language): FluentBundle =>
  new FluentBundle(LANGUAGES[language].tag, { useIsolating: false });

let current: Language = 'en';
let bundle = bundleFor(current);

export function languageInUse(): Language {
  return current;
}

/** Words of another language take the place of all that there were. */
export function learn({ language, text }: Words): void {
  if (language !== current) {
    [current, bundle] = [language, bundleFor(language)];
    forgetCustoms();
  }
  bundle.addResource(new FluentResource(text), { allowOverrides: true });
}

function variableOf(value: Argument): FluentVariable {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'number' ? new Figure(value) : value;
}

function variablesOf(values: Values): Record<string, FluentVariable> {
  const variables: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(values))
    if (value !== undefined) variables[name] = variableOf(value);
  return variables;
}

function messageFor(id: string): NonNullable<ReturnType<FluentBundle['getMessage']>> {
  const message = bundle.getMessage(id);
  if (!message) throw new Error(`The catalogue has no message ${id}`);
  return message;
}

export function t<Id extends MessageId>(id: Id, ...[values]: Given<Id>): string {
  return bundle.formatPattern(messageFor(id).value ?? '', variablesOf((values ?? {}) as Values));
}

/** The names of a pool's lines. Each language has as many as it likes. */
export function linesOf(pool: PoolId): string[] {
  return Object.keys(messageFor(pool).attributes);
}

/** Undefined if the line quotes something that is not among the values. */
export function lineOf(pool: PoolId, line: string, values: Values): string | undefined {
  const errors: Error[] = [];
  const pattern = messageFor(pool).attributes[line];
  const words = pattern && bundle.formatPattern(pattern, variablesOf(values), errors);
  return errors.length === 0 ? words : undefined;
}

// The region chooses how numbers and dates are written, whatever the language of the words.
import { FluentNumber } from '@fluent/bundle';
import { HOME_LOCALE, type Region } from './region.ts';

let region: Region = { dates: HOME_LOCALE, numbers: HOME_LOCALE };

export function setRegion(chosen: Region): void {
  region = chosen;
}

/** For when the language has changed, which some formatters depend on too. */
export function forgetCustoms(): void {
  region = { ...region };
}

/** Made when first used: each formatter loads locale data, which would slow the start. */
export function regional<Value>(make: (region: Region) => Value): () => Value {
  let made: { readonly region: Region; readonly value: Value } | undefined;
  return () => {
    if (made?.region !== region) made = { region, value: make(region) };
    return made.value;
  };
}

/**
 * The nearest locale that Chromium has data for. Customs go with the country, so Portuguese in
 * Finland, which macOS reports as pt-FI, is written as in Finland.
 */
export function knownLocale(tag: string): string {
  if (tag === HOME_LOCALE) return tag;
  const resolve = (wanted: string): string =>
    new Intl.NumberFormat([wanted, HOME_LOCALE]).resolvedOptions().locale;
  if (resolve(tag) === tag) return tag;
  const { region: country = 'GB' } = new Intl.Locale(tag).maximize();
  const nearest = resolve(`${new Intl.Locale(`und-${country}`).maximize().language}-${country}`);
  // Plain English means American, which is a poor guess for anywhere else.
  return nearest === 'en' ? HOME_LOCALE : nearest;
}

type Digits = 0 | 1 | 2;

const locale = regional(({ numbers }) => knownLocale(numbers));
const fixed = (digits: Digits): (() => Intl.NumberFormat) =>
  regional(
    () =>
      new Intl.NumberFormat(locale(), {
        minimumFractionDigits: digits,
        maximumFractionDigits: digits,
        signDisplay: 'negative',
        numberingSystem: 'latn',
      }),
  );
const DECIMALS = [fixed(0), fixed(1), fixed(2)] as const;

export function number(value: number, digits: Digits = 0): string {
  // These are the same everywhere, and Home has no others to load a formatter for.
  if (digits === 0 && Number.isInteger(value) && value >= 0 && value < 1000) return String(value);
  // Right-to-left languages put a direction mark before the sign.
  return DECIMALS[digits]()
    .format(value)
    .replace(/\p{Cf}*-|\p{Cf}+−/u, '−');
}

/** A number in a message. It chooses the language's plural, and is written as the region writes it. */
export class Figure extends FluentNumber {
  readonly #digits: Digits | 'bare';

  /** @param digits after the point. A year, or a score as on the slate, is `bare` of separators. */
  constructor(value: number, digits: Digits | 'bare' = 0) {
    const places = digits === 'bare' ? 0 : digits;
    super(value, { minimumFractionDigits: places, maximumFractionDigits: places });
    this.#digits = digits;
  }

  override toString(): string {
    return this.#digits === 'bare' ? String(this.value) : number(this.value, this.#digits);
  }
}

/** A number that chooses among the language's ordinals, as in 1st and 2nd, and not its plurals. */
export class Place extends Figure {
  constructor(place: number) {
    super(place);
    Object.assign(this.opts, { type: 'ordinal' });
  }
}

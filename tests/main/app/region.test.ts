import { expect, test } from 'vitest';
import { regionOf } from '../../../main/app/region.ts';

const onLinux = (env) => regionOf({ platform: 'linux', env, locale: 'en-US' });

test('on Linux, LC_ALL comes before each category, and that before LANG', () => {
  const env = { LANG: 'en_US.UTF-8', LC_TIME: 'en_DK.UTF-8', LC_NUMERIC: 'de_CH.UTF-8' };
  expect(onLinux(env)).toEqual({ dates: 'en-DK', numbers: 'de-CH' });
  expect(onLinux({ ...env, LC_ALL: '', LC_TIME: '' })).toEqual({
    dates: 'en-US',
    numbers: 'de-CH',
  });
  expect(onLinux({ ...env, LC_ALL: 'fr_FR' })).toEqual({ dates: 'fr-FR', numbers: 'fr-FR' });
});

test('the language of messages is not a region', () => {
  expect(onLinux({ LANGUAGE: 'de', LC_MESSAGES: 'de_DE.UTF-8' }).dates).toBe('en-GB');
});

test.each([
  ['de_DE.ISO-8859-15@euro', 'de-DE'],
  ['ca_ES@valencia', 'ca-ES'],
  ['fil_PH', 'fil-PH'],
  ['EN_us.utf8', 'en-US'],
  ['eo', 'eo'],
  ['C', 'en-GB'],
  ['C.UTF-8', 'en-GB'],
  ['POSIX', 'en-GB'],
  ['german', 'en-GB'],
  ['/usr/lib/locale/mine', 'en-GB'],
])('LANG=%s is %s', (LANG, tag) => {
  expect(onLinux({ LANG })).toEqual({ dates: tag, numbers: tag });
});

test.each([
  ['win32', 'fi-FI', 'fi-FI'],
  ['win32', 'sr-Latn-RS', 'sr-RS'],
  ['win32', 'es-419', 'es-419'],
  ['win32', 'de-DE_phoneb', 'de-DE'],
  ['win32', '', 'en-GB'],
  ['darwin', 'pt-FI', 'pt-FI'],
  ['darwin', 'en-US@rg=nzzzzz', 'en-NZ'],
  ['darwin', 'en-US@calendar=japanese;rg=jpzzzz', 'en-JP'],
  ['darwin', 'en-GB-u-rg-dezzzz', 'en-DE'],
  ['darwin', 'en-US@posix', 'en-GB'],
] as const)('on %s, %j is %s, whatever a terminal has put in LANG', (platform, locale, tag) => {
  const env = { LANG: 'ko_KR.UTF-8', LC_TIME: 'ko_KR.UTF-8' };
  expect(regionOf({ platform, env, locale })).toEqual({ dates: tag, numbers: tag });
});

test('LC_ALL overrules the desktop', () => {
  expect(regionOf({ platform: 'win32', env: { LC_ALL: 'C' }, locale: 'fi-FI' }).dates).toBe(
    'en-GB',
  );
});

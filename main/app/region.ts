// The system's region, which is not its language: English menus often go with German numbers.
import { HOME_LOCALE, type Region } from '../../shared/language/region.ts';

export interface RegionSettings {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  /** From `app.getSystemLocale`. */
  readonly locale: string;
}

/** As in de_DE.UTF-8@euro, zh-Hans-CN and es-419. C and POSIX do not match. */
const LOCALE_NAME = /^([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}|\d{3}))?(?:$|[-_.@])/i;
/** How macOS names a region that is not the language's own: en-US@rg=dezzzz. */
const OTHER_COUNTRY = /[-@;]rg[-=]([a-z]{2})/i;

/** Keeps only the language and the country. Intl throws on much of what systems add to them. */
function tagOf(name: string): string {
  const [, language, ownCountry] = LOCALE_NAME.exec(name) ?? [];
  // Chromium's name for the C locale is en-US@posix.
  if (!language || /posix/i.test(name)) return HOME_LOCALE;
  const country = OTHER_COUNTRY.exec(name)?.[1] ?? ownCountry;
  return language.toLowerCase() + (country ? `-${country.toUpperCase()}` : '');
}

/**
 * On Linux, Electron reports the language of messages and overlooks LC_TIME and LC_NUMERIC, which
 * are what a desktop's Formats setting changes. LC_ALL overrules the rest on every system.
 */
export function regionOf({ platform, env, locale }: RegionSettings): Region {
  const isDesktopSetting = platform === 'win32' || platform === 'darwin';
  const chosen = (category: string): string =>
    tagOf(env.LC_ALL || (isDesktopSetting ? locale : env[category] || env.LANG || 'C'));
  return { dates: chosen('LC_TIME'), numbers: chosen('LC_NUMERIC') };
}

// What the installers take from locales/. electron-builder.yml extends this file's default export.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { LOCALES, textOf } from '../catalogues/index.mjs';
import { languagesIn, readCatalogue, SOURCE } from '../catalogues/read.mjs';
import { filledIn } from './templates.mjs';

const METAINFO = 'games.shutthebox.ShutTheBox.metainfo.xml';

/**
 * @typedef {object} Blurb
 * @property {string} language or nothing, for the one that the others fall back on
 * @property {(name: string) => string} say a message of package.ftl, on one line
 */

/**
 * @param {string} locales
 * @returns {Blurb[]} the source language's first
 */
function blurbsIn(locales) {
  return [...new Set([SOURCE, ...languagesIn(locales)])].map((language) => {
    const bundle = new FluentBundle(language, { useIsolating: false });
    bundle.addResource(new FluentResource(textOf(readCatalogue(locales, language), 'desktop')));
    return {
      language: language === SOURCE ? '' : language,
      say(name) {
        const message = bundle.getMessage(`package-${name}`)?.value;
        if (!message) throw new Error(`locales/${language} has no package-${name}`);
        return bundle.formatPattern(message).replaceAll('\n', ' ');
      },
    };
  });
}

/** @returns {Record<string, string>} the keys of a desktop entry that have words */
export function desktopWords(locales = LOCALES) {
  const keys = { GenericName: 'generic-name', Comment: 'comment', Keywords: 'keywords' };
  const blurbs = blurbsIn(locales);
  return Object.fromEntries(
    Object.entries(keys).flatMap(([key, name]) =>
      blurbs.map(({ language, say }) => [
        language ? `${key}[${language}]` : key,
        say(name).replaceAll('\\', '\\\\'),
      ]),
    ),
  );
}

export function desktopEntry(locales = LOCALES) {
  const lines = Object.entries(desktopWords(locales)).map((pair) => pair.join('='));
  return filledIn('shut-the-box.desktop', { words: lines.join('\n') });
}

export function metainfo(locales = LOCALES) {
  const blurbs = blurbsIn(locales);
  /** @type {(tag: string, text: string, language: string) => string} */
  const element = (tag, text, language) => {
    const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<${tag}${language && ` xml:lang="${language}"`}>${escaped}</${tag}>`;
  };
  /** @type {(tag: string, name: string) => string[]} */
  const inEach = (tag, name) =>
    blurbs.map(({ language, say }) => element(tag, say(name), language));
  const keywords = blurbs.flatMap(({ language, say }) =>
    say('keywords')
      .split(';')
      .flatMap((word) => (word.trim() ? element('keyword', word.trim(), language) : [])),
  );
  const paragraphs = [...inEach('p', 'description-play'), ...inEach('p', 'description-trust')];
  return filledIn(METAINFO, {
    summaries: inEach('summary', 'summary').join('\n  '),
    paragraphs: paragraphs.join('\n    '),
    keywords: keywords.join('\n    '),
  });
}

export function rpmSpec(locales = LOCALES) {
  const blurbs = blurbsIn(locales);
  /** @param {string} text */
  const literal = (text) => text.replaceAll('%', '%%');
  /** @param {string} text */
  const wrapped = (text) => literal(text.replace(/(.{1,79})(?: |$)/g, '$1\n'));
  return filledIn('shut-the-box.spec', {
    summaries: blurbs
      .map(
        ({ language, say }) => `Summary${language && `(${language})`}: ${literal(say('summary'))}`,
      )
      .join('\n'),
    descriptions: blurbs
      .flatMap(({ language, say }) => [
        `%description${language && ` -l ${language}`}`,
        wrapped(say('description-play')),
        wrapped(say('description-trust')),
      ])
      .join('\n'),
  });
}

/** @param {import('electron-builder').AfterPackContext} context */
function addMetainfo({ appOutDir, electronPlatformName }) {
  if (electronPlatformName !== 'linux') return;
  const folder = join(appOutDir, 'usr/share/metainfo');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, METAINFO), metainfo());
}

/** @returns {import('electron-builder').Configuration} */
export default function configuration() {
  return {
    // Chromium's packs. The builder keeps every region's of each, such as es and es-419.
    electronLanguages: languagesIn(LOCALES),
    afterPack: addMetainfo,
    linux: { desktop: { entry: desktopWords() } },
  };
}

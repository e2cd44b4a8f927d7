// Marge's story, in the order that she tells it. Later tales settle what earlier ones begin.
import { ANYONE } from '../../audience.ts';
import type { Chapter, Tale } from './tale.ts';

export const CHAPTERS: readonly Chapter[] = [
  {
    id: 'the-skipper',
    tales: [
      { id: 'the-corner-table', year: 1962, expression: 'wry', suits: ANYONE },
      { id: 'one-small-sherry', year: 1962, expression: 'pleased' },
      { id: 'the-big-freeze', year: 1963, expression: 'calm', suits: ANYONE },
      { id: 'loser-walks', year: 1963, expression: 'pleased' },
      { id: 'gardez-la', year: 1964, expression: 'thinking' },
      { id: 'the-bell', year: 1964, expression: 'surprised', suits: ANYONE },
      { id: 'mr-toller', year: 1965, expression: 'rueful', suits: ANYONE },
      { id: 'the-nine', year: 1965, expression: 'laughing', suits: ANYONE },
      { id: 'extra-time', year: 1966, expression: 'laughing' },
      { id: 'the-picture', year: 1967, expression: 'calm', suits: ANYONE },
      { id: 'twenty-pounds', year: 1968, expression: 'calm' },
    ],
  },
  {
    id: 'the-red-books',
    tales: [
      { id: 'the-lid', year: 1969, expression: 'calm' },
      { id: 'five-hundred-and-twelve', year: 1970, expression: 'thinking', suits: ANYONE },
      { id: 'remainder', year: 1971, expression: 'wry', suits: ANYONE },
      { id: 'the-girl-on-the-step', year: 1972, expression: 'surprised', suits: ANYONE },
      { id: 'to-my-daughter', year: 1973, expression: 'rueful' },
      { id: 'the-three-day-week', year: 1974, expression: 'rueful' },
      { id: 'the-brooch', year: 1977, expression: 'pleased', suits: ANYONE },
      { id: 'the-brochure', year: 1978, expression: 'wry' },
      { id: 'lent', year: 1979, expression: 'surprised', suits: ANYONE },
      { id: 'the-last-page', year: 1980, expression: 'thinking', suits: ANYONE },
      { id: 'the-jam-jar', year: 1981, expression: 'pleased' },
      { id: 'one-slip', year: 1982, expression: 'thinking' },
    ],
  },
  {
    id: 'wind-and-weather',
    tales: [
      { id: 'the-gown', year: 1986, expression: 'pleased' },
      { id: 'the-great-storm', year: 1987, expression: 'surprised' },
      { id: 'the-newer-box', year: 1989, expression: 'wry' },
      { id: 'against-the-rules', year: 1991, expression: 'calm' },
      { id: 'bosun', year: 1993, expression: 'laughing', suits: ANYONE },
      { id: 'the-conservatory', year: 1996, expression: 'laughing' },
      { id: 'the-clock', year: 2003, expression: 'calm', suits: ANYONE },
    ],
  },
  {
    id: 'two-all',
    tales: [
      { id: 'two-all', year: 2009, expression: 'thinking' },
      { id: 'the-small-tankard', year: 2009, expression: 'calm' },
      { id: 'the-letterbox', year: 2009, expression: 'rueful' },
      { id: 'half-an-inch', year: 2010, expression: 'pleased' },
      { id: 'the-loan', year: 2012, expression: 'surprised' },
      { id: 'the-sherry-book', year: 2013, expression: 'surprised' },
      { id: 'emile', year: 2015, expression: 'laughing' },
      { id: 'by-telephone', year: 2020, expression: 'calm' },
      { id: 'three-to-beat', year: 2021, expression: 'calm' },
      { id: 'minding-it', year: 2023, expression: 'pleased' },
    ],
  },
];

export const TALES: readonly Tale[] = CHAPTERS.flatMap(({ tales }) => tales);

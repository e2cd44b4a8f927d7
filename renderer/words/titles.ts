// Apart from the rest of Form's words, since Your corner shows one of these.
import type { TitleId } from '../../shared/form/titles.ts';

export const TITLE_NAMES: Readonly<Record<TitleId, string>> = {
  'glass-collector': 'Glass Collector',
  'passing-trade': 'Passing Trade',
  regular: 'Regular',
  'dark-horse': 'Dark Horse',
  'old-hand': 'Old Hand',
  'pub-champion': 'Pub Champion',
  'marges-equal': 'Marge’s Equal',
};

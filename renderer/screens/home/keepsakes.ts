// What the player has to show for their evenings. It is read after Home's first paint.
import type { Services } from '../../services/index.ts';
import { unseenAmong } from '../../services/heard/mat-news.ts';
import { countHeard } from '../../services/heard/tales-told.ts';
import { KEEPSAKES } from '../../words/keepsakes.ts';
import { matNews } from '../../words/mats/names.ts';

/** A line for each, which is empty while the store is out of reach. */
export interface Keepsakes {
  readonly mats: string;
  readonly hasNewMats: boolean;
  readonly form: string;
  readonly tales: string;
}

export async function readKeepsakes(services: Services): Promise<Keepsakes> {
  const { bridge, games, heard } = services;
  await games.settled();
  const [wall, form, known] = await Promise.all([bridge.mats(), bridge.form(), heard.ready()]);
  const mats = wall.ok ? wall.value : [];
  const unseen = await unseenAmong(services, mats);
  const earned = mats.filter((mat) => mat.earned).length;
  const tally = wall.ok ? KEEPSAKES.mats(earned, mats.length) : '';
  return {
    mats: unseen.length > 0 ? matNews(unseen) : tally,
    hasNewMats: unseen.length > 0,
    form: form.ok ? KEEPSAKES.form(form.value) : '',
    tales: known ? KEEPSAKES.tales(countHeard(known)) : '',
  };
}

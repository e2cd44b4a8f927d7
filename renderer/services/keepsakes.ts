// What the player has to show for their evenings. Home reads it after its first paint.
import { t } from '../../shared/language/translate.ts';
import type { MatId } from '../../shared/mats/mats.ts';
import { IDEAS, ideasToLearn } from '../../shared/strategy/course.ts';
import { unseenAmong } from './heard/mat-news.ts';
import { countHeard } from './heard/tales-told.ts';
import type { Services } from './index.ts';
import { matNews } from '../words/mats/mat-names.ts';

export interface Keepsake {
  readonly screen: 'mats' | 'form' | 'tales' | 'practice' | 'course';
  readonly line: string;
  readonly isNews?: boolean;
  readonly mats?: readonly MatId[];
}

type Reader = (services: Services) => Promise<Keepsake | undefined>;

async function readMats(services: Services): ReturnType<Reader> {
  const wall = await services.bridge.mats();
  if (!wall.ok) return undefined;
  const mats = wall.value.filter(({ earned }) => earned).map(({ id }) => id);
  if (mats.length === 0) return undefined;
  const unseen = await unseenAmong(services, wall.value);
  return unseen.length > 0
    ? {
        screen: 'mats',
        line: matNews(unseen, services.household.playing.isChild),
        isNews: true,
        mats: unseen,
      }
    : {
        screen: 'mats',
        line: t('corner-mats-earned', { earned: mats.length, all: wall.value.length }),
        mats,
      };
}

async function readForm({ bridge, household }: Services): ReturnType<Reader> {
  const form = await bridge.form();
  if (!form.ok || form.value.title === null) return undefined;
  if (household.playing.isChild) return { screen: 'form', line: t('corner-form-unasked') };
  const title = t(`title-${form.value.title}`);
  return {
    screen: 'form',
    line: form.value.isProvisional ? t('corner-form-provisional', { title }) : title,
  };
}

async function readTales({ heard }: Services): ReturnType<Reader> {
  const told = countHeard((await heard.ready()) ?? {});
  return told > 0 ? { screen: 'tales', line: t('corner-tales-heard', { tales: told }) } : undefined;
}

async function readPractice({ bridge, clock, household }: Services): ReturnType<Reader> {
  // That any are due would tell a child that they had made mistakes.
  if (household.playing.isChild) return undefined;
  const due = await bridge.pastMistakes(clock.today());
  return due.ok && due.value.length > 0
    ? { screen: 'practice', line: t('corner-practice-own') }
    : undefined;
}

const READERS: readonly Reader[] = [readMats, readForm, readTales, readPractice];

/** Enough to know that the corner has something in it, and whether that is news. */
export async function firstKeepsake(services: Services): ReturnType<Reader> {
  await services.games.settled();
  for (const read of READERS) {
    const keepsake = await read(services);
    if (keepsake) return keepsake;
  }
  return undefined;
}

/** Those with something in them. Practice and the course always have. */
export async function everyKeepsake(services: Services): Promise<Keepsake[]> {
  await services.games.settled();
  const found = await Promise.all(READERS.map((read) => read(services)));
  const kept = found.filter((keepsake) => keepsake !== undefined);
  if (!kept.some(({ screen }) => screen === 'practice'))
    kept.push({ screen: 'practice', line: t('corner-practice-made-up') });
  const learnt = IDEAS.length - ideasToLearn(services.heard.known ?? {}).length;
  const line =
    learnt > 0
      ? t('corner-course-learnt', { learnt, ideas: IDEAS.length })
      : t('corner-course-unbegun');
  return [...kept, { screen: 'course', line }];
}

import type { Bridge } from '../../shared/bridge.ts';
import { Announcer } from './announcing/announcer.ts';
import { Catalogue } from './catalogue.ts';
import type { Clock } from './clock.ts';
import { Corrections } from './corrections.ts';
import { Challenges } from './play/challenges.ts';
import { GameStore } from './play/game-store.ts';
import { Heard } from './heard/heard.ts';
import { HouseholdStore } from './household.ts';
import { Presses } from './input/presses.ts';
import { Launcher } from './play/launcher.ts';
import { LongWork } from './saving/long-work.ts';
import { Navigation } from './navigation/navigation.ts';
import { OpenDialogs } from './navigation/open-dialogs.ts';
import { Preferences } from './preferences.ts';
import { Questions } from './navigation/questions.ts';
import { Sounds } from './sound/sounds.ts';
import { StatisticsView } from './navigation/statistics-view.ts';
import { StorageNews } from './saving/storage-news.ts';

/** All that outlives a screen. The entry file makes one set and hands it down; so may a test. */
export interface Services {
  readonly bridge: Bridge;
  readonly clock: Clock;
  readonly announcer: Announcer;
  readonly catalogue: Catalogue;
  readonly challenges: Challenges;
  readonly corrections: Corrections;
  readonly dialogs: OpenDialogs;
  readonly games: GameStore;
  readonly heard: Heard;
  readonly household: HouseholdStore;
  readonly launcher: Launcher;
  readonly longWork: LongWork;
  readonly navigation: Navigation;
  readonly preferences: Preferences;
  readonly presses: Presses;
  readonly questions: Questions;
  readonly sounds: Sounds;
  readonly statisticsView: StatisticsView;
  readonly storage: StorageNews;
}

export function makeServices(bridge: Bridge, clock: Clock): Services {
  const storage = new StorageNews(bridge);
  const heard = new Heard(bridge);
  const preferences = new Preferences(bridge, storage);
  const catalogue = new Catalogue(bridge, preferences);
  const challenges = new Challenges(bridge, clock, preferences);
  const games = new GameStore(bridge, clock, storage, challenges);
  const questions = new Questions();
  const navigation = new Navigation(games, preferences, questions);
  const announcer = new Announcer();
  const statisticsView = new StatisticsView();
  const household = new HouseholdStore({
    bridge,
    games,
    navigation,
    catchUp: () => longWork.catchUp(),
  });
  const longWork: LongWork = new LongWork({
    bridge,
    catalogue,
    games,
    heard,
    household,
    navigation,
    preferences,
    questions,
    statisticsView,
    storage,
  });
  return {
    bridge,
    clock,
    announcer,
    catalogue,
    challenges,
    corrections: new Corrections({ announcer, bridge, longWork, navigation, questions }),
    dialogs: new OpenDialogs(),
    games,
    heard,
    household,
    launcher: new Launcher({
      challenges,
      clock,
      games,
      household,
      navigation,
      preferences,
      questions,
    }),
    longWork,
    navigation,
    preferences,
    presses: new Presses(),
    questions,
    sounds: new Sounds(preferences),
    statisticsView,
    storage,
  };
}

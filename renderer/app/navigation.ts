import type { Game } from '../../shared/rules/game.ts';
import { CLASSIC, type Rules } from '../../shared/rules/rules.ts';
import { Watched } from './lifetime.ts';
import { preferences } from './preferences.ts';

export type Route =
  | { readonly screen: 'home' | 'ways' | 'statistics' | 'practice' | 'help' }
  | { readonly screen: 'table'; readonly game: Game }
  | { readonly screen: 'review'; readonly game: Game; readonly back: Route };

/** Home and the table come with the page. The rest load when first wanted. */
const LOADERS: Partial<Record<Route['screen'], () => Promise<unknown>>> = {
  ways: () => import('../ways/ways-screen.ts'),
  statistics: () => import('../statistics/statistics-screen.ts'),
  practice: () => import('../practice/practice-screen.ts'),
  help: () => import('../help/help-screen.ts'),
  review: () => import('../review/review-screen.ts'),
};

class Navigation extends Watched {
  route: Route = { screen: 'home' };
  areSettingsOpen = false;
  #rulesAtTable: Rules | undefined;

  /** Those of the game last on the table. */
  get rulesInForce(): Rules {
    return this.#rulesAtTable ?? CLASSIC;
  }

  go(route: Route): void {
    void LOADERS[route.screen]?.();
    this.route = route;
    this.areSettingsOpen = false;
    const game = route.screen === 'table' ? route.game : undefined;
    this.#rulesAtTable = game?.header.rules ?? this.#rulesAtTable;
    const atTable = game?.header.id ?? null;
    if (atTable !== preferences.settings.atTable) preferences.set({ atTable });
    this.changed();
  }

  showSettings(areOpen: boolean): void {
    this.areSettingsOpen = areOpen;
    this.changed();
  }
}

export const navigation = new Navigation();

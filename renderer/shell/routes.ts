import { html, nothing, type TemplateResult } from 'lit';
import '../screens/home/home-screen.ts';
import type { Catalogue } from '../services/catalogue.ts';
import type { Services } from '../services/index.ts';
import type { Route } from '../services/navigation/navigation.ts';

async function load(catalogue: Catalogue, screen: () => Promise<unknown>): Promise<void> {
  await catalogue.learnTalk();
  await screen();
}

export function loadTable(catalogue: Catalogue): Promise<void> {
  return load(catalogue, () => import('../screens/table/table-screen.ts'));
}

export function settingsDialog(): TemplateResult {
  void import('../screens/settings/settings-dialog.ts');
  return html`<settings-dialog></settings-dialog>`;
}

/** Home comes with the page. The rest load when first wanted, and then come to life. */
export function screenFor(route: Route, { catalogue, household }: Services): TemplateResult {
  switch (route.screen) {
    case 'home':
      return html`<home-screen></home-screen>`;
    case 'table':
      void loadTable(catalogue);
      return html`<table-screen game-id=${route.gameId}></table-screen>`;
    case 'setup':
      void load(catalogue, () => import('../screens/setup/setup-screen.ts'));
      return html`<setup-screen mode=${route.mode ?? nothing}></setup-screen>`;
    case 'daily':
      void load(catalogue, () => import('../screens/daily/daily-screen.ts'));
      return html`<daily-screen
        day=${route.day ?? nothing}
        ?of-puzzles=${route.of === 'puzzles'}
      ></daily-screen>`;
    case 'daily-puzzle':
      void load(catalogue, () => import('../screens/daily-puzzle/daily-puzzle-screen.ts'));
      return html`<daily-puzzle-screen .puzzle=${route.puzzle}></daily-puzzle-screen>`;
    case 'statistics':
      void load(catalogue, () => import('../screens/statistics/statistics-screen.ts'));
      return html`<statistics-screen></statistics-screen>`;
    case 'review':
      if (household.playing.isChild && !route.isAskedFor) {
        void load(catalogue, () => import('../screens/review/plain-review.ts'));
        return html`<plain-review .route=${route}></plain-review>`;
      }
      void load(catalogue, () => import('../screens/review/review-screen.ts'));
      if ('struck' in route) return html`<review-screen .struck=${route.struck}></review-screen>`;
      return html`<review-screen .gameId=${route.gameId} .mat=${route.mat}></review-screen>`;
    case 'practice':
      void load(catalogue, () => import('../screens/practice/practice-screen.ts'));
      return html`<practice-screen></practice-screen>`;
    case 'course':
      void load(catalogue, () => import('../screens/practice/practice-screen.ts'));
      return html`<practice-screen course></practice-screen>`;
    case 'corner':
      void load(catalogue, () => import('../screens/corner/corner-screen.ts'));
      return html`<corner-screen></corner-screen>`;
    case 'mats':
      void load(catalogue, () => import('../screens/mats/mats-screen.ts'));
      return html`<mats-screen></mats-screen>`;
    case 'form':
      void load(catalogue, () => import('../screens/form/form-screen.ts'));
      return html`<form-screen></form-screen>`;
    case 'tales':
      void load(catalogue, () => import('../screens/tales/tales-screen.ts'));
      return html`<tales-screen></tales-screen>`;
    case 'cup':
      void load(catalogue, () => import('../screens/cup/cup-screen.ts'));
      return html`<cup-screen></cup-screen>`;
    case 'help':
      void load(catalogue, () => import('../screens/help/help-screen.ts'));
      return html`<help-screen></help-screen>`;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import type { Person } from '../../shared/people.ts';
import '../screens/home/home-screen.ts';
import type { Route } from '../services/navigation/navigation.ts';

export async function loadTable(): Promise<void> {
  await import('../screens/table/table-screen.ts');
}

export function settingsDialog(): TemplateResult {
  void import('../screens/settings/settings-dialog.ts');
  return html`<settings-dialog></settings-dialog>`;
}

/** Home comes with the page. The rest load when first wanted, and then come to life. */
export function screenFor(route: Route, { isChild }: Person): TemplateResult {
  switch (route.screen) {
    case 'home':
      return html`<home-screen></home-screen>`;
    case 'table':
      void loadTable();
      return html`<table-screen game-id=${route.gameId}></table-screen>`;
    case 'setup':
      void import('../screens/setup/setup-screen.ts');
      return html`<setup-screen mode=${route.mode ?? nothing}></setup-screen>`;
    case 'daily':
      void import('../screens/daily/daily-screen.ts');
      return html`<daily-screen
        day=${route.day ?? nothing}
        ?of-puzzles=${route.of === 'puzzles'}
      ></daily-screen>`;
    case 'daily-puzzle':
      void import('../screens/daily-puzzle/daily-puzzle-screen.ts');
      return html`<daily-puzzle-screen .puzzle=${route.puzzle}></daily-puzzle-screen>`;
    case 'statistics':
      void import('../screens/statistics/statistics-screen.ts');
      return html`<statistics-screen></statistics-screen>`;
    case 'review':
      if (isChild && !route.isAskedFor) {
        void import('../screens/review/plain-review.ts');
        return html`<plain-review .route=${route}></plain-review>`;
      }
      void import('../screens/review/review-screen.ts');
      if ('struck' in route) return html`<review-screen .struck=${route.struck}></review-screen>`;
      return html`<review-screen .gameId=${route.gameId} .mat=${route.mat}></review-screen>`;
    case 'practice':
      void import('../screens/practice/practice-screen.ts');
      return html`<practice-screen></practice-screen>`;
    case 'course':
      void import('../screens/practice/practice-screen.ts');
      return html`<practice-screen course></practice-screen>`;
    case 'corner':
      void import('../screens/corner/corner-screen.ts');
      return html`<corner-screen></corner-screen>`;
    case 'mats':
      void import('../screens/mats/mats-screen.ts');
      return html`<mats-screen></mats-screen>`;
    case 'form':
      void import('../screens/form/form-screen.ts');
      return html`<form-screen></form-screen>`;
    case 'tales':
      void import('../screens/tales/tales-screen.ts');
      return html`<tales-screen></tales-screen>`;
    case 'help':
      void import('../screens/help/help-screen.ts');
      return html`<help-screen></help-screen>`;
  }
}

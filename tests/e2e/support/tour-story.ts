// The tour's stops at Form and at Marge's tales. It starts and ends at Home.
import type { App } from './app.ts';
import type { Visit } from './tour.ts';

export async function tourFormAndTales(app: App, visit: Visit) {
  await app.openFromCorner('Form');
  await app.region('House titles').waitFor();
  await visit('form');

  await app.call('saveHeard', ['tale:the-corner-table', 'tale:one-small-sherry']);
  await app.page.reload();
  await app.openFromCorner('Marge’s tales');
  await app.page.getByRole('article').waitFor();
  await visit('tales');
  await app.press('Home');
}

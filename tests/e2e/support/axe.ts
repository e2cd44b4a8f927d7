import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { App } from './app.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe finds wrong with the page. It is loaded once a page. */
export async function axeViolations(app: App, rules?: string[]): Promise<string[]> {
  if (!(await app.page.evaluate(() => 'axe' in window))) await app.page.evaluate(AXE);
  return app.page.evaluate(async (only) => {
    const options = { preload: false, resultTypes: ['violations'], ...(only && { runOnly: only }) };
    const { violations } = await window['axe'].run(document, options);
    return violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(' | ')}`,
    );
  }, rules);
}

/** The theme on show goes first, which spares a repaint. The other differs only in its colours. */
export async function violationsInBothThemes(app: App) {
  const isDark = await app.page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const found = [];
  for (const [index, theme] of (isDark ? ['evening', 'day'] : ['day', 'evening']).entries()) {
    await app.showTheme(theme);
    const rules = index === 0 ? undefined : ['color-contrast', 'link-in-text-block'];
    found.push(...(await axeViolations(app, rules)).map((each) => `${theme}: ${each}`));
  }
  return found;
}

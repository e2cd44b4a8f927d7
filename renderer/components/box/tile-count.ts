import type { LitElement } from 'lit';

/** Keeps `data-tiles` on a screen in step with its box, since `playScene` needs more room for more tiles. */
export function followTileCount(screen: LitElement): void {
  screen.addController({
    hostUpdated() {
      const count = screen.renderRoot.querySelector('pub-box')?.view.count;
      if (count) screen.dataset.tiles = String(count);
    },
  });
}

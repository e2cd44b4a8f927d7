// The slate on Home's wall: matches won against Marge, and games played. With no such match, it has the rules.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Answer } from '../../../shared/bridge.ts';
import { Figure } from '../../../shared/language/customs.ts';
import { t } from '../../../shared/language/translate.ts';
import { isUsualMood } from '../../../shared/opponents/index.ts';
import type { Overview } from '../../../shared/statistics/figures.ts';
import type { Services } from '../../services/index.ts';

export const recordStyles = css`
  .chalk {
    --lines: 6.4;
    --widest-chalk: 15.5cqw;
    justify-content: space-evenly;
  }
  .record {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  .record > * + * {
    border-left: 0.04em solid var(--chalk-faint);
  }
  .record dt {
    padding-bottom: 0.1em;
    border-bottom: 0.05em solid var(--chalk-soft);
  }
  .record dd {
    padding-block: 0.25em;
    color: var(--chalk-gold);
    font-size: min(1.7em, 5.2em / var(--digits) / 1.3);
  }
  /* A longer line is written smaller, and so stays one line. */
  .motto {
    --widest-chalk: min(13.5cqw, 215cqw / var(--letters));
  }
  .chalk:not(.motto) p,
  .footing {
    color: var(--chalk-soft);
    font-size: min(0.8em, 225cqw / var(--letters));
  }
`;

export function gamesPlayed(overview: Overview | undefined): number | undefined {
  return overview && overview.gamesPlayed + overview.friendsGames;
}

function lettersIn(lines: readonly string[]): string {
  return `--letters: ${Math.max(...lines.map(({ length }) => length))}`;
}

function mottoSlate(footing: string): TemplateResult {
  const lines = [t('home-motto-roll'), t('home-motto-shut'), t('home-motto-win')];
  return html`<div class="slate" .style=${lettersIn([...lines, footing])}>
    <div>
      <div class="chalk motto">
        ${lines.map((line) => html`<p>${line}</p>`)}${footing ? html`<p class="footing">${footing}</p>` : nothing}
      </div>
    </div>
  </div>`;
}

export function recordSlate(
  rivalry: Answer<'rivalry'> | undefined,
  { games: { overview }, preferences }: Services,
): TemplateResult {
  const { won, lost } = rivalry?.ok ? rivalry.value : {};
  const played = gamesPlayed(overview);
  const heading = t(isUsualMood(preferences.settings.mood) ? 'home-record' : 'home-record-easy');
  // Without separators, as the matches are: loading a formatter would delay the start.
  const footing = played ? t('home-games-played', { games: new Figure(played, 'bare') }) : '';
  if (played === 0 || (won === 0 && lost === 0)) return mottoSlate(footing);
  if (!rivalry) return html`<div class="slate"><div></div></div>`;
  const digits = Math.max(2, String(Math.max(won ?? 0, lost ?? 0)).length);
  return html`<section
    class="slate"
    aria-labelledby="record"
    .style=${lettersIn([heading, footing])}
  >
    <div>
      <div class="chalk">
        <p id="record">${heading}</p>
        <dl class="record" .style=${`--digits: ${digits}`}>
          <div>
            <dt>${t('home-record-you')}</dt>
            <dd class="figures">${won ?? '–'}</dd>
          </div>
          <div>
            <dt>${t('home-record-marge')}</dt>
            <dd class="figures">${lost ?? '–'}</dd>
          </div>
        </dl>
        <p>${footing}</p>
      </div>
    </div>
  </section>`;
}

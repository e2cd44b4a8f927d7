import { css, html, nothing, type TemplateResult } from 'lit';
import { MARGES_TITLES, TITLES, type Title, type TitleId } from '../../../shared/form/titles.ts';
import { t } from '../../../shared/language/translate.ts';
import { MARGES_MOODS } from '../../../shared/opponents/marge.ts';
import { ratingFigure } from './standing.ts';

/** Gilt letters on dark wood, with a brass plate for the title that is held. */
export const boardStyles = css`
  .board {
    display: grid;
    grid-template-rows: auto 1fr;
    padding: 1.3rem 1.4rem 1.2rem;
    border-radius: 50% 50% 0.4rem 0.4rem / 2.2rem 2.2rem 0.4rem 0.4rem;
    outline: 0.2rem double var(--brass-dark);
    outline-offset: -0.65rem;
    color: var(--brass-light);
    background: linear-gradient(125deg, var(--walnut-dark), var(--recess)) var(--walnut-dark);
    box-shadow:
      inset 1px 1px var(--walnut-light),
      0.2rem 0.35rem 0.7rem -0.1rem var(--cast);
  }
  .board h2 {
    padding-block: 0.3rem 0.7rem;
    color: var(--brass);
    font-size: 1rem;
    letter-spacing: 0.2em;
    text-align: center;
    text-transform: uppercase;
  }
  .board ol {
    display: grid;
    grid-auto-rows: 1fr;
  }
  .board li {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    padding: 0.25rem 0.7rem;
    border-top: 1px solid color-mix(in srgb, var(--brass-dark) 55%, transparent);
  }
  .rung {
    line-height: 1.15;
  }
  .rung strong {
    display: block;
    font-size: clamp(1.05rem, 1.7cqw, 1.35rem);
    font-weight: 620;
  }
  .rung span {
    font-size: 0.87rem;
    font-style: italic;
  }
  .threshold {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .board .ahead {
    color: var(--maple-shade);
  }
  .board [aria-current='true'] {
    border-color: transparent;
    border-radius: 0.25rem;
    color: var(--burnt);
    background: linear-gradient(125deg, var(--brass-light), var(--brass) 70%) var(--brass);
    box-shadow: 0.1rem 0.15rem 0.3rem var(--cast);
  }
  .you {
    padding: 0.1em 0.5em 0.15em 0.35em;
    border: 2px solid;
    border-radius: 50%;
    font: 600 1.3rem / 1 var(--hand);
    rotate: -6deg;
  }
  @media (forced-colors: active) {
    .board [aria-current='true'] {
      border: 3px solid;
    }
  }
`;

export function honoursBoard(held: TitleId | null): TemplateResult {
  const heldRank = TITLES.findIndex(({ id }) => id === held);
  const rung = (title: Title, rank: number): TemplateResult => {
    const mood = MARGES_MOODS.find((each) => MARGES_TITLES[each] === title.id);
    const threshold =
      title.threshold === 0
        ? nothing
        : t('form-board-threshold', { threshold: ratingFigure(title.threshold) });
    return html`<li class=${rank > heldRank ? 'ahead' : ''} aria-current=${rank === heldRank}>
      <p class="rung">
        <strong>${t(`title-${title.id}`)}</strong>
        ${mood ? html`<span>${t(`form-like-${mood}`)}</span>` : nothing}
      </p>
      ${rank === heldRank ? html`<span class="you">${t('form-board-you')}</span>` : html`<span class="threshold">${threshold}</span>`}
    </li>`;
  };
  return html`<section class="board" aria-labelledby="ladder">
    <h2 id="ladder">${t('form-board')}</h2>
    <ol reversed>
      ${TITLES.map(rung).toReversed()}
    </ol>
  </section>`;
}

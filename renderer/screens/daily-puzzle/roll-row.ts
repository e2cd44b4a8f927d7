// The rolls, face up in a row, with the tiles that each one took written under it.
import { css, html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { t } from '../../../shared/language/translate.ts';
import { flatFace } from '../../components/dice/face.ts';
import { CLOSE_UP } from '../../styles/play-scene.ts';
import { moveSum } from '../../words/daily-puzzle.ts';
import { facesAt, type RowView } from './views.ts';

export const rollRowStyles = css`
  .rolls {
    display: flex;
    gap: 0.3em;
    justify-content: center;
    max-width: 100%;
    font-size: min(var(--row-type), 96cqw / var(--rolls) / 3.9);
  }
  .roll {
    display: grid;
    grid-template-rows: auto auto 1.15em;
    justify-items: center;
    width: 3.6em;
    padding-top: 0.3em;
    border: 0.12em solid transparent;
    border-radius: 0.4em;
    color: var(--ivory);
    background: var(--nap) color-mix(in srgb, var(--baize) 75%, var(--gloom));
    box-shadow: 0.12em 0.18em 0.3em var(--cast);
    line-height: 1;
  }
  .pair {
    display: flex;
    gap: 0.15em;
  }
  .pair svg {
    width: 1.3em;
    border-radius: 0.22em;
    color: var(--burnt);
    background: var(--ivory);
  }
  .total {
    padding-top: 0.08em;
    font-size: 1.6em;
    font-weight: 700;
  }
  .took {
    font-size: 0.85em;
    font-weight: 600;
    white-space: nowrap;
  }
  .took.long {
    font-size: 0.7em;
  }
  .roll.used {
    color: var(--chalk-soft);
    background: color-mix(in srgb, var(--gloom) 85%, transparent);
    box-shadow: none;
  }
  .used .pair {
    opacity: 0.4;
  }
  .used .total {
    font-weight: 480;
  }
  .used .took {
    color: var(--chalk-gold);
  }
  .roll.now {
    border-color: var(--gilt);
    color: var(--burnt);
    background: var(--gilt);
  }
  .now .pair svg {
    outline: 0.06em solid var(--burnt);
  }
  .roll.stuck {
    border-color: var(--chalk-red);
    color: var(--ivory);
    background: var(--baize-opponent);
  }
  .roll.wrong {
    border: 0.12em dashed var(--chalk-red);
  }
  .wrong :is(.total, .took) {
    color: var(--chalk-red);
  }
  @container ${CLOSE_UP} {
    .rolls {
      font-size: min(1em, 96cqw / var(--rolls) / 3.2);
    }
    .roll {
      grid-template-rows: auto 0.85em;
      width: 2.9em;
      padding: 0;
    }
    .pair {
      display: none;
    }
    .total {
      font-size: 1.45em;
    }
    .took.long {
      font-size: 0.62em;
    }
  }
  @container style(--paint: plain) {
    .roll:not(.now, .used, .stuck) {
      color: black;
      background: white;
    }
  }
  @media (forced-colors: active) {
    .roll {
      background: none;
    }
    .roll.used:not(.wrong) {
      border-color: Canvas;
    }
    .roll.now {
      outline: 0.2em solid Highlight;
    }
    .pair svg {
      color: CanvasText;
      background: none;
    }
  }
`;

/** Longer than this, a move is written smaller. */
const LONGEST_FULL_SIZE = 5;

export function rollRow({ row, moves, isStuck, wrong }: RowView): TemplateResult {
  const roll = (total: number, place: number): TemplateResult => {
    const move = moves[place];
    const took = move === undefined ? '' : moveSum(move);
    const isNext = place === moves.length;
    const is = {
      used: move !== undefined,
      now: isNext && !isStuck,
      stuck: isNext && isStuck,
      wrong: place === wrong,
    };
    return html`<span class=${classMap({ roll: true, ...is })}>
      <span class="pair">${facesAt(row, place).map(flatFace)}</span>
      <span class="total">${total}</span>
      <span class=${classMap({ took: true, long: took.length > LONGEST_FULL_SIZE })}>${took}</span>
    </span>`;
  };
  return html`<div
    class="rolls"
    role="img"
    aria-label=${t('puzzle-rolls', { rolls: row.rolls.join(', ') })}
    aria-description=${t('puzzle-used', { used: moves.length, all: row.rolls.length })}
    .style=${`--rolls: ${row.rolls.length}`}
  >
    ${row.rolls.map(roll)}
  </div>`;
}

import { css } from 'lit';
import { TRAY_CASE } from '../../../styles/box-measures.ts';
import { CLOSE_UP } from '../../../styles/play-scene.ts';

/** A card beside the verdict. Where the table has room, it lies by itself at Marge's end. */
export const newsStyles = css`
  .news {
    display: grid;
    flex: 0 1 auto;
    max-width: 50%;
    animation: present var(--lid) cubic-bezier(0.2, 0.9, 0.3, 1);
  }
  .scene .news > :is(p, button) {
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: center;
    padding: 0.3em 0.7em;
    border: 0.07em solid var(--brass-dark);
    border-radius: 0.4em;
    color: var(--card-ink);
    background: linear-gradient(135deg, var(--card) 40%, var(--card-shade)) var(--card);
    font-weight: 620;
    line-height: 1.12;
    text-align: center;
    text-wrap: balance;
  }
  .scene .news > button:hover {
    background: var(--brass-light);
  }
  .news small {
    display: block;
    color: var(--card-accent);
    font-size: 0.85em;
    font-weight: 500;
  }
  .mats {
    --size: 2.2em;
    display: flex;
    flex: none;
  }
  beer-mat {
    display: block;
    width: var(--size);
    aspect-ratio: 1;
    rotate: -9deg;
  }
  beer-mat + beer-mat {
    margin-left: calc(var(--size) * -0.5);
    rotate: 7deg;
  }

  @container ${CLOSE_UP} {
    .scene .news > :is(p, button) {
      min-height: var(--target);
      padding: 0 0.4em;
      font-size: 0.85em;
    }
  }
  @container page (aspect-ratio >= 1) {
    @container not ${CLOSE_UP} {
      .news {
        position: absolute;
        right: calc(var(--wing-start) + var(--wing) * 0.06);
        /* A narrow wing makes her remark a tall one. */
        bottom: clamp(0.6em, var(--wing) - 10em, var(--foot) - 4.2em);
        width: calc(var(--wing) * 0.88);
        max-width: none;
        justify-content: center;
      }
      /* The buttons stay in the middle unless their words would reach the card. */
      .scene:has(.news) .controls.finished {
        width: 100%;

        &::before,
        &::after {
          content: '';
          flex: 1 1 calc(var(--wing-start) + var(--wing) - 0.8em);
        }
        &::after,
        & > * {
          flex-shrink: 0;
        }
      }
      .scene .news > :is(p, button) {
        padding-block: 0.6em;
      }
      .scene .news > button:has(.mats) {
        flex-direction: column;
      }
      .mats {
        --size: min(calc(var(--wing) * 0.34), 5.5em);
      }
    }
  }
  /* A wide close-up has no height to spare at its foot, so the slate moves over. */
  @container page (aspect-ratio >= 1.5) {
    @container ${CLOSE_UP} {
      .wing,
      .news {
        --news: clamp(14cqw, 77cqw - var(--unit) * ${TRAY_CASE.width}, 19cqw);
      }
      .news {
        position: absolute;
        right: var(--gap);
        bottom: calc(100% + 0.1em);
        width: var(--news);
      }
      .scene:has(.news) .wing {
        padding-right: calc(var(--news) + var(--gap) * 2);
      }
      .scene:has(.news) .wing > score-slate {
        flex-shrink: 1;
        min-width: 0;
      }
      .scene .news > :is(p, button) {
        flex-direction: column;
        padding: 0.5em 0.3em;
      }
      .mats {
        --size: calc(var(--news) * 0.42);
      }
    }
  }
`;

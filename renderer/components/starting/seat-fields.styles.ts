import { css } from 'lit';
import { unseen } from '../../styles/base.ts';
import { peopleSeatStyles } from './people-seats.ts';

export const seatStyles = css`
  ${peopleSeatStyles}
  .seats {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  .seat,
  .marge {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .seat > input,
  .marge {
    flex: 1 1 6rem;
    min-width: 0;
    margin-right: 0.2rem;
  }
  .seat button {
    flex: none;
    padding: 0;
  }
  .marge {
    min-height: 2.95rem;
  }
  .seats fieldset {
    margin: 0.2rem 0 0.2rem 2rem;
  }
  .seats legend {
    ${unseen}
  }
  .cloth {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.6rem;
    height: 1.6rem;
    margin-right: 0.4rem;
    border: 1px solid var(--brass-dark);
    border-radius: 50%;
    color: var(--ivory);
    background: var(--cloth);
    font-size: 0.87rem;
    font-weight: 650;
  }
  .adders,
  .seats p {
    padding-left: 2rem;
  }
`;

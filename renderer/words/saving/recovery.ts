// The account of a recovery: what happened, how many games there are, and what is lost.
import { html, nothing } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import type { Recovery } from '../../../shared/storage.ts';
import { sentences, when } from '../formatting/format.ts';
import type { News } from '../question.ts';
import { rich } from '../formatting/rich.ts';

export function lossText({ lost, mayLackLatest, latestMove }: Recovery): string {
  const unknown = latestMove
    ? t('recovery-latest-move', { when: when(latestMove) })
    : t('recovery-none-found');
  const losses = sentences(
    lost > 0 && t('recovery-lost', { games: lost }),
    mayLackLatest && unknown,
  );
  return losses || t('recovery-nothing-lost');
}

export function recoveryNews(recovery: Recovery): News {
  const { cause, games, restored, erased, keptAs } = recovery;
  const file = html`<code>${keptAs}</code>`;
  return {
    heading: t(`recovery-${cause}-heading`),
    body: html`<p>${t(`recovery-${cause}-body`)}</p>
      <p>
        <strong>${t('recovery-games', { games })}</strong>
        ${restored > 0 ? t('recovery-restored', { games: restored }) : nothing}
        ${erased > 0 ? t('recovery-erased', { games: erased }) : nothing} ${lossText(recovery)}
      </p>
      ${keptAs ? html`<p class="soft small">${rich('recovery-kept-as', { file })}</p>` : nothing}`,
  };
}

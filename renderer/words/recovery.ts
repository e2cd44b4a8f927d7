// The account of a recovery: what happened, how many games there are, and what is lost.
import { html, nothing } from 'lit';
import type { Recovery } from '../../shared/storage.ts';
import { plural, when } from './format.ts';
import type { News } from './question.ts';

const CAUSES: Readonly<Record<Recovery['cause'], { heading: string; what: string }>> = {
  'missing-file': {
    heading: 'Your statistics file had gone',
    what: 'It had been deleted or moved. It has been made again from every copy that was left.',
  },
  'damaged-file': {
    heading: 'Your statistics file was damaged',
    what: 'A new one has been made from all that could be read, in it and in the backups.',
  },
  'fell-behind': {
    heading: 'Your statistics file was out of date',
    what: 'It lacked some of what you had done, as when older files are copied back. It has been joined with every backup.',
  },
  'damaged-games': {
    heading: 'Part of your history was damaged',
    what: 'What could not be read has been set aside, and looked for in the backups.',
  },
};

export function lossText({ lost, mayLackLatest, latestMove }: Recovery): string {
  const known = plural(
    lost,
    '# game could not be read anywhere, and is lost.',
    '# games could not be read anywhere, and are lost.',
  );
  const unknown = latestMove
    ? `The latest move found is from ${when(latestMove)}. If you played after that, that play is lost.`
    : 'No game could be found. If you made a backup yourself, import it from Statistics.';
  const losses = [...(lost > 0 ? [known] : []), ...(mayLackLatest ? [unknown] : [])];
  return losses.join(' ') || 'Nothing is lost.';
}

export function recoveryNews(recovery: Recovery): News {
  const { cause, games, restored, erased, keptAs } = recovery;
  const { heading, what } = CAUSES[cause];
  return {
    heading,
    body: html`<p>${what}</p>
      <p>
        <strong>${plural(games, 'You have # game.', 'You have # games.')}</strong>
        ${restored > 0 ? plural(restored, '# came back from a backup.', '# came back from the backups.') : nothing}
        ${erased > 0 ? plural(erased, '# that you had erased stays erased; Restore, under Your data, would bring it back.', '# that you had erased stay erased; Restore, under Your data, would bring them back.') : nothing}
        ${lossText(recovery)}
      </p>
      ${keptAs ? html`<p class="soft small">The old file is kept in the data folder as <code>${keptAs}</code>.</p>` : nothing}`,
  };
}

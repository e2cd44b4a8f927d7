// The buttons that only a result has, and the dialog that one of them opens.
import { html, nothing, type TemplateResult } from 'lit';
import { dayOfDaily } from '../../../../shared/duels/daily.ts';
import { t } from '../../../../shared/language/translate.ts';
import { opponentIn } from '../../../../shared/opponents/index.ts';
import { MARGES_MOODS, margesMatchMood } from '../../../../shared/opponents/marge.ts';
import type { Game } from '../../../../shared/rules/game.ts';
import { hasOwner, type GameHeader } from '../../../../shared/rules/record.ts';
import '../../../components/controls/copy-button.ts';
import { modal } from '../../../components/controls/dialog.ts';
import { sealNews } from '../../../components/dice-proof.ts';
import { icon } from '../../../components/icons.ts';
import { portraitOf } from '../../../components/portrait.ts';
import '../../../components/sending/send-button.ts';
import type { Services } from '../../../services/index.ts';
import { MOOD_FACES } from '../../../words/marge/moods.ts';
import { nameInMood } from '../../../words/opponents.ts';
import type { ResultModel } from './result-model.ts';
import type { Sharing } from './sharing.ts';

/** The way to the table that this game has just joined, if it has one. */
function onwardButton(
  { navigation, statisticsView }: Services,
  header: GameHeader,
  isCrowded: boolean,
): unknown {
  const day = dayOfDaily(header);
  if (day !== null)
    return html`<button
      class="quiet"
      aria-label=${t('table-calendar')}
      title=${isCrowded ? t('table-calendar') : nothing}
      @click=${() => navigation.go({ screen: 'daily', day })}
    >
      ${icon('calendar')}${isCrowded ? nothing : t('table-calendar')}
    </button>`;
  if (header.tie)
    return html`<button class="quiet" @click=${() => navigation.go({ screen: 'cup' })}>
      ${icon('cup')}${t('cup-name')}
    </button>`;
  if (hasOwner(header)) return nothing;
  const showLeague = (): void => {
    statisticsView.showLeague(header.rules);
    void navigation.go({ screen: 'statistics' });
  };
  return html`<button class="quiet" @click=${showLeague}>
    ${icon('chart')}${t('result-league')}
  </button>`;
}

/** Where a reply has its place at the foot, it moves quietly to the header. */
function shareButton({ dailyResult, answering }: Sharing, game: Game): TemplateResult {
  const quiet = answering !== undefined;
  return dailyResult === undefined
    ? html`<send-button ?quiet=${quiet} .game=${game}></send-button>`
    : html`<copy-button
        ?quiet=${quiet}
        label=${t('result-copy')}
        .text=${dailyResult()}
      ></copy-button>`;
}

/** They take the place of Hint and Odds. Real dice have no seal. */
export function headerButtons(
  services: Services,
  { sharing }: ResultModel,
  game: Game,
): TemplateResult {
  const seal = html`<button
    class="quiet"
    @click=${() => services.questions.tell(() => sealNews(game))}
  >
    ${icon('seal')}${t('seal-name')}
  </button>`;
  return html`${sharing?.answering ? shareButton(sharing, game) : nothing}
  ${onwardButton(services, game.header, sharing?.answering !== undefined)}
  ${game.header.dice.kind === 'own' ? nothing : seal}`;
}

/** The one button that may join Review and Play again. */
export function extraButton(result: ResultModel, game: Game): unknown {
  const { sharing } = result;
  if (sharing?.answering)
    return html`<send-button .game=${game} .answering=${sharing.answering}></send-button>`;
  if (sharing) return shareButton(sharing, game);
  if (!margesMatchMood(game.header)) return nothing;
  return html`<button aria-haspopup="dialog" @click=${() => result.showMoods(true)}>
    ${t('rematch-change')}
  </button>`;
}

export function moodDialog(result: ResultModel, header: GameHeader): TemplateResult {
  const now = margesMatchMood(header);
  return modal({
    heading: t('rematch-heading'),
    dismiss: () => result.showMoods(false),
    body: html`${MARGES_MOODS.map(
        (mood) =>
          html`<button
            class="mood"
            aria-current=${mood === now}
            ?autofocus=${mood === now}
            @click=${() => result.rematch(mood)}
          >
            <span aria-hidden="true">${portraitOf(opponentIn(mood), MOOD_FACES[mood])}</span>
            <span><strong>${nameInMood(mood)}</strong><br />${t(`rematch-skill-${mood}`)}</span>
            ${mood === now ? html`<span class="soft small">${t('rematch-as-now')}</span>` : nothing}
          </button>`,
      )}
      <p class="soft small">${t('rematch-explanation')}</p>`,
  });
}

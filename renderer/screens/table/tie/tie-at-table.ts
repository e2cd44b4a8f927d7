import { lapsesSoFar, type Lapse } from '../../../../shared/cup/lapses.ts';
import type { Tie } from '../../../../shared/cup/ties.ts';
import type { Language } from '../../../../shared/language/languages.ts';
import { languageInUse, t } from '../../../../shared/language/translate.ts';
import { hasBegun } from '../../../../shared/rules/game.ts';
import { seededRandom } from '../../../../shared/seeded-random.ts';
import { endingTopic, freshLine, ROUND_LINE_REST, roundTopic } from '../../../services/cup/talk.ts';
import type { Services } from '../../../services/index.ts';
import { itemOf } from '../../../services/marge/freshness.ts';
import { tipFor } from '../../../words/cup/guests.ts';
import { lapseText } from '../../../words/cup/lapses.ts';
import { whoInTie } from '../../../words/cup/tie-names.ts';
import { TIE_TOPICS, voiceOf, type TieTopic } from '../../../words/cup/voices.ts';
import type { Expression } from '../../../words/marge/expression.ts';
import { isScored } from '../play/shown.ts';
import type { TableController, TableEvent } from '../play/table-controller.ts';

type Needs = Pick<Services, 'announcer' | 'heard' | 'preferences'>;

/** The opponent's face and words, and Marge's notes. All follow the slate, so none gives a roll away. */
export class TieAtTable {
  expression: Expression = 'calm';
  readonly #needs: Needs;
  readonly #table: TableController;
  readonly #tie: Tie;
  readonly #random: () => number;
  #said: { readonly remark: string; readonly language: Language } | undefined;
  /** In the round on the table, once that is chalked. */
  #lapse: Lapse | undefined;

  constructor(needs: Needs, table: TableController, tie: Tie) {
    this.#needs = needs;
    this.#table = table;
    this.#tie = tie;
    this.#random = seededRandom(table.shown.game.header.id);
  }

  get remark(): string | undefined {
    if (this.#needs.preferences.settings.talk === 'silent') return undefined;
    return this.#said?.language === languageInUse() ? this.#said.remark : undefined;
  }

  get note(): string | undefined {
    if (!hasBegun(this.#table.shown.game)) return tipFor(this.#tie);
    return this.#lapse && lapseText(this.#tie, this.#lapse);
  }

  arrive(): void {
    const { game, hasResult } = this.#table.shown;
    this.#takeNote();
    if (hasResult) this.#haveLastWord();
    else if (game.status === 'open') this.#speak(hasBegun(game) ? 'resuming' : 'greeting');
  }

  follow(event: TableEvent): void {
    if (event === 'chalk') this.#endRound();
    else if (event === 'result') this.#haveLastWord();
    else if (event === 'fall' || event === 'handover') {
      this.#said = this.#lapse = undefined;
      this.expression = 'calm';
    }
  }

  #takeNote(): void {
    const { shown, hand } = this.#table;
    const lapses = isScored(shown) ? lapsesSoFar(shown.chalked) : [];
    this.#lapse = lapses.find(({ round }) => round === hand.round);
    if (this.note) this.#needs.announcer.say(this.note);
  }

  #endRound(): void {
    const { shown, duel } = this.#table;
    this.#takeNote();
    this.#said = undefined;
    if (!duel) return;
    const topic = roundTopic(duel, shown.chalked, this.#lapse);
    this.expression = TIE_TOPICS[topic];
    const isTalkative = this.#needs.preferences.settings.talk === 'talkative';
    if (isTalkative && shown.chalked.status === 'open') this.#speak(topic, ROUND_LINE_REST);
  }

  #haveLastWord(): void {
    const { shown, duel } = this.#table;
    const topic = duel && shown.game.status === 'finished' && endingTopic(duel, shown.game);
    if (topic) this.#speak(topic);
  }

  #speak(topic: TieTopic, rest = 0): void {
    const { announcer, heard, preferences } = this.#needs;
    this.expression = TIE_TOPICS[topic];
    if (preferences.settings.talk === 'silent') return;
    const lines = voiceOf(this.#tie.against, topic);
    const line = freshLine(lines, heard.known ?? {}, rest, this.#random());
    if (!line) return;
    heard.add(itemOf(line));
    const [, remark] = line;
    this.#said = { remark, language: languageInUse() };
    announcer.say(t('tie-says', { ...whoInTie(this.#tie), remark }));
  }
}

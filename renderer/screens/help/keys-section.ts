import { html, type TemplateResult } from 'lit';
import {
  BACK_KEY,
  BOX_KEYS,
  COMMANDS,
  HIGH_TILE_KEYS,
  MENU_KEY,
  type BoxKeyName,
  type KeyedCommand,
} from '../../../shared/commands.ts';
import { t, type MessageId } from '../../../shared/language/translate.ts';
import type { Rules } from '../../../shared/rules/rules.ts';
import { ARROW_KEYS } from '../../components/controls/focus-towards.ts';
import { systemOf } from '../../services/system.ts';

type Row = readonly [caps: readonly string[], use: string];

const IS_MAC = systemOf(navigator.userAgent) === 'macos';

/** The keys that have a word on them. */
const KEY_NAMES: Readonly<Record<string, Extract<MessageId, `key-${string}`>>> = {
  ' ': 'key-space',
  Enter: 'key-enter',
  Escape: 'key-escape',
  Backspace: 'key-backspace',
  CmdOrCtrl: 'key-control',
  Shift: 'key-shift',
  Alt: 'key-alt',
};

const KEY_SIGNS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ...(IS_MAC && { CmdOrCtrl: '⌘', Alt: '⌥' }),
};

/** What is printed on a key, or on each key of a chord. */
function capOf(chord: string): string {
  const caps = chord.split('+').map((key) => {
    const name = KEY_NAMES[key];
    return KEY_SIGNS[key] ?? (name ? t(name) : key);
  });
  return caps.join('+');
}

function commandRows(shortcut: 'key' | 'chord' | 'accelerator'): Row[] {
  return Object.entries(COMMANDS).flatMap(([command, { [shortcut]: key }]) =>
    key ? [[[capOf(key)], t(`keys-${command as KeyedCommand}`)] as const] : [],
  );
}

function gamepadRows(): Row[] {
  return [
    [[t('key-direction-pad'), t('key-left-stick')], t('keys-move')],
    [['A'], t('keys-pad-press')],
    [['X'], t('keys-next')],
    [['Y'], t('keys-roll-one')],
    [['B'], t('keys-pad-back')],
    [['LB', 'RB', t('key-right-stick')], t('keys-pad-scroll')],
    [[t('key-start')], t('keys-settings')],
  ];
}

function keyTable(caption: string, rows: readonly Row[]): TemplateResult {
  return html`<table class="keys">
    <caption>
      ${caption}
    </caption>
    ${rows.map(
      ([caps, use]) =>
        html`<tr>
          <th scope="row">${caps.map((cap) => html`<kbd>${cap}</kbd> `)}</th>
          <td>${use}</td>
        </tr>`,
    )}
  </table>`;
}

export function keysSection({ tiles }: Rules): TemplateResult {
  const atTable: Row[] = [
    [[`1–${Math.min(9, tiles)}`], t('keys-digits')],
    ...HIGH_TILE_KEYS.filter(({ tile }) => tile <= tiles).map(({ tile }): Row => [
      [tile === 10 ? '0' : t(`key-tile-${tile}`)],
      t('keys-high-tile', { tile }),
    ]),
    ...(Object.keys(BOX_KEYS) as BoxKeyName[]).map((name): Row => [
      BOX_KEYS[name].map(capOf),
      t(`keys-${name}`),
    ]),
    ...commandRows('key'),
    ...commandRows('chord'),
  ];
  const atHome: Row[] = [
    [Object.keys(ARROW_KEYS).map(capOf), t('keys-move')],
    [[capOf('CmdOrCtrl+V')], t('keys-paste')],
  ];
  const back: Row = [[capOf(`Alt+${BACK_KEY}`)], t('keys-back')];
  const menus: Row[] = IS_MAC ? [] : [[[MENU_KEY], t('keys-menus')]];
  return html`<section class="panel" aria-labelledby="keys">
    <h2 id="keys">${t('keys-heading')}</h2>
    <div class="pair">
      ${keyTable(t('keys-at-table'), atTable)}
      ${keyTable(t('keys-anywhere'), [back, ...commandRows('accelerator'), ...menus])}
      ${keyTable(t('keys-at-home'), atHome)} ${keyTable(t('keys-gamepad'), gamepadRows())}
    </div>
  </section>`;
}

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
import type { Rules } from '../../../shared/rules/rules.ts';
import { ARROW_KEYS } from '../../components/focus-towards.ts';
import { systemOf } from '../../services/system.ts';
import { BOX_KEY_USES, COMMAND_USES, GAMEPAD, KEY_CAPS, KEYS } from '../../words/keys.ts';

type Row = readonly [keys: readonly string[], use: string];

const IS_MAC = systemOf(navigator.userAgent) === 'macos';

function capOf(key: string): string {
  return KEY_CAPS[key] ?? key.replace('CmdOrCtrl', IS_MAC ? '⌘' : 'Ctrl');
}

function commandRows(shortcut: 'key' | 'chord' | 'accelerator'): Row[] {
  return (Object.keys(COMMAND_USES) as KeyedCommand[]).flatMap((command) => {
    const key = COMMANDS[command][shortcut];
    return key ? [[[key], COMMAND_USES[command]] as const] : [];
  });
}

function keyTable(caption: string, rows: readonly Row[]): TemplateResult {
  return html`<table class="keys">
    <caption>
      ${caption}
    </caption>
    ${rows.map(
      ([keys, use]) =>
        html`<tr>
          <th scope="row">${keys.map((key) => html`<kbd>${capOf(key)}</kbd> `)}</th>
          <td>${use}</td>
        </tr>`,
    )}
  </table>`;
}

export function keysSection({ tiles }: Rules): TemplateResult {
  const atTable: Row[] = [
    [[`1–${Math.min(9, tiles)}`], KEYS.digits],
    ...HIGH_TILE_KEYS.filter(({ tile }) => tile <= tiles).map(({ tile, cap }): Row => [
      [cap],
      KEYS.highTile(tile),
    ]),
    ...(Object.keys(BOX_KEYS) as BoxKeyName[]).map((name): Row => [
      BOX_KEYS[name],
      BOX_KEY_USES[name],
    ]),
    ...commandRows('key'),
    ...commandRows('chord'),
  ];
  const atHome: Row[] = [
    [Object.keys(ARROW_KEYS), KEYS.move],
    [['CmdOrCtrl+V'], KEYS.paste],
  ];
  const back: Row = [[`${IS_MAC ? '⌥' : 'Alt'}+${capOf(BACK_KEY)}`], KEYS.back];
  const menus: Row[] = IS_MAC ? [] : [[[MENU_KEY], KEYS.menus]];
  return html`<section class="panel" aria-labelledby="keys">
    <h2 id="keys">${KEYS.heading}</h2>
    <div class="pair">
      ${keyTable(KEYS.atTable, atTable)}
      ${keyTable(KEYS.anywhere, [back, ...commandRows('accelerator'), ...menus])}
      ${keyTable(KEYS.atHome, atHome)} ${keyTable(GAMEPAD.heading, GAMEPAD.uses)}
    </div>
  </section>`;
}

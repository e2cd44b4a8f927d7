// Electron's own labels for its roles are English everywhere, so each is given ours.
import type { MenuItemConstructorOptions as Item } from 'electron';
import { t, type MessageId } from '../../shared/language/translate.ts';

type RoleOf<Id> = Id extends `menu-role-${infer Name}` ? Name : never;

export const LINE: Item = { type: 'separator' };

export function role(name: RoleOf<MessageId>): Item {
  return { role: name, label: t(`menu-role-${name}`) };
}

/** What Electron's `editMenu` holds. Without these, copy and paste do not work on macOS. */
export function editItems(isMac: boolean): Item[] {
  const everywhere = [role('undo'), role('redo'), LINE, role('cut'), role('copy'), role('paste')];
  if (!isMac) return [...everywhere, role('delete'), LINE, role('selectAll')];
  const switches = ['toggleSmartQuotes', 'toggleSmartDashes', 'toggleTextReplacement'] as const;
  return [
    ...everywhere,
    ...(['pasteAndMatchStyle', 'delete', 'selectAll'] as const).map(role),
    LINE,
    {
      label: t('menu-substitutions'),
      submenu: [role('showSubstitutions'), LINE, ...switches.map(role)],
    },
    { label: t('menu-speech'), submenu: [role('startSpeaking'), role('stopSpeaking')] },
  ];
}

import { TABLE_COMMANDS, type Command, type TableCommand } from '../../shared/commands.ts';
import { allowsHelp } from '../../shared/cup/ties.ts';
import { t } from '../../shared/language/translate.ts';
import type { Services } from '../services/index.ts';

type Handlers = Partial<Record<Command, (services: Services) => unknown>>;

/** These only change a setting, so they work over a dialog too. */
export const SETTING_COMMANDS: Handlers = {
  'zoom-in': ({ preferences }) => preferences.stepZoom(1),
  'zoom-out': ({ preferences }) => preferences.stepZoom(-1),
  'zoom-reset': ({ preferences }) => preferences.set({ zoom: 1 }),
  'big-and-plain': ({ preferences }) =>
    preferences.set({ bigAndPlain: !preferences.settings.bigAndPlain }),
  odds: ({ preferences }) => preferences.set({ odds: !preferences.settings.odds }),
  mute: ({ announcer, preferences }) => {
    preferences.set({ muted: !preferences.settings.muted });
    announcer.say(preferences.settings.muted ? t('sound-muted') : t('sound-unmuted'));
  },
};

export const SCREEN_COMMANDS: Handlers = {
  'new-solo': ({ launcher }) => launcher.quickStart('solo'),
  'new-match': ({ launcher }) => launcher.quickStart('match'),
  'more-ways': ({ navigation }) => navigation.go({ screen: 'setup' }),
  'export-workbook': ({ longWork }) => longWork.exportWorkbook(),
  'export-rounds': ({ longWork }) => longWork.exportRounds(),
  'back-up': ({ longWork }) => longWork.backUp(),
  'import-backup': ({ longWork }) => longWork.importBackup(),
  home: ({ navigation }) => navigation.go({ screen: 'home' }),
  statistics: ({ navigation }) => navigation.go({ screen: 'statistics' }),
  practice: ({ navigation }) => navigation.go({ screen: 'practice' }),
  puzzle: ({ navigation }) => navigation.go({ screen: 'daily-puzzle' }),
  calendar: ({ navigation }) => navigation.go({ screen: 'daily' }),
  cup: ({ navigation }) => navigation.go({ screen: 'cup' }),
  help: ({ navigation }) => navigation.go({ screen: 'help' }),
  settings: ({ navigation }) => navigation.showSettings(true),
};

/** Those of the table's commands that the screen on show has a use for. */
export function commandsOffered({
  navigation,
}: Pick<Services, 'navigation'>): readonly TableCommand[] {
  const { route, lastAtTable } = navigation;
  if (route.screen === 'daily-puzzle') return ['take-back', 'hint'];
  if (route.screen !== 'table') return [];
  if (allowsHelp(lastAtTable?.tie)) return TABLE_COMMANDS;
  return TABLE_COMMANDS.filter((command) => command !== 'hint' && command !== 'odds');
}

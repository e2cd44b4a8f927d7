// The buttons that copy a challenge or a reply, and the name that goes on it.
import { isolated } from './names.ts';

export const SENDING = {
  copyChallenge: 'Copy challenge',
  copyReply: 'Copy reply',
  from: (name: string): string => `from ${isolated(name)}`,
  addName: 'Add your name',
  changeName: 'Change your name on it',
  heading: 'Who is it from?',
  name: 'Your name',
  note: 'Your friend sees it beside your scores. Leave it empty to send no name.',
  cancel: 'Cancel',
  copy: 'Copy',
};

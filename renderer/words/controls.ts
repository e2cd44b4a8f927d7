// The labels that several screens share.
export const CONTROLS = {
  home: 'Home',
  back: 'Back',
  close: 'Close',
  ok: 'OK',
  cancel: 'Cancel',
  settings: 'Settings',
  review: 'Review',
  rollOne: 'Roll one die',
  rollTwo: 'Roll two dice',
  shut: 'Shut',
  announcements: 'Announcements',
};

export const COPYING = { done: 'Copied.', failed: 'That could not be copied.' };
export const MUTING = { on: 'Sound off.', off: 'Sound on.', undo: 'Turn the sound on' };

/** The name of the game, which is lettered in two hands and is not translated. */
export const TITLE = { shut: 'Shut', the: 'the', box: 'Box' };

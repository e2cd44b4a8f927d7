import { dialog, type BrowserWindow } from 'electron';

/** Asks before the window closes on moves that could not be saved. Gives the way to report each save. */
export function guardUnsavedGames(window: BrowserWindow): (id: string, isSaved: boolean) => void {
  const unsaved = new Set<string>();
  window.on('close', (event) => {
    if (unsaved.size === 0) return;
    const answer = dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: 'Some of your moves are not saved.',
      detail: 'They will be lost if you quit now. The message at the top of the window says why.',
      buttons: ['Keep Playing', 'Quit Anyway'],
      defaultId: 0,
      cancelId: 0,
    });
    if (answer === 0) event.preventDefault();
  });
  return (id, isSaved) => {
    if (isSaved) unsaved.delete(id);
    else unsaved.add(id);
  };
}

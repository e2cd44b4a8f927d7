// The page gets the bridge's named methods, and no way to reach any other channel.
import { contextBridge, ipcRenderer } from 'electron';
import { BRIDGE_NAME, CALLS, NOTICES } from '../shared/bridge-names.ts';

const calls = CALLS.map(
  (name) => [name, (payload: unknown) => ipcRenderer.invoke(name, payload)] as const,
);

const notices = NOTICES.map((name) => {
  function listen(listener: (notice: unknown) => void): () => void {
    // The event stays here: it would hand the page ipcRenderer itself.
    const forward = (_event: unknown, notice: unknown): void => listener(notice);
    ipcRenderer.on(name, forward);
    return () => void ipcRenderer.off(name, forward);
  }
  return [name, listen] as const;
});

contextBridge.exposeInMainWorld(BRIDGE_NAME, Object.fromEntries<unknown>([...calls, ...notices]));

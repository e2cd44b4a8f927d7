import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import * as v from 'valibot';
import { CALLS, type Call } from '../../shared/bridge-names.ts';
import { PAYLOADS, type Answer, type Notices, type Payload } from '../../shared/bridge.ts';
import { refuse } from '../../shared/result.ts';
import { logError } from '../app/log.ts';
import { PAGE_URL } from '../window/protocol.ts';

export type Handlers = {
  readonly [Name in Call]: (payload: Payload<Name>) => Answer<Name> | Promise<Answer<Name>>;
};

function isFromPage(window: BrowserWindow, { sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return (
    !window.isDestroyed() &&
    sender === window.webContents &&
    senderFrame === sender.mainFrame &&
    senderFrame.url === PAGE_URL
  );
}

async function answer<Name extends Call>(
  handlers: Handlers,
  name: Name,
  payload: unknown,
): Promise<Answer<Name>> {
  const parsed = v.safeParse(PAYLOADS[name], payload, { abortEarly: true });
  if (!parsed.success) return refuse('bad-payload');
  try {
    return await handlers[name](parsed.output);
  } catch (error) {
    logError(error);
    return refuse('failed');
  }
}

/** No handler runs until the call's sender and its payload have been checked. */
export function answerBridge(window: BrowserWindow, handlers: Handlers): void {
  for (const name of CALLS) {
    ipcMain.handle(name, (event, payload: unknown) =>
      isFromPage(window, event) ? answer(handlers, name, payload) : refuse('bad-sender'),
    );
  }
}

export function notify<Name extends keyof Notices>(
  window: BrowserWindow,
  name: Name,
  notice: Notices[Name],
): void {
  if (!window.isDestroyed()) window.webContents.send(name, notice);
}

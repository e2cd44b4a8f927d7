import { app, type Session, type WebPreferences } from 'electron';
import { ORIGIN } from './protocol.ts';

export const SAFE_PREFERENCES: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  webgl: false,
  spellcheck: false,
  navigateOnDragDrop: false,
};

/** Must run before the app is ready. */
export function lockDownApp(): void {
  // Chromium's own services, and WebRTC, pass by both the page's policy and the request filter.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');

  app.on('session-created', lockDownSession);
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}

function lockDownSession(session: Session): void {
  // With any language set, Chromium fetches its dictionary even when spell-checking is off.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.setDevicePermissionHandler(() => false);
  session.on('will-download', (event) => event.preventDefault());
  const allButOurs = { urls: ['<all_urls>'], excludeUrls: [`${ORIGIN}/*`] };
  session.webRequest.onBeforeRequest(allButOurs, ({ url }, answer) =>
    answer({ cancel: app.isPackaged || !url.startsWith('devtools://') }),
  );
}

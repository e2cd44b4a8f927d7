// Serves the built page, and nothing else, from its own origin.
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { app, protocol } from 'electron';

const SCHEME = 'app';
export const ORIGIN = `${SCHEME}://shut-the-box`;
export const PAGE_URL = `${ORIGIN}/index.html`;

/** The only shapes of path that the build produces. None can climb out of its folder. */
const BUILT_PATH = /^\/(index\.html|assets\/[\w-]+(\.[\w-]+)+)$/;

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

const NOT_FOUND = { status: 404 };

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  'trusted-types lit-html',
].join('; ');

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

function responseFor({ url, method }: Request, onUnreadable: (error: unknown) => void): Response {
  const path = url.startsWith(`${ORIGIN}/`) ? url.slice(ORIGIN.length) : '';
  const type = TYPES[extname(path)];
  if (method !== 'GET' || !type || !BUILT_PATH.test(path)) return new Response(null, NOT_FOUND);
  try {
    return new Response(readFileSync(join(app.getAppPath(), 'dist', 'renderer', path)), {
      headers: {
        'Content-Type': type,
        'Content-Security-Policy': POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    });
  } catch (error) {
    onUnreadable(error);
    return new Response(null, NOT_FOUND);
  }
}

export function servePage(onUnreadable: (error: unknown) => void): void {
  protocol.handle(SCHEME, (request) => responseFor(request, onUnreadable));
}

// Serves the built page, and nothing else, from its own origin.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { protocol } from 'electron';

const SCHEME = 'app';
export const ORIGIN = `${SCHEME}://shut-the-box`;
export const PAGE_URL = `${ORIGIN}/index.html`;

/** The only shapes of path that the build produces. None can climb out of its folder. */
const BUILT_PATH = /^\/(index\.html|assets\/[\w-]+\.[a-z\d]+)$/;

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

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

export function serveRenderer(folder: string): void {
  protocol.handle(SCHEME, async ({ url, method }) => {
    const path = url.startsWith(`${ORIGIN}/`) ? url.slice(ORIGIN.length) : '';
    const type = TYPES[extname(path)];
    const isServed = method === 'GET' && type !== undefined && BUILT_PATH.test(path);
    const body = isServed ? await readFile(join(folder, path)).catch(() => undefined) : undefined;
    if (!body || !type) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: {
        'Content-Type': type,
        'Content-Security-Policy': POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    });
  });
}

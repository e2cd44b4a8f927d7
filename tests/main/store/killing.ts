// Starts a writer in a process of its own, and kills it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'vite';
import { expect } from 'vitest';

let writer;

/** For `beforeAll`. Bundled, it starts several times sooner. */
export async function buildWriter() {
  const outDir = mkdtempSync(join(tmpdir(), 'shut-the-box-'));
  writer = join(outDir, 'writer.cjs');
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: join(import.meta.dirname, 'doomed-writer.ts'),
      outDir,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'writer.cjs' } },
    },
  });
  return () => rmSync(outDir, { recursive: true });
}

export function startWriter(args: string[], output: 'pipe' | number) {
  return spawn(process.execPath, [writer, ...args], {
    env: { ...process.env, NODE_PATH: join(import.meta.dirname, '../../../node_modules') },
    stdio: ['pipe', output, 'inherit'],
  });
}

/** Timers are too coarse to land inside a commit. */
export function pause(milliseconds: number) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Kills the writer some milliseconds after its nth line, and gives every line that it printed. */
export async function killAfter(count, milliseconds, ...args) {
  const child = startWriter(args, 'pipe');
  const lines = [];
  createInterface(child.stdout).on('line', (line) => {
    if (lines.push(line) !== count) return;
    pause(milliseconds);
    child.kill('SIGKILL');
  });
  const [, signal] = await once(child, 'close');
  expect(signal).toBe('SIGKILL');
  return lines;
}

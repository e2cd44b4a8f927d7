// An app watched from outside. Playwright's scripts and hooks would add to what is being measured,
// so this speaks the DevTools protocol itself, and only once the app has started.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import { languageInUse } from '../../shared/language/translate.ts';
import { sumOf } from '../../shared/lists.ts';
import { APP_ENVIRONMENT, IS_ROOT } from '../e2e/support/app.ts';

/** Connecting any sooner would slow the start. Its time is read afterwards, from the page's own record. */
const START_MS = 2000;

interface Metrics {
  readonly metrics: readonly { readonly name: string; readonly value: number }[];
}

export class Running {
  readonly startedAt: number;
  readonly #child: ChildProcess;
  readonly #socket: WebSocket;
  readonly #waiting = new Map();
  #calls = 0;

  constructor(child: ChildProcess, socket: WebSocket, startedAt: number) {
    this.#child = child;
    this.#socket = socket;
    this.startedAt = startedAt;
    socket.addEventListener('message', ({ data }) => {
      const { id, result } = JSON.parse(data);
      this.#waiting.get(id)?.(result);
      this.#waiting.delete(id);
    });
  }

  /** It speaks the language that the benchmark does. */
  static async start(executable: string, profile: string) {
    const startedAt = performance.timeOrigin + performance.now();
    const args = [
      `--user-data-dir=${profile}`,
      '--remote-debugging-port=0',
      ...(IS_ROOT ? ['--no-sandbox'] : []),
    ];
    const child = spawn(executable, args, {
      env: { ...APP_ENVIRONMENT, LANGUAGE: languageInUse() },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    let host;
    for await (const line of createInterface(child.stderr)) {
      if ((host = /listening on ws:\/\/([^/]+)/.exec(line)?.[1])) break;
    }
    child.stderr.resume();
    await pause(START_MS);
    const targets = await (await fetch(`http://${host}/json`)).json();
    const socket = new WebSocket(targets.find(({ type }) => type === 'page').webSocketDebuggerUrl);
    await once(socket, 'open');
    return new Running(child, socket, startedAt);
  }

  send<Answer = Record<string, { value }>>(method: string, params: object) {
    const id = ++this.#calls;
    this.#socket.send(JSON.stringify({ id, method, params }));
    return new Promise<Answer>((resolve) => this.#waiting.set(id, resolve));
  }

  async evaluate<Value>(script: () => Value): Promise<Awaited<Value>> {
    const { result, exceptionDetails } = await this.send('Runtime.evaluate', {
      expression: `(${String(script)})()`,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(JSON.stringify(exceptionDetails));
    return result.value;
  }

  async press(code: string, key: string) {
    for (const type of ['keyDown', 'keyUp'])
      await this.send('Input.dispatchKeyEvent', { type, code, key });
  }

  /** The proportional set size of all its processes, in bytes. */
  memory() {
    return sumOf(
      family(this.#child.pid),
      (pid) => 1024 * Number(/^Pss:\s+(\d+)/m.exec(proc(`${pid}/smaps_rollup`))?.[1] ?? 0),
    );
  }

  /** How many DOM nodes the page holds, shown or not, once its garbage has been collected. */
  async nodes(): Promise<number> {
    await this.send('HeapProfiler.collectGarbage', {});
    await this.send('Performance.enable', {});
    const { metrics } = await this.send<Metrics>('Performance.getMetrics', {});
    await this.send('Performance.disable', {});
    return metrics.find(({ name }) => name === 'Nodes').value;
  }

  /** The processor time that each of its threads has used, in milliseconds. */
  threadTimes() {
    const paths = family(this.#child.pid).flatMap(threads);
    return new Map(
      paths.map((thread) => [thread, Number(proc(`${thread}/schedstat`).split(' ')[0]) / 1e6]),
    );
  }

  async stop() {
    this.#socket.close();
    this.#child.kill();
    await once(this.#child, 'exit');
  }
}

/** Empty for a process or thread that has just ended. */
function proc(path: string) {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

function threads(pid: number) {
  return readdirSync(`/proc/${pid}/task`).map((thread) => `${pid}/task/${thread}`);
}

function family(root: number): number[] {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => [Number(pid), Number(/^PPid:\s+(\d+)/m.exec(proc(`${pid}/status`))?.[1])]);
  const below = (pid: number): number[] => [
    pid,
    ...parents.filter(([, parent]) => parent === pid).flatMap(([child]) => below(child)),
  ];
  return below(root);
}

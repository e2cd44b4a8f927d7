// Renders the pub ahead of time, because its filters would take seconds to draw at launch.
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HEIGHT, WIDTH } from './paint/canvas.mjs';
import { edges } from './paint/edges.mjs';
import { HOURS } from './paint/light.mjs';
import { room } from './paint/room.mjs';
import { isOnPath, report, ROOT, runScript, runStep, SetupError } from './setup/run.mjs';

const RENDERED_HEIGHT = 1100;

/**
 * `shape` is width over height, and must match the styles of `<pub-room>`. A JPEG decodes in a
 * third of a WebP's time, but at the large size it would take too much room.
 */
const PICTURES = [
  { suffix: '.jpg', height: 720, shape: 1.95, quality: 86 },
  { suffix: '-large.webp', height: 1100, shape: WIDTH / HEIGHT, quality: 77 },
];

/** @type {(bitmap: string, picture: (typeof PICTURES)[number], path: string) => void} */
function compress(bitmap, { height, shape, quality }, path) {
  const size = `${Math.round(height * shape)}x${height}`;
  const middle = ['-resize', `${size}^`, '-gravity', 'center', '-extent', size];
  const coding = ['-quality', String(quality), '-define', 'webp:use-sharp-yuv=true'];
  runStep('convert', [bitmap, '-alpha', 'off', '-strip', ...middle, ...coding, path]);
  report(`${path}: ${Math.round(statSync(join(ROOT, path)).size / 1000)} KB`);
}

await runScript(async () => {
  const missing = ['rsvg-convert', 'convert'].filter((program) => !isOnPath(program));
  if (missing.length > 0) throw new SetupError(`Painting needs ${missing.join(' and ')}.`);

  writeFileSync(join(ROOT, 'renderer/components/room/edges.svg'), edges());
  const folder = mkdtempSync(join(tmpdir(), 'pub-room-'));
  const [drawing, bitmap] = [join(folder, 'room.svg'), join(folder, 'room.png')];
  try {
    for (const hour of HOURS) {
      writeFileSync(drawing, room(hour));
      runStep('rsvg-convert', [`--height=${RENDERED_HEIGHT}`, `--output=${bitmap}`, drawing]);
      for (const picture of PICTURES) {
        compress(bitmap, picture, `renderer/components/room/${hour}${picture.suffix}`);
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
});

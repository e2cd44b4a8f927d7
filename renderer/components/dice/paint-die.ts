// A rounded cube is a ball at each corner, a quarter of a rod along each edge, and flat faces.
// Each is shaded by the way that it faces. The context's unit is a die's edge.
import { range } from '../../../shared/lists.ts';
import { axesOf, CORE, ROUNDING, topFace, type Die } from '../../services/dice/die.ts';
import { add, AWAY, cross, dot, times, unit, type Vector } from '../../services/dice/space.ts';
import { project, TO_EYE } from '../../services/dice/tray.ts';
import type { Material } from './materials.ts';
import { outlineOf } from './outline.ts';
import { onFace, paintPips, pipsOf, seenFaces } from './pips.ts';

/** The angles at which the seen half of a rod is shaded. */
const ROUND_A_ROD = range(0, 8).map((step) => (step * Math.PI) / 8);
/** Edges curve this many radians under the faces, or a hairline would show between them. */
const LAP = 0.18;

function bothWays(axis: Vector): Vector[] {
  return [axis, times(axis, -1)];
}

function paintCorners(context: CanvasRenderingContext2D, die: Die, material: Material): void {
  const [across, along, up] = axesOf(die.rotation);
  const corners = bothWays(across)
    .flatMap((a) => bothWays(along).flatMap((b) => bothWays(up).map((c) => add(add(a, b), c))))
    .sort((a, b) => dot(a, TO_EYE) - dot(b, TO_EYE));
  // The furthest is always hidden.
  for (const corner of corners.slice(1)) {
    const [x, y] = project(add(die.centre, times(corner, CORE)));
    context.drawImage(material.ball(), x - ROUNDING, y - ROUNDING, 2 * ROUNDING, 2 * ROUNDING);
  }
}

function between(a: Vector, b: Vector, angle: number): Vector {
  return add(times(a, Math.cos(angle)), times(b, Math.sin(angle)));
}

/** The shading across a rod that runs `along` through the origin. */
function rodShading(
  context: CanvasRenderingContext2D,
  along: Vector,
  material: Material,
): CanvasGradient {
  const side = unit(cross(along, TO_EYE));
  const front = cross(side, along);
  const [x, y] = project(times(side, ROUNDING));
  const shading = context.createLinearGradient(x, y, -x, -y);
  for (const angle of ROUND_A_ROD) {
    shading.addColorStop((1 - Math.cos(angle)) / 2, material.facing(between(side, front, angle)));
  }
  return shading;
}

/** The edge that runs `along` between the faces that point to `a` and `b`. */
function paintEdge(
  context: CanvasRenderingContext2D,
  centre: Vector,
  along: Vector,
  [a, b]: readonly [Vector, Vector],
): void {
  const [seenA, seenB] = [dot(a, TO_EYE), dot(b, TO_EYE)];
  if (seenA <= 0 && seenB <= 0) return;
  // Where a face is turned away, the curve is seen only as far as the outline.
  const from = seenA < 0 ? Math.atan2(-seenA, seenB) : -LAP;
  const to = seenB < 0 ? Math.atan2(seenA, -seenB) : Math.PI / 2 + LAP;
  const curve = [from, (from + to) / 2, to].map((angle) =>
    project(times(between(a, b, angle), ROUNDING)),
  );
  const [halfX, halfY] = project(times(along, CORE));
  const [middleX, middleY] = project(add(centre, times(add(a, b), CORE)));

  context.translate(middleX, middleY);
  context.beginPath();
  for (const [x, y] of curve) context.lineTo(x - halfX, y - halfY);
  for (const [x, y] of curve.toReversed()) context.lineTo(x + halfX, y + halfY);
  context.fill();
  context.translate(-middleX, -middleY);
}

function paintEdges(
  context: CanvasRenderingContext2D,
  { centre, rotation }: Die,
  material: Material,
): void {
  const [x, y, z] = axesOf(rotation);
  context.save();
  for (const [along, first, second] of [
    [x, y, z],
    [y, z, x],
    [z, x, y],
  ] as const) {
    // Seen end on, an edge has no sides to shade.
    if (Math.abs(dot(along, TO_EYE)) > 0.9999) continue;
    context.fillStyle = rodShading(context, along, material);
    for (const a of bothWays(first)) {
      for (const b of bothWays(second)) paintEdge(context, centre, along, [a, b]);
    }
  }
  context.restore();
}

/** Less light reaches the foot of a die, and flat colour would look like plastic. */
function paintPatina(
  context: CanvasRenderingContext2D,
  die: Die,
  outline: Path2D,
  age: number,
): void {
  const [x, y] = project(die.centre);
  const patina = context.createRadialGradient(x - 0.2, y - 0.35, 0.15, x - 0.1, y - 0.25, 1.05);
  patina.addColorStop(0, 'rgb(190 150 80 / 0)');
  patina.addColorStop(0.55, `rgb(170 128 62 / ${0.12 * age})`);
  patina.addColorStop(1, `rgb(60 38 14 / ${0.42 * age})`);
  context.fillStyle = patina;
  context.fill(outline);
}

export function paintDie(context: CanvasRenderingContext2D, die: Die, material: Material): void {
  const outline = outlineOf(die, project, ROUNDING);
  const faces = seenFaces(die);
  // An undercoat, so that no baize shows through the joins of a small die.
  context.fillStyle = material.facing(AWAY);
  context.fill(outline);
  paintCorners(context, die, material);
  paintEdges(context, die, material);
  for (const seen of faces) {
    context.fillStyle = material.facing(seen.normal);
    onFace(context, seen, () => context.fillRect(-CORE, -CORE, 2 * CORE, 2 * CORE));
  }
  paintPatina(context, die, outline, material.age);
  for (const seen of faces) paintPips(context, seen, material);
}

export interface Pen {
  readonly ink: string;
  readonly paper: string;
}

/** A line drawing, with pips on top only. */
export function paintPlainDie(
  context: CanvasRenderingContext2D,
  die: Die,
  { ink, paper }: Pen,
): void {
  const outline = outlineOf(die, project, ROUNDING - 0.025);
  context.fillStyle = paper;
  context.fill(outline);
  context.strokeStyle = context.fillStyle = ink;
  context.lineWidth = 0.05;
  context.stroke(outline);
  const top = seenFaces(die).find(({ face }) => face === topFace(die.rotation));
  if (!top) return;
  onFace(context, { ...top, middle: add(top.middle, times(top.normal, -0.05)) }, () => {
    context.lineWidth = 0.03;
    context.beginPath();
    context.roundRect(-0.45, -0.45, 0.9, 0.9, ROUNDING);
    context.stroke();
    context.fill(pipsOf(top.face));
  });
}

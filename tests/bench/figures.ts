export function median(values: number[]) {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** Takes each measure in turn, `runs` times over, so that a drift in the machine falls on all alike. */
export async function interleaved(runs: number, ...measures: (() => Promise<number> | number)[]) {
  const samples = measures.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, measure] of measures.entries()) samples[index].push(await measure());
  }
  return samples.map(median);
}

export const ms = (value: number) => `${value.toFixed(value < 20 ? 1 : 0)} ms`;
export const mb = (bytes: number) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 2 : 0)} MB`;
export const times = (ratio: number) => `${ratio.toFixed(2)}×`;

export function report(what: string, measured: string, goal: string, isMet: boolean) {
  console.log(`| ${what} | ${measured} | ${goal} | ${isMet ? 'met' : 'MISSED'} |`);
}

/** The item at an index that the caller knows to exist; negative indexes count from the end. */
export function itemAt<Item>(list: readonly Item[], index: number): Item {
  const item = list.at(index);
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return item;
}

export function sumOf<Item>(list: readonly Item[], amount: (item: Item) => number): number {
  return list.reduce((total, item) => total + amount(item), 0);
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const numbers = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

/** Where `next` leads from `start`. A chain that goes round in a circle ends at the first of that in order. */
export function endOfChain(
  start: string,
  next: (link: string) => string | null | undefined,
): string {
  const met: string[] = [];
  for (let link = next(start); link; link = next(link)) {
    if (met.includes(link))
      return met.slice(met.indexOf(link)).reduce((one, other) => (one < other ? one : other));
    met.push(link);
  }
  return met.at(-1) ?? start;
}

/** A long calculation that pauses often, so that a window can spread it over several frames. */
export type Steps<Value> = Generator<void, Value, void>;

export function finish<Value>(steps: Steps<Value>): Value {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** A value, or the named reason that there is none. */
export type Result<Value, Refusal extends string> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: Refusal };

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<Refusal extends string>(refusal: Refusal): Result<never, Refusal> {
  return { ok: false, refusal };
}

/** For callers who know that a refusal could only be their own mistake. */
export function unwrap<Value>(result: Result<Value, string>): Value {
  if (!result.ok) throw new Error(`Refused: ${result.refusal}`);
  return result.value;
}

/** Carries on from a value, or passes the refusal along. */
export function andThen<Value, Next, First extends string, Second extends string>(
  result: Result<Value, First>,
  next: (value: Value) => Result<Next, Second>,
): Result<Next, First | Second> {
  return result.ok ? next(result.value) : result;
}

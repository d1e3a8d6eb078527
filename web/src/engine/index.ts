// The rules. Every type here is generated from Rust, by scripts/engine.

import init, { call } from './generated/engine';
import type { Problem, Quick } from './generated/types';

export type * from './generated/types';
export type Checked<T> = { Ok: T } | { Err: Problem[] };

export async function loadEngine(): Promise<void> {
  await init();
}

export const engine = new Proxy({} as Quick, {
  get:
    (_, name: string) =>
    (...args: unknown[]): unknown =>
      JSON.parse(call(name, toJson(args), () => undefined)),
});

/** Half of a surrogate pair, as a cut-off emoji leaves it, is no text that Rust accepts. */
export function toJson(args: unknown[]): string {
  return JSON.stringify(args, (_, value: unknown) =>
    typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\ufffd') : value,
  );
}

export function valueOf<T>(checked: Checked<T> | undefined): T | undefined {
  return checked && 'Ok' in checked ? checked.Ok : undefined;
}

export function problemsOf(checked: Checked<unknown> | undefined): Problem[] {
  return checked && 'Err' in checked ? checked.Err : [];
}

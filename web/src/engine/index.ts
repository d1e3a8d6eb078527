// The rules. Every type here is generated from Rust, by scripts/engine.

import * as bindings from './generated/quick';
import type { Parts, Problem } from './generated/types';
import { Part } from './part.svelte';

export type * from './generated/types';
export type Checked<T> = { Ok: T } | { Err: Problem[] };

/** Every page but the first is shown only once this part is loaded. */
export const rules = new Part(bindings);

export const engine = new Proxy({} as Parts['quick'], {
  get:
    (_, name: string) =>
    (...args: unknown[]): unknown =>
      rules.call(name, args),
});

export function valueOf<T>(checked: Checked<T> | undefined): T | undefined {
  return checked && 'Ok' in checked ? checked.Ok : undefined;
}

export function problemsOf(checked: Checked<unknown> | undefined): Problem[] {
  return checked && 'Err' in checked ? checked.Err : [];
}

// What cannot be read is kept all the same, as a later release or a person may mend it.

import { newId } from './draft';

/** The database may hold what JSON cannot. */
export function asJson(value: unknown, indent?: number): string {
  const plain = (_: string, it: unknown): unknown => (typeof it === 'bigint' ? String(it) : it);
  return JSON.stringify(value, plain, indent);
}

/**
 * Those of `values` that are not among the `kept`, by the key that each is to be stored under. One
 * without a free `id` is wrapped in a record that has one.
 */
export function newlyDamaged(
  values: unknown[],
  kept: Iterable<unknown>,
  isTaken: (id: string) => boolean,
): Map<string, unknown> {
  const known = new Set([...kept].map((value) => asJson(unwrapped(value))));
  const records = new Map<string, unknown>();
  for (const value of values.filter((it) => !known.has(asJson(unwrapped(it))))) {
    const { id } = (value ?? {}) as { id?: unknown };
    const key = typeof id === 'string' && !isTaken(id) && !records.has(id) ? id : newId();
    records.set(key, key === id ? value : { id: key, unread: unwrapped(value) });
  }
  return records;
}

function unwrapped(value: unknown): unknown {
  return value instanceof Object && 'unread' in value ? value.unread : value;
}

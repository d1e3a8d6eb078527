// What an action has done to one entry, in a form that is small and can be taken back.

import type { Draft } from './draft';
import type { Stored } from './schema';

interface State {
  /** The part of the text that the other state does not share. */
  piece: string;
  changed: number;
  isDeleted: boolean;
}

export interface Patch {
  id: string;
  /** Where the pieces start. A setting has no such place, and is replaced whole. */
  at: number | null;
  from: State;
  to: State;
}

function stateOf({ text, changed, deleted }: Stored, start = 0, end = 0): State {
  return { piece: text.slice(start, text.length - end), changed, isDeleted: deleted === true };
}

/** Before an entry is made, it is as good as in the bin; and a setting is empty. */
export function patchBetween(before: Stored | undefined, after: Stored): Patch {
  const { id } = after;
  if (after.kind === 'setting') {
    return { id, at: null, from: stateOf(before ?? { ...after, text: '' }), to: stateOf(after) };
  }
  const old: Stored = before ?? { ...after, deleted: true };
  const shorter = Math.min(old.text.length, after.text.length);
  let start = 0;
  while (start < shorter && old.text[start] === after.text[start]) start++;
  let end = 0;
  while (start + end < shorter && old.text.at(-1 - end) === after.text.at(-1 - end)) end++;
  return { id, at: start, from: stateOf(old, start, end), to: stateOf(after, start, end) };
}

export function reversed(patch: Patch): Patch {
  return { ...patch, from: patch.to, to: patch.from };
}

/** Whether the entry is in the state that the patch starts from. */
export function fits({ at, from }: Patch, entry: Stored | undefined): boolean {
  if (!entry) return false;
  if (at === null) return true;
  const isDeleted = entry.deleted === true;
  const isSameState = entry.changed === from.changed && isDeleted === from.isDeleted;
  return isSameState && entry.text.startsWith(from.piece, at);
}

/** It has to fit. */
export function applyPatch({ id, at, from, to }: Patch, draft: Draft): void {
  const entry = draft.entry(id) as Stored;
  const head = at === null ? '' : entry.text.slice(0, at);
  const tail = at === null ? '' : entry.text.slice(at + from.piece.length);
  const text = head + to.piece + tail;
  draft.put({ ...entry, text, changed: to.changed, deleted: to.isDeleted || undefined });
}

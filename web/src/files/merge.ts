// What a file brings joins what is stored. Nothing is lost, and nothing is doubled.

import { engine, type Kept, type Kin, type Kinship } from '../engine';
import { files } from '../engine/files';
import { newId, type Draft } from '../storage/draft';
import type { Kind, Stored } from '../storage/schema';
import { store } from '../storage/store.svelte';
import { completed, namedDate } from './caption';

/** What can become of an arrival, in the order in which a report tells it. */
export const OUTCOMES = [
  'added',
  'beside',
  'updated',
  'replaced',
  'brought-back',
  'binned',
  'no-room',
  'kept-own',
  'further',
  'present',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** An arrival, with the stored entry that tells of the same play. */
export interface Pair {
  arrival: Stored;
  kin?: { own: Stored; kinship: Kinship };
}

export function arrivalOf(kind: Kind, text: string): Stored {
  const now = Date.now();
  return { id: newId(), kind, text, created: now, changed: now };
}

/** `dayOf` gives the day of an entry whose text names none, where that is known. */
export async function pair(arrivals: Stored[], dayOf?: (entry: Stored) => string): Promise<Pair[]> {
  await store.settled();
  const kinds = new Set(arrivals.map((it) => it.kind));
  const stored = new Map([...store.entries].filter(([, it]) => kinds.has(it.kind)));
  const kept = (entry: Stored): Kept => ({ ...entry, day: dayOf?.(entry) ?? null });
  const ordered = binLast(arrivals);
  const found = await files.find_kin(ordered.map(kept), binLast([...stored.values()]).map(kept));
  const kinOf = ({ id, kinship }: Kin): Pair['kin'] => ({ own: stored.get(id) as Stored, kinship });
  return ordered.map((arrival, at) => ({ arrival, kin: found[at] ? kinOf(found[at]) : undefined }));
}

function binLast(entries: Stored[]): Stored[] {
  return [...entries.filter((it) => !it.deleted), ...entries.filter((it) => it.deleted)];
}

export function merge(draft: Draft, { arrival, kin }: Pair): Outcome {
  const own = kin && draft.entry(kin.own.id);
  if (!own) return add(draft, arrival);
  // Another tab may have gone on since the two were compared.
  const kinship = own.text === kin.own.text ? kin.kinship : 'variant';
  if (own.id === arrival.id && hasBeenCorrected(own, arrival, kinship)) {
    return takeNewer(draft, own, arrival);
  }
  if (kinship === 'variant' || (kinship === 'later' && arrival.deleted && own.id !== arrival.id)) {
    const outcome = add(draft, arrival);
    return outcome === 'added' && !own.deleted ? 'beside' : outcome;
  }
  const revived = revive(draft, own, arrival);
  if (kinship !== 'later') return revived ?? (kinship === 'same' ? 'present' : 'further');
  overwrite(draft, own.id, arrival);
  return 'updated';
}

/** Where the shorter one is the newer, something was taken out on purpose. */
function hasBeenCorrected(own: Stored, arrival: Stored, kinship: Kinship): boolean {
  if (kinship === 'later') return arrival.changed < own.changed;
  if (kinship === 'earlier') return arrival.changed > own.changed;
  return kinship === 'variant';
}

function takeNewer(draft: Draft, own: Stored, arrival: Stored): Outcome {
  const revived = revive(draft, own, arrival);
  if (arrival.changed <= own.changed) {
    copyToBin(draft, arrival);
    return revived === 'no-room' ? revived : 'kept-own';
  }
  replace(draft, own.id, arrival);
  return revived === 'no-room' ? revived : 'replaced';
}

/** What was there goes to the bin. */
export function replace(draft: Draft, id: string, arrival: Stored): void {
  copyToBin(draft, draft.entry(id) as Stored);
  overwrite(draft, id, arrival);
}

/** An arrival that names no date leaves the entry its own. */
function overwrite(draft: Draft, id: string, arrival: Stored): void {
  const own = draft.entry(id) as Stored;
  const text = completed(arrival, { date: namedDate(own) });
  draft.put({ ...own, text, changed: arrival.changed });
}

function copyToBin(draft: Draft, entry: Stored): void {
  const isCopy = (it: Stored): boolean =>
    it.id !== entry.id && it.created === entry.created && it.text === entry.text;
  if ([...store.entries.values()].some(isCopy)) return;
  draft.put({ ...entry, id: newId(), deleted: true });
}

function add(draft: Draft, arrival: Stored): Outcome {
  const isTaken = draft.entry(arrival.id) !== undefined || store.damaged.has(arrival.id);
  const entry = isTaken ? { ...arrival, id: newId() } : arrival;
  if (!entry.deleted && !hasRoom(draft, entry)) {
    draft.put({ ...entry, deleted: true });
    return 'no-room';
  }
  draft.put(entry);
  return entry.deleted ? 'binned' : 'added';
}

/** Takes an entry out of the bin, unless the arrival is from a bin too. */
function revive(draft: Draft, own: Stored, arrival: Stored): Outcome | undefined {
  if (!own.deleted || arrival.deleted) return undefined;
  if (!hasRoom(draft, own)) return 'no-room';
  draft.setDeleted(own.id, false);
  return 'brought-back';
}

function hasRoom(draft: Draft, { kind }: Stored): boolean {
  return kind !== 'hero' || draft.all('hero').length < engine.magic_choices().party_size;
}

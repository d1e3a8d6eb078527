// Takes in several entries as one step, and keeps account of what became of each.

import type { Problem } from '../engine';
import { act, type Deed } from '../storage/history';
import type { Stored } from '../storage/schema';
import type { Plan } from '../storage/store.svelte';
import { merge, type Outcome, type Pair } from './merge';

export interface Report {
  arrivals: { entry: Stored; outcome: Outcome }[];
  /** Whether there is a step to undo. */
  hasChanged: boolean;
  /** Of a file of games: the deals in which nobody declared, and the lines that cannot be read. */
  undeclared?: number;
  problems?: Problem[];
  /** Of a workbook: the names of the sheets that have a fault. */
  badSheets?: string[];
  /** Of a backup: its settings that were taken over, and those that differ from the device's. */
  settings?: { taken: Stored[]; differing: Stored[] };
  damaged?: number;
}

/** `more` belongs to the same step. */
export async function mergeAll(deed: Deed, pairs: Pair[], more?: Plan): Promise<Report> {
  let arrivals: Report['arrivals'] = [];
  let isDrafted = false;
  const hasChanged = await act(deed, (draft) => {
    arrivals = pairs.map((pair) => ({ entry: pair.arrival, outcome: merge(draft, pair) }));
    more?.(draft);
    isDrafted = draft.changes.size > 0;
  });
  // The store refuses all of it if another tab was quicker, and says so.
  return { arrivals: isDrafted && !hasChanged ? [] : arrivals, hasChanged };
}

// A stored series. Its moves are no steps of the page's history: taking one back is part of the game,
// and is marked in the series.

import { engine, type Act, type PlayerLevel, type Problem, type Seat } from '../../engine';
import { goOnceStored } from '../../shell/router.svelte';
import { add } from '../../storage/documents';
import { store } from '../../storage/store.svelte';

/** Does it after all earlier taps, and gives what speaks against it. */
export async function doAtTable(id: string, act: Act): Promise<Problem[]> {
  let problems: Problem[] = [];
  await store.write((draft) => {
    const entry = draft.entry(id);
    if (!entry) return;
    const done = engine.act_at_table(entry.text, act);
    if ('Ok' in done) draft.change(id, done.Ok);
    else problems = done.Err;
  });
  return problems;
}

/** Stores what a worker has made of the text `from`, unless the series has gone on since. */
export function advance(id: string, from: string, to: string): Promise<boolean> {
  return store.write((draft) => {
    if (draft.entry(id)?.text === from) draft.change(id, to);
  });
}

interface Deal {
  seed: number;
  seat: Seat;
  level: PlayerLevel;
}

const MOST_SEED = 2 ** 32 - 1;

export function readSeed(typed: string): number | undefined {
  const digits = typed.normalize('NFKC').replace(/\s/g, '');
  return /^\d+$/.test(digits) && Number(digits) <= MOST_SEED ? Number(digits) : undefined;
}

export function anySeed(): number {
  return Math.floor(Math.random() * 1e9);
}

export async function start({ seed, seat, level }: Deal): Promise<void> {
  await goOnceStored(add('series', engine.new_series(level, seed, seat)));
}

export function linkTo({ seed, seat, level }: Deal): string {
  const query = new URLSearchParams({ seed: String(seed), seat, level });
  return `${location.href.split('#')[0]}#/skat/play?${query}`;
}

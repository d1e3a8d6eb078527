// Each thing that the user does is one step, which can be undone and redone on the page where it was
// done, also after a restart.

import { engine } from '../engine';
import { route } from '../shell/router.svelte';
import { toast } from '../shell/toast.svelte';
import type { Draft } from './draft';
import { applyPatch, fits, patchBetween, reversed, type Patch } from './patch';
import { settingId, type Stored } from './schema';
import { store, type Plan } from './store.svelte';

const MOST_STEPS = 200;
/** Every tap stores the whole history, so older steps give way to a large one. */
const MOST_LETTERS = 64_000;

/** What was done, as data: the message `deed-NAME` words it, with the other fields. */
export interface Deed {
  deed: string;
  [field: string]: unknown;
}

export interface Action {
  deed: Deed;
  plan: Plan;
}

export type Direction = 'undo' | 'redo';

interface Step {
  deed: Deed;
  patches: Patch[];
}

/** For each direction, the steps that lead that way, the next one last. */
type History = Record<Direction, Step[]>;

const nameOf = (path: string): string => `history${path}`;

/** A history serves this device alone, and is no part of a backup. */
export function isHistory({ id }: Stored): boolean {
  return id.startsWith(settingId(nameOf('/')));
}

/** Does what `plan` drafts, as one step of the page at `path`. It is false if nothing was changed. */
export function act(deed: Deed, plan: Plan, path = route.path): Promise<boolean> {
  return actInTurn(() => ({ deed, plan }), path);
}

/** For an action that depends on what earlier taps leave, which may not be on the screen yet. */
export function actInTurn(decide: () => Action, path = route.path): Promise<boolean> {
  return changeHistory(path, (history, draft) => {
    const { deed, plan } = decide();
    plan(draft);
    const undo = [...history.undo, stepBack(deed, draft)];
    return { undo: undo.slice(-MOST_STEPS), redo: [] };
  });
}

/** `fallback` takes back what is older than the history, as the throws of a match from a file are. */
export function undo(fallback?: () => Action | undefined): Promise<boolean> {
  return changeHistory(route.path, (history, draft) => {
    const [deed, undo] = takeStep(history.undo, draft) ?? takeAction(fallback?.(), draft) ?? [];
    return deed && undo && { undo, redo: [...history.redo, stepBack(deed, draft)] };
  });
}

export function redo(): Promise<boolean> {
  return changeHistory(route.path, (history, draft) => {
    const [deed, redo] = takeStep(history.redo, draft) ?? [];
    return deed && redo && { undo: [...history.undo, stepBack(deed, draft)], redo };
  });
}

/** What would be undone, and what redone, on the present page. */
export function nextDeeds(): Record<Direction, Deed | undefined> {
  const { undo, redo } = read(store.setting(nameOf(route.path)));
  return { undo: undo.findLast(canBeTaken)?.deed, redo: redo.findLast(canBeTaken)?.deed };
}

/** It cannot once another page has changed the same entry. */
function canBeTaken({ patches }: Step): boolean {
  return patches.every((patch) => fits(patch, store.entries.get(patch.id)));
}

/** Gives the step's deed, and the steps that remain. */
function takeStep(steps: Step[], draft: Draft): [Deed, Step[]] | undefined {
  const at = steps.findLastIndex(canBeTaken);
  const step = steps[at];
  step?.patches.forEach((patch) => applyPatch(patch, draft));
  return step && [step.deed, steps.slice(0, at)];
}

function takeAction(action: Action | undefined, draft: Draft): [Deed, Step[]] | undefined {
  action?.plan(draft);
  return action && [action.deed, []];
}

/** The step that takes back what has been drafted. */
function stepBack(deed: Deed, draft: Draft): Step {
  const changed = [...draft.changes.values()];
  const patches = changed.map((entry) => patchBetween(store.entries.get(entry.id), entry));
  return { deed, patches: patches.map(reversed) };
}

function changeHistory(
  path: string,
  change: (history: History, draft: Draft) => History | undefined,
): Promise<boolean> {
  const name = nameOf(path);
  return store.write((draft) => {
    const history = change(read(draft.setting(name)), draft);
    if (!history || draft.changes.size === 0) return;
    if (overfillsParty(draft)) {
      draft.changes.clear();
      toast.show('party-full');
    } else {
      draft.set(name, written(history));
    }
  });
}

/** It is checked here since a champion can come back in many ways. */
function overfillsParty(draft: Draft): boolean {
  if ([...draft.changes.values()].every((entry) => entry.kind !== 'hero')) return false;
  const room = Math.max(engine.magic_choices().party_size, store.all('hero').length);
  return draft.all('hero').length > room;
}

function read(text = ''): History {
  try {
    const { undo, redo } = JSON.parse(text) as History;
    return { undo: [...undo], redo: [...redo] };
  } catch {
    return { undo: [], redo: [] };
  }
}

function written({ undo, redo }: History): string {
  const text = JSON.stringify({ undo, redo });
  if (text.length <= MOST_LETTERS || undo.length <= 1) return text;
  return written({ undo: undo.slice(Math.ceil(undo.length / 4)), redo });
}

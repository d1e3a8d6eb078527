// The two ways in which a match is changed.

import { engine, type MatchEdit } from '../engine';
import { correct } from '../storage/correction.svelte';
import { apply } from '../storage/documents';
import type { Deed } from '../storage/history';
import { effectName } from './words';

/** For what happens next, and so bears on nothing that is written. */
export function play(id: string, deed: Deed, edit: MatchEdit): Promise<boolean> {
  return apply(id, deed, (text) => engine.edit_match(text, edit));
}

/** For a correction, which asks before it changes more than it names. */
export function amend(id: string, deed: Deed, edit: MatchEdit): Promise<boolean> {
  return correct(id, deed, (text) => {
    const preview = engine.preview_match(text, edit);
    if ('Err' in preview) return preview;
    const { changed, effects, keeping } = preview.Ok;
    return { Ok: { text: changed, effects: effects.map(effectName), keeping } };
  });
}

export function removeLine(id: string, deed: Deed, line: number): Promise<boolean> {
  return amend(id, deed, { edit: 'remove', at: line });
}

// Stored entries as the user meets them.

import { engine, valueOf, type Checked, type Hero } from '../engine';
import { toast } from '../shell/toast.svelte';
import { t } from '../words';
import { contractName } from '../words/skat';
import type { Kind, Stored } from './schema';
import { store } from './store.svelte';

export function pathOf(kind: Kind, id: string): string {
  return `/${kind}/${encodeURIComponent(id)}`;
}

export function describe({ kind, text }: Stored): { title: string; detail: string } {
  if (kind === 'match') {
    const { state, problems } = engine.referee_match(text);
    const names = state.sides.map((side) => side.name);
    const status = problems.length > 0 ? 'has-fault' : state.finished ? 'drawn' : 'in-play';
    const winner = problems.length > 0 ? undefined : names[state.winner ?? -1];
    const title = state.title || names.join(' – ') || t('molkky');
    return { title, detail: winner ? t('wins', { name: winner }) : t(status) };
  }
  if (kind === 'list') {
    const { scores, problems } = engine.referee_list(text);
    const title = scores.title || scores.players.map((it) => it.name).join(', ') || t('skat');
    const count = scores.games.length;
    return { title, detail: problems.length > 0 ? t('has-fault') : t('games', { count }) };
  }
  if (kind === 'game') {
    const table = valueOf(engine.card_table(text, null));
    if (!table) return { title: t('review'), detail: t('has-fault') };
    const names = table.names.filter(Boolean).join(', ');
    return { title: contractName(table.contract), detail: names || t(table.declarer) };
  }
  if (kind === 'hero') return { title: (JSON.parse(text) as Hero).name, detail: t('party') };
  return { title: /^title: (.*)/.exec(text)?.[1] ?? '', detail: t('house-rules') };
}

/** Stores the engine's new text, or says why it has refused. */
export function apply(id: string, edit: (text: string) => Checked<string>): Promise<boolean> {
  return store.change(id, (text) => {
    const edited = edit(text);
    if ('Ok' in edited) return edited.Ok;
    toast.refuse(edited.Err);
  });
}

/** The same for a change that takes something away, with an offer to bring it back. */
export async function applyUndoably(
  id: string,
  message: string,
  edit: (text: string) => Checked<string>,
): Promise<boolean> {
  let [before, after] = ['', ''];
  const isDone = await apply(id, (text) => {
    const edited = edit(text);
    [before, after] = [text, valueOf(edited) ?? text];
    return edited;
  });
  const undo = (): void =>
    void store.change(id, (text) => {
      if (text === after) return before;
      toast.show('changed-since');
    });
  if (isDone) toast.show(message, {}, undo);
  return isDone;
}

export async function remove(id: string): Promise<void> {
  if (await store.setDeleted(id, true))
    toast.show('deleted', {}, () => void store.setDeleted(id, false));
}

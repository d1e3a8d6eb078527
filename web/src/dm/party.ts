// The heroes, and what all pages share.

import { engine, type ChoicesReport, type Hero, type Skill } from '../engine';
import { choice, type Setting } from '../storage/settings';
import { store } from '../storage/store.svelte';

export const TABS = {
  '/dm': 'runes',
  '/dm/spellbook': 'spellbook',
  '/dm/training': 'training',
  '/dm/party': 'party',
};

let known: ChoicesReport | undefined;

export function choices(): ChoicesReport {
  return (known ??= engine.magic_choices());
}

export function party(): { id: string; hero: Hero }[] {
  return store.all('hero').map(({ id, text }) => ({ id, hero: JSON.parse(text) as Hero }));
}

export function chosenId(): Setting<string> {
  return choice(
    'dm-caster',
    store.all('hero').map(({ id }) => id),
    'caster',
  );
}

export function caster(): Hero | null {
  return party().find(({ id }) => id === chosenId().value)?.hero ?? null;
}

/** Each class, followed by its hidden skills. */
export function skills(): Skill[] {
  return choices().classes.flatMap((it) => [it.class, ...it.hidden]);
}

import { store } from './store.svelte';

export interface Setting<T> {
  value: T;
}

/** One of `choices`. The first stands in where none is stored, or one that this release lacks. */
export function choice<const T extends string>(name: string, choices: readonly T[]): Setting<T> {
  return {
    get value() {
      const stored = store.setting(name) as T;
      return choices.includes(stored) ? stored : (choices[0] as T);
    },
    set value(chosen) {
      void store.changeSetting(name, () => chosen);
    },
  };
}

export function flag(name: string): Setting<boolean> {
  const state = choice(name, ['off', 'on']);
  return {
    get value() {
      return state.value === 'on';
    },
    set value(isOn) {
      state.value = isOn ? 'on' : 'off';
    },
  };
}

export interface Picks {
  readonly value: string[];
  change(edit: (picks: string[]) => string[]): Promise<boolean>;
  toggle(pick: string): Promise<boolean>;
}

/** Some of `known`, each at most once, in the order in which they were picked. */
export function picks(name: string, known: readonly string[]): Picks {
  const read = (text = ''): string[] =>
    [...new Set(text.split(' '))].filter((it) => known.includes(it));
  const change: Picks['change'] = (edit) =>
    store.changeSetting(name, (text) => edit(read(text)).join(' '));
  return {
    get value() {
      return read(store.setting(name));
    },
    change,
    toggle: (pick) => change((all) => toggled(all, pick)),
  };
}

export function toggled<T>(all: T[], one: T): T[] {
  return all.includes(one) ? all.filter((it) => it !== one) : [...all, one];
}

export const LANGUAGES = ['auto', 'en', 'de'] as const;
export const THEMES = ['auto', 'light', 'dark'] as const;
export const PACKS = ['french', 'german'] as const;

export const language = choice('language', LANGUAGES);
export const theme = choice('theme', THEMES);
export const pack = choice('pack', PACKS);

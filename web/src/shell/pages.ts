// Every page but the first, each of which is loaded when it is first shown.

import type { Component } from 'svelte';
import { rules } from '../engine';
import type { Kind } from '../storage/schema';
import { store } from '../storage/store.svelte';

export type Page = Component<Record<string, unknown>>;
export type Import = () => Promise<{ default: Component<never> }>;

const shelf: Import = () => import('./Shelf.svelte');

/** By path. */
export const PAGES: Partial<Record<string, Import>> = {
  '/settings': () => import('./Settings.svelte'),
  '/molkky': shelf,
  '/molkky/new': () => import('../molkky/NewMatch.svelte'),
  '/molkky/statistics': () => import('../molkky/Statistics.svelte'),
  '/skat': shelf,
  '/skat/new': () => import('../skat/list/NewList.svelte'),
  '/skat/hand': () => import('../skat/hand/Hand.svelte'),
  '/skat/hint': () => import('../skat/hint/Hint.svelte'),
  '/skat/reviews': shelf,
  '/skat/deal': () => import('../skat/review/NewDeal.svelte'),
  '/dm': () => import('../dm/RunePad.svelte'),
  '/dm/spellbook': () => import('../dm/Spellbook.svelte'),
  '/dm/training': () => import('../dm/Training.svelte'),
  '/dm/party': () => import('../dm/Party.svelte'),
};

/** The pages that show one stored `entry`. */
export const DOCUMENTS: Partial<Record<Kind, Import>> = {
  match: () => import('../molkky/Match.svelte'),
  list: () => import('../skat/list/List.svelte'),
  game: () => import('../skat/review/Review.svelte'),
};

const loaded = new Map<Import, Page>();

/** A page together with the rules that it calls. One that was shown before is there at once. */
export function load(page: Import): Page | Promise<Page> {
  return loaded.get(page) ?? download(page);
}

async function download(page: Import): Promise<Page> {
  const [module] = await Promise.all([page(), rules.load()]);
  store.setDamagedAside();
  loaded.set(page, module.default as Page);
  return module.default as Page;
}

// The game that is played, and the spells that its player may see.

import { engine, valueOf } from '../engine';
import type { Game, Hero, Spell, Spellbook, SpellEntry } from '../engine';
import { choice, setting, type Setting } from '../storage/settings';
import { choices } from './party';
import { slug } from './words';

export function game(): Setting<Game> {
  return choice('dm-game', games(), 'game');
}

export function games(): Game[] {
  return choices().games.map((it) => it.game);
}

/** A new player is guarded from the start, so the first choice is the shallowest. */
export function depth(): Setting<string> {
  return choice('dm-depth', depths(), 'spoiler-guard');
}

export function depths(): string[] {
  return [...Array.from({ length: choices().deepest + 1 }, (_, level) => String(level)), 'all'];
}

export function knowsDepths(): boolean {
  return choices().games.some((it) => it.knows_depths && it.game === game().value);
}

export function book(): Spellbook {
  const isGuarded = knowsDepths() && depth().value !== 'all';
  return { game: game().value, depth: isGuarded ? Number(depth().value) : null };
}

/** The game's spells, whatever the guard hides. */
export function wholeBook(): Spellbook {
  return { ...book(), depth: null };
}

export function spellsIn(spellbook: Spellbook, hero: Hero | null = null): SpellEntry[] {
  return valueOf(engine.spellbook(spellbook, hero))?.spells ?? [];
}

/** The spells that the user has asked to see in spite of the guard, each as its name's `slug`. */
export const revealed = setting<string[]>('dm-revealed', {
  read: (text) => (text ? text.split(' ') : []),
  print: (spells) => spells.join(' '),
});

export function isRevealed({ name }: Spell): boolean {
  return revealed.value.includes(slug(name));
}

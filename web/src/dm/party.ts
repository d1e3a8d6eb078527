import {
  engine,
  type Cast,
  type ChoicesReport,
  type Effect,
  type Game,
  type Hero,
  type Skill,
  type Spell,
  type Spellbook,
} from '../engine';
import { choice, picks, type Picks, type Setting } from '../storage/settings';
import { store } from '../storage/store.svelte';
import { t, translated } from '../words';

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
  );
}

export function caster(): Hero | null {
  return party().find(({ id }) => id === chosenId().value)?.hero ?? null;
}

export function game(): Setting<Game> {
  return choice('dm-game', games());
}

export function games(): Game[] {
  return choices().games.map((it) => it.game);
}

/** Each class, followed by its hidden skills. */
export function skills(): Skill[] {
  return choices().classes.flatMap((it) => [it.class, ...it.hidden]);
}

/** A new player is guarded from the start, so the first choice is the shallowest. */
export function depth(): Setting<string> {
  return choice('dm-depth', depths());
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

export function spellName(spell: Pick<Spell, 'name'>): string {
  return translated(`spell-${spell.name.toLowerCase().replace(/\W+/g, '-')}`) ?? spell.name;
}

export function span([least, most]: [number, number]): string {
  return least === most ? String(least) : `${least}–${most}`;
}

export function effectsText({ effects }: Cast): string {
  const text = ({ measure, least, most }: Effect): string =>
    t(`effect-${measure}`, { amount: span([least, most]) });
  return effects.map(text).join(', ');
}

/** The runes on the pad. */
export function pressed(): Picks {
  return picks('dm-runes', choices().rows.flat());
}

// The runes on the pad. Taps may come faster than they are stored, so each builds on the one before.

import { engine, valueOf, type PadReport, type Rune } from '../engine';
import { actInTurn, type Action, type Deed } from '../storage/history';
import { picks, type Picks } from '../storage/settings';
import { book, isRevealed, wholeBook } from './book';
import { caster, choices } from './party';

const stored = (): Picks => picks('dm-runes', choices().rows.flat());

/** Runes that are stored out of order count as none. */
export function pressed(): Rune[] {
  const runes = stored().value;
  return valueOf(engine.speak(book(), null, runes)) ? runes : [];
}

/** What the runes come to, as far as the guard lets the user know. */
export function spoken(): PadReport | undefined {
  const [hero, runes] = [caster(), pressed()];
  const unguarded = valueOf(engine.speak(wholeBook(), hero, runes));
  if (unguarded?.spell && isRevealed(unguarded.spell)) return unguarded;
  return valueOf(engine.speak(book(), hero, runes));
}

function showing(runes: Rune[], deed: Deed): Action {
  return { deed, plan: (draft) => stored().write(draft, runes) };
}

export function press(column: number): Promise<boolean> {
  return actInTurn(() => {
    const key = spoken()?.keys[column];
    return showing(key?.leads_to ?? [], { deed: 'press-rune', rune: key?.rune });
  });
}

export function pressAll(runes: Rune[]): Promise<boolean> {
  return actInTurn(() => showing(runes, { deed: 'press-rune', rune: runes.join(' ') }));
}

export function erase(): Promise<boolean> {
  return actInTurn(() => showing(pressed().slice(0, -1), { deed: 'erase-rune' }));
}

export function clear(): Promise<boolean> {
  return actInTurn(() => showing([], { deed: 'clear' }));
}

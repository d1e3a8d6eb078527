// What is kept beside a match's text.

import { engine, type Person, type Preset } from '../engine';
import type { Draft } from '../storage/draft';
import { settingOf } from '../storage/schema';
import { choice, flag, picks, setting, type Picks, type Setting } from '../storage/settings';

export const PRESETS: Preset[] = ['club', 'novice', 'expert'];

export const usesPins = flag('molkky-pins');
export const hasCoach = flag('molkky-coach');

/** The first release kept one skill for a match's first side, and one for the others. */
const firstSkill = choice('molkky-skill', PRESETS);
const otherSkill = choice('molkky-rival-skill', PRESETS);

const skillName = ({ key }: Person): string => `molkky-skill:${key}`;

function skill(name: string, unset: Setting<Preset>): Setting<Preset> {
  const read = (text?: string): Preset => PRESETS.find((it) => it === text) ?? unset.value;
  return setting(name, { read, print: String }, 'molkky-skill');
}

/** For whom a lone side is measured against. */
export const standInSkill = skill('molkky-stand-in-skill', otherSkill);

export function skillOf(person: Person, side: number): Setting<Preset> {
  return skill(skillName(person), side === 0 ? firstSkill : otherSkill);
}

/** Gives people their skills under their new names, but never in place of somebody's own. */
export function carrySkills(draft: Draft, before: string, after: string): void {
  const stored = (person: Person): string | undefined => draft.setting(skillName(person));
  const skills = engine.people(before).flat().map(stored);
  for (const [at, person] of engine.people(after).flat().entries()) {
    const carried = skills[at];
    if (carried && !stored(person)) draft.set(skillName(person), carried);
  }
}

export function coveredPins(id: string): Picks {
  return picks(settingOf(id, 'molkky-covered'), engine.formation().flat().map(String));
}

/** The side that is to begin a Mölkkout. The text says so only from its first throw on. */
export function molkkoutStarter(id: string): Setting<number> {
  const read = (text?: string): number => Number.parseInt(text ?? '');
  return setting(settingOf(id, 'molkky-starter'), { read, print: String });
}

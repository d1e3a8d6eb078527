// What is kept beside a match's text.

import { engine, type Person, type Preset } from '../engine';
import type { Draft } from '../storage/draft';
import { choice, flag, picks, setting, type Picks, type Setting } from '../storage/settings';

export const PRESETS: Preset[] = ['club', 'novice', 'expert'];

export const usesPins = flag('molkky-pins');
export const hasCoach = flag('molkky-coach');

/** For whoever has no skill of their own yet, on a match's first side and on the others. */
const firstSkill = choice('molkky-skill', PRESETS);
export const rivalSkill = choice('molkky-rival-skill', PRESETS, 'molkky-skill');

const skillName = ({ key }: Person): string => `molkky-skill:${key}`;

export function skillOf(person: Person, side: number): Setting<Preset> {
  const usual = side === 0 ? firstSkill : rivalSkill;
  const read = (text?: string): Preset => PRESETS.find((it) => it === text) ?? usual.value;
  return setting(skillName(person), { read, print: String }, 'molkky-skill');
}

/** Gives people their skills under their new names. */
export function carrySkills(draft: Draft, before: string, after: string): void {
  const skills = engine
    .people(before)
    .flat()
    .map((person) => draft.setting(skillName(person)));
  for (const [at, person] of engine.people(after).flat().entries()) {
    const skill = skills[at];
    if (skill) draft.set(skillName(person), skill);
  }
}

export function coveredPins(id: string): Picks {
  return picks(`molkky-covered:${id}`, engine.formation().flat().map(String));
}

/** The side that is to begin a Mölkkout. The text says so only from its first throw on. */
export function molkkoutStarter(id: string): Setting<number> {
  const read = (text?: string): number => Number.parseInt(text ?? '');
  return setting(`molkky-starter:${id}`, { read, print: String });
}

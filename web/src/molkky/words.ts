import type { MatchState } from '../engine';
import { t, translated } from '../words';

export const TABS = { '/molkky': 'matches', '/molkky/statistics': 'statistics' };

export function sideName(state: MatchState, side: number): string {
  return state.sides[side]?.name ?? '';
}

export function markName(mark: string): string {
  return translated(`mark-${mark}`) ?? mark;
}

export function aimName(aim: string): string {
  const [kind = '', number = ''] = aim.split(' ');
  return t(`aim-${kind}`, { number });
}

export function splitNames(text: string): string[] {
  return text.split(',').flatMap((name) => name.trim() || []);
}

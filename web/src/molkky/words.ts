import { engine, type AimReport, type Mark } from '../engine';
import { t, translated } from '../words';

export const TABS = { '/molkky': 'matches', '/molkky/statistics': 'statistics' };

let known: Mark[] | undefined;

/** By points, so a miss comes first. */
export function pointMarks(): Mark[] {
  return (known ??= engine.point_marks());
}

export function markName(mark: Mark): string {
  return translated(`mark-${mark}`) ?? mark;
}

export function aimName({ is_group, points }: AimReport): string {
  return t(is_group ? 'aim-group' : 'aim-pin', { number: points });
}

/** The names in a form's field that takes several. */
export function splitNames(text: string): string[] {
  return text.split(',').flatMap((name) => name.trim() || []);
}

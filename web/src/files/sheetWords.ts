// How a sheet was read, in words.

import type { Problem } from '../engine';
import { t, translated } from '../words';
import { reasonFor } from '../words/problems';

/** With its cell or its row. What the user has typed has neither. */
export function inSheet(problem: Problem): string {
  const { cell, line } = problem;
  const place = cell ? t('import-cell', { cell }) : line && t('import-row', { row: String(line) });
  return place ? `${place} ${reasonFor(problem)}` : reasonFor(problem);
}

export function roleName(role: string): string {
  return translated(`role-${role}`) ?? role;
}

// What can be open on top of a match.

import type { Place } from '../engine';
import type { Noted } from './words';

export type Sheet =
  | { sheet: 'fault' | 'molkkout' | 'rules' | 'sides' | 'names' }
  /** For the set on the line `before`, or else for the next. `part` is its name. */
  | { sheet: 'order' | 'lineup'; before: number | null; part?: string }
  | { sheet: 'part'; line: number; set: number | null }
  /** That of the line `at`, or else a new one. */
  | { sheet: 'comment'; at: number | null; text: string }
  | { sheet: 'throw'; at: Place; noted: Noted };

export type Open = (sheet: Sheet) => void;

// What can be open on top of a match.

import type { Place } from '../engine';
import type { Noted } from './words';

export type Sheet =
  | { sheet: 'fault' | 'molkkout' | 'rules' | 'sides' | 'names' }
  /** For the set on the line `before`, or else for the next. */
  | { sheet: 'order' | 'lineup'; before: number | null }
  | { sheet: 'throw'; at: Place; noted: Noted };

export type Open = (sheet: Sheet) => void;

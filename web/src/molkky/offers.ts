// The rules that the form for a new match offers.

import type { Rule } from '../engine';

export interface Offer {
  /** The message `value-NAME` words it, if there is one. */
  name: string;
  /** Nothing for the default, which comes first. */
  rule?: Rule;
}

type Value<Name> = Extract<Rule, { rule: Name }>['value'];

function offers<Name extends Rule['rule']>(
  rule: Name,
  standard: string,
  others: [name: string, value: Value<Name>][],
): { rule: Name; offers: Offer[] } {
  const changes = others.map(([name, value]) => ({ name, rule: { rule, value } as Rule }));
  return { rule, offers: [{ name: standard }, ...changes] };
}

const numbers = (...all: number[]): [string, number][] => all.map((it) => [String(it), it]);

export const OFFERS = [
  offers('format', '1-set', [
    ['first-to-2', { by: 'first-to', sets: 2 }],
    ['first-to-3', { by: 'first-to', sets: 3 }],
    ['2-sets-by-total', { by: 'by-total', sets: 2 }],
    ['3-sets-by-total', { by: 'by-total', sets: 3 }],
    ['2-sets-by-wins', { by: 'by-sets', sets: 2 }],
  ]),
  offers('starts', 'rotate', [
    ['reverse', 'reverse'],
    ['same', 'same'],
    ['lowest-first', 'lowest-first'],
    ['decider-by-total', 'decider-by-total'],
  ]),
  offers('rounds', 'none', numbers(8, 10, 12, 15, 20)),
  offers('target', '50', numbers(25, 30, 40, 100)),
  offers('fall-back', 'half', [
    ['0', { to: 0 }],
    ['stay', 'stay'],
    ['bounce', 'bounce'],
    ['halve', 'halve'],
  ]),
  offers('misses', '3', [...numbers(2, 4, 5), ['none', null]]),
  offers('last-miss', 'out', numbers(0)),
  offers('places', 'off', [['on', true]]),
  offers('equalling', 'off', [['on', true]]),
];

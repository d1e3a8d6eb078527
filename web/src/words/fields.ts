// The data that comes with a cause or a deed, in words. A field's name says what it holds.

import type { FluentVariable } from '@fluent/bundle';
import { locale, t, translated } from '.';
import type { GameType } from '../engine';
import { cardName, contractName, gameName } from './skat';

export function markName(mark: string): string {
  return translated(`mark-${mark}`) ?? mark;
}

const WORDINGS: Partial<Record<string, (value: never) => string>> = {
  card: cardName,
  contract: contractName,
  examples: (lines: string[]) =>
    new Intl.ListFormat(locale(), { type: 'disjunction' }).format(lines.map((it) => `\`${it}\``)),
  game: gameName,
  label: (message: string) => t(message),
  mark: markName,
  seat: (seat: string) => t(seat),
  skill: (skill: string) => t(`skill-${skill}`),
  suit: (suit: GameType | null) => (suit ? gameName(suit) : t('trumps')),
};

export function wordedFields(fields: object): Record<string, FluentVariable> {
  const worded = Object.entries(fields).map(([name, value]: [string, unknown]) => {
    return [name, WORDINGS[name]?.(value as never) ?? (value as FluentVariable)] as const;
  });
  return Object.fromEntries(worded);
}

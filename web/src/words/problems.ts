// The engine's causes. It words them in English; another language has a message `cause-CODE` for each,
// which gets a capital and a full stop here.

import { locale, t, translated } from '.';
import type { AnyCause, GameType, IllegalMove, Problem } from '../engine';
import { cardName, contractName, gameName } from './skat';

const WORDINGS: Partial<Record<string, (value: never) => string>> = {
  card: cardName,
  contract: contractName,
  examples: (lines: string[]) =>
    new Intl.ListFormat(locale(), { type: 'disjunction' }).format(lines.map((it) => `\`${it}\``)),
  game: gameName,
  suit: (suit: GameType | null) => (suit ? gameName(suit) : t('trumps')),
  rule: (rule: IllegalMove) => worded(rule) ?? rule.code,
  seat: (seat: string) => t(seat),
  skill: (skill: string) => t(`skill-${skill}`),
};

function worded({ code, ...fields }: AnyCause): string | undefined {
  const args = Object.entries(fields).map(([name, value]: [string, unknown]) => {
    const isSeat = name === 'due' && code === 'out-of-turn';
    const wording = WORDINGS[isSeat ? 'seat' : name];
    return [name, wording ? wording(value as never) : (value as string | number)] as const;
  });
  return translated(`cause-${code}`, Object.fromEntries(args));
}

function sentence(text: string): string {
  return (
    text
      .replace(/^./, (first) => first.toUpperCase())
      .replace(/`([^`]*)`/g, (_, text: string) => t('quoted', { text })) + '.'
  );
}

/** The cause alone, where the user has pressed buttons and seen no text. */
export function reason({ cause, reason: english }: Problem): string {
  return sentence(worded(cause) ?? english);
}

/** The cause with the word that it is about. */
export function reasonFor(problem: Problem): string {
  const { word, suggestion } = problem;
  const about = word ? `${t('quoted', { text: word })}: ` : '';
  return about + reason(problem) + (suggestion ? ` ${t('did-you-mean', { suggestion })}` : '');
}

/** All of it, with the line. */
export function explain(problem: Problem): string {
  const place = problem.line === null ? '' : `${t('line', { line: String(problem.line) })} `;
  return place + reasonFor(problem);
}

// The engine's causes. It words them in English; another language has a message `cause-CODE` for each,
// which gets a capital and a full stop here.

import { t, translated } from '.';
import type { AnyCause, Problem } from '../engine';
import { wordedFields } from './fields';

function worded(cause: AnyCause): string | undefined {
  const fields = wordedFields(cause);
  if (cause.code === 'out-of-turn' && 'due' in cause) fields.due = t(String(cause.due));
  if (cause.code === 'illegal-move') fields.rule = worded(cause.rule) ?? cause.rule.code;
  return translated(`cause-${cause.code}`, fields);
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

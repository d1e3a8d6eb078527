// Names as they are typed into a form.

import { engine, type Problem } from '../engine';
import { reason } from '../words/problems';

const isFilled = (name: string): boolean => name.trim() !== '';

/** An empty field names nobody. */
export function filledIn(names: string[]): string[] {
  return names.filter(isFilled).map((name) => name.trim());
}

/** What is wrong with a name on its own. */
export function nameProblem(name: string): Problem | undefined {
  return engine.name_problems([name.trim()])[0] ?? undefined;
}

/** For each of some names that have to differ, what is wrong with it. */
export function nameFaults(names: string[]): (string | undefined)[] {
  const problems = engine.name_problems(names.map((name) => name.trim()));
  return problems.map((problem) => (problem ? reason(problem) : undefined));
}

/** The same where a field may stay empty. */
export function filledNameFaults(names: string[]): (string | undefined)[] {
  return nameFaults(names).map((fault, at) => (isFilled(names[at] ?? '') ? fault : undefined));
}

/** Swaps an item with the one before it. */
export function movedUp<T>(all: T[], at: number): T[] {
  return [...all.slice(0, at - 1), ...all.slice(at - 1, at + 1).reverse(), ...all.slice(at + 1)];
}

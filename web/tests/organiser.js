// An organiser at the desk.

import { expect, read } from './app.js';

export const SKAT_DAY = read('tests/data/skat-tournament-v1.txt');
export const MOLKKY_DAY = read('tests/data/molkky-tournament-v1.txt');

export const tile = (app, text) => app.page.locator('.tile', { hasText: text }).first();

/** Taps figures on the pad. A comma is Next. */
export async function tapFigures(app, figures) {
  const names = { ',': 'Next', '-': 'Minus' };
  const pad = app.top.getByRole('group', { name: 'Number pad' });
  for (const key of figures.match(/\[\d+\]|\S/g)) {
    await pad
      .getByRole('button', { name: names[key] ?? key.replace(/\D/g, ''), exact: true })
      .click();
  }
}

export async function saveResult(app) {
  await app.tap('Save');
  await expect(app.page.locator('dialog')).toHaveCount(0);
}

/** The cells of the table with this name, row by row. */
export async function rowsOf(app, name) {
  const rows = app.top.getByRole('table', { name, exact: true }).locator('tbody tr');
  await rows.first().waitFor();
  return rows.evaluateAll((all) => all.map((row) => [...row.cells].map((it) => it.textContent)));
}

/** A Skat day of this size in its last series, with all results but those of that one. */
export function largeDay(size, series = 3) {
  const names = Array.from({ length: size }, (_, at) => `Player ${at + 1}`);
  const lines = ['title: Preisskat', `players: ${names.join(', ')}`];
  for (let number = 1; number <= series; number++) {
    const seated = [...names.slice(number), ...names.slice(0, number)];
    lines.push(`series: ${number}`);
    for (let at = 0; at < size; at += 4)
      lines.push(`table: ${seated.slice(at, at + 4).join(', ')}`);
    const result = (name, at) =>
      `${name}: ${(at * 37 * number) % 900} won ${at % 11} lost ${at % 3}`;
    if (number < series) lines.push(...seated.map(result));
  }
  return `${lines.join('\n')}\n`;
}

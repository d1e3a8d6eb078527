// Every change can be undone and redone, on whichever page.

import { App, expect, test } from './app.js';

const UNDO = /^Undo/;
const REDO = /^Redo/;
const NEW_MATCH = 'sides: A, B';

test('steps are undone and redone one at a time, across restarts', async ({ app, page }) => {
  await app.open(NEW_MATCH);
  await app.tap('7', '9', '3', UNDO, UNDO);
  await app.scoresAre(7, 0);
  await page.reload();
  await app.tap(REDO);
  await app.scoresAre(7, 9);
  await app.tap('4');
  await app.scoresAre(11, 9);
  await expect(app.control('Redo')).toBeDisabled();
  await app.tap(UNDO, UNDO, UNDO);
  await app.scoresAre(0, 0);
  await expect(app.control('Undo')).toBeDisabled();
});

test('the keyboard undoes and redoes, but not behind a sheet', async ({ app, page }) => {
  await app.open(NEW_MATCH);
  await app.tap('7', '9');
  await app.scoresAre(7, 9);
  await page.keyboard.press('Control+z');
  await app.scoresAre(7, 0);
  await page.keyboard.press('Control+Shift+Z');
  await app.scoresAre(7, 9);
  await app.tap('Menu');
  await page.keyboard.press('Control+z');
  await app.tap('Close', '1');
  await app.scoresAre(8, 9);
});

test('each document has its own steps, which another tab can take back', async ({ app, page }) => {
  await app.open(NEW_MATCH);
  await app.tap('7');
  await app.scoresAre(7, 0);
  const first = page.url();
  await app.open('sides: C, D');
  await expect(app.control('Undo')).toBeDisabled();
  await app.tap('5');
  const other = new App(await page.context().newPage(), app.url);
  await other.page.goto(first);
  await other.tap(UNDO);
  await other.scoresAre(0, 0);
  await app.scoresAre(5, 0);
});

test('a step is named in the language of the moment', async ({ app }) => {
  await app.visit('/skat/hand');
  await app.tap('Jack of Clubs');
  await app.sees('Undo: Jack of Clubs');
  await app.visit('/settings');
  await app.tap('Deutsch');
  await app.visit('/skat/hand');
  await app.sees(/^Rückgängig: Kreuz.Bube$/);
});

test('a setting is a step too', async ({ app, page }) => {
  await app.visit('/settings');
  await app.tap('Dark', 'Deutsch', 'Rückgängig: Sprache', 'Undo: Colours');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'auto');
  await app.tap('Redo: Colours');
  await expect(app.control('Dark')).toBeChecked();
});

test('a text that was replaced whole comes back letter for letter', async ({ app }) => {
  const text = '# 🦆 first\nsides: A, B\nset: 5 7   # 😀\n';
  await app.open(text);
  const before = await app.stored();
  await app.tap('Menu', 'Edit as text');
  await app.fill({ 'Edit as text': '# 🦉 first\nsides: A, B\nset: 6 7   # 😁\n' });
  await app.tap('Save');
  await app.scoresAre(6, 7);
  await app.tap(UNDO);
  await app.scoresAre(5, 7);
  expect(await app.stored()).toBe(before);
});

test('steps stay out of a backup, and go with what is deleted for good', async ({ app }) => {
  await app.open(NEW_MATCH);
  await app.tap('7', '11', UNDO, 'Menu', 'Delete');
  await app.visit('/settings');
  expect(JSON.stringify(await app.entries())).toContain('B:11');
  expect(await app.download('Export everything')).not.toContain('B:11');
  await app.tap('Empty the bin', 'Delete for good');
  await app.sees('The bin is empty.');
  expect(JSON.stringify(await app.entries())).not.toContain('B:11');
});

test('a tap outside closes a sheet, and a drag out of it does not', async ({ app, page }) => {
  await app.open(NEW_MATCH);
  await app.tap('Menu', 'Edit as text');
  await page.locator('textarea').hover();
  await page.mouse.down();
  await page.mouse.move(100, 5);
  await page.mouse.up();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.mouse.click(300, 5);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a rematch that was not meant is undone on the shelf', async ({ app, page }) => {
  await app.open('sides: A, B\ntarget: 13\nset: 6 1 7');
  await app.tap('Rematch');
  await app.scoresAre(0, 0);
  await app.visit('/molkky');
  const matches = page.locator('main section a');
  await expect(matches).toHaveCount(2);
  await app.tap('Undo: Add A – B');
  await expect(matches).toHaveText([/A wins/]);
  await app.tap('Redo: Add A – B');
  await expect(matches).toHaveCount(2);
});

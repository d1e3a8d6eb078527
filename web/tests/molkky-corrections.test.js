import { expect, test } from './app.js';

const KEEP = 'Keep the rest as it was';
const CHANGE = 'Change all of this';
const MISS = '0 · Miss';
const THREE_SETS = `sides: A, B
format: first to 3
target: 13
starts: lowest first
set: 6 1 7
set: 6 1 7
set: 2`;

const thrower = (page) => page.locator('.board .name');
const openSet = (page, number) => page.locator('summary', { hasText: `Set ${number}` });

test('a reopened set hides no later one, and is played out on the pad', async ({ app, page }) => {
  await app.open(THREE_SETS);
  await app.tap(openSet(page, 1), /A, round 2: 7$/);
  await app.sees('Set 1 · A, round 2: 7');
  await app.tap('1');
  await app.sees('Set 1 would no longer be finished.');
  await app.sees('4 throws of sets 2 and 3 would stay on the sheet');
  await app.tap(KEEP);
  await app.sees('Set 3 · does not count');
  await expect(app.control(/not counted/)).toHaveCount(4);

  await app.tap('Undo: Change to 1 for A');
  await app.scoresAre(2, 0);
  await app.tap(/^Redo: /);
  await app.sees('This throw is missing');
  await app.tap('12');
  await app.scoresAre(2, 0);
  await expect(page.locator('.board .standing')).toHaveText(['0 sets', '2 sets']);
});

test('the throws after an earlier end stay, can be tapped, and go on request', async ({
  app,
  page,
}) => {
  await app.open('sides: A, B\nformat: first to 2\ntarget: 13\nset: 6 1 5 1 2\nset: 4');
  await app.tap(openSet(page, 1), /A, round 2: 5$/, '7');
  await app.sees('Set 1 would end earlier, and its last 2 throws would not count.');
  await app.tap(CHANGE, 'B, not counted: 4', '9');
  await expect(app.control('B, not counted: 9')).toBeVisible();
  await app.tap('Remove the throws after the end');
  await app.scoresAre(0, 9);
});

test('later throws pass to other sides only on request', async ({ app }) => {
  await app.open('sides: A, B, C\nset: x 1 2 x 1 2 5 1 2 6 1');
  await app.tap(/A, round 3: 5$/, MISS);
  await app.sees('2 throws would count for other sides.');
  await app.tap(KEEP);
  await app.sees('It is the turn of B');
  await app.tap('Remove that throw');
  await app.scoresAre(0, 4, 6);
});

test('a forgotten throw is put in, and a cancelled correction changes nothing', async ({ app }) => {
  await app.open('sides: A, B\nset: 5 7 8');
  await app.tap(/B, round 1: 7$/, 'Put a forgotten throw before this one', '3', 'Close', 'Close');
  await app.scoresAre(13, 7);
  await app.tap(/B, round 1: 7$/, 'Put a forgotten throw before this one', MISS, CHANGE);
  await app.scoresAre(12, 8);
});

test('fallen pins and a throw out of turn can be put in afterwards', async ({ app }) => {
  await app.open('sides: A (P), B\nset: 5');
  await app.tap(/P \(A\), round 1: 5$/, 'Tap pins', 'Pin 7', 'Pin 9', 'Note 2 points');
  await app.tap(
    /round 1: 7\+9$/,
    'Put a forgotten throw before this one',
    'Fault',
    /^Out of turn: B/,
  );
  await app.sees('Undo: Put in Out of turn');
  expect(await app.stored()).toMatch(/set: B:O (A:)?7\+9/);
});

test('both line-ups are saved together, and the sheet has them when it opens again', async ({
  app,
  page,
}) => {
  await app.open('sides: Red (P, Q), Blue (R, S)');
  await app.tap('Line-up', 'Q throws earlier', 'Remove R');
  await app.fill({ 'Thrower 2 of Blue': 'Müller, H.' });
  await app.tap('Save');
  await expect(thrower(page)).toHaveText('Q');
  await app.tap('Line-up');
  const names = () => app.top.getByRole('textbox').evaluateAll((all) => all.map((it) => it.value));
  await expect.poll(names).toEqual(['Q', 'P', '', 'S', 'Müller, H.', '']);
});

test('undoing a throw leaves the order and the line-up that came after it', async ({
  app,
  page,
}) => {
  await app.open(
    'sides: A (P), B\nformat: first to 2\nrounds: 1\nset: 5 7\norder: A, B\nlineup: A (U)',
  );
  await app.tap('Undo: 7 by B');
  await app.scoresAre(5, 0);
  await app.tap('3');
  await expect(thrower(page)).toHaveText('U');
});

test('an order is set, undone alone, and removed from the sheet', async ({ app, page }) => {
  await app.open('sides: A, B\nformat: first to 2\nrounds: 1\nset: 5 7');
  await app.tap('Order', 'A throws earlier', 'Save', '3', 'Undo: 3 by A');
  await app.scoresAre(0, 0);
  await expect(thrower(page)).toHaveText('A');
  await app.tap('Remove A, B');
  await expect(thrower(page)).toHaveText('B');
});

test('a whole set is removed, and the next keeps its order', async ({ app, page }) => {
  await app.open('sides: A, B\nformat: first to 2\nrounds: 2\nset: 5 7 5 7\nset: 1 2');
  await app.tap(openSet(page, 1), 'Set 1: more', 'Remove Set 1', KEEP);
  await app.sees('Undo: Remove set 1');
  await app.scoresAre(2, 1);
});

test('a line that cannot be read is shown, and removed by a button', async ({ app }) => {
  await app.open('sides: A, B\nset: 5');
  await app.tap('Menu', 'Edit as text');
  await app.top.getByRole('textbox').fill('sides: A, B\nsett: 1 2\nset: 5');
  await app.tap('Save');
  await app.sees('Faulty entry: sett: 1 2');
  await app.tap('Mend it', 'Remove that entry');
  await app.scoresAre(5, 0);
});

test('a side and a thrower are renamed everywhere, and comments stay', async ({ app }) => {
  await app.open('sides: Rde (Ana), Blue  # Rde won the toss\norder: Rde, Blue\nset: Rde:5 Blue:7');
  await app.tap('Menu', 'Change names');
  await app.fill({ Rde: 'blue', 'Ana (Rde)': 'Anna' });
  await app.tap('Save');
  await app.sees('Blue: This name appears twice.');
  await app.fill({ Rde: 'Red' });
  await app.tap('Save');
  await app.sees('Undo: Change names');
  const text = await app.stored();
  expect(text).toContain('sides: Red (Anna), Blue  # Rde won the toss\n');
  expect(text).toContain('order: Red, Blue\nset: Red:5 Blue:7');
});

test('a rule is changed later, and what that does is shown first', async ({ app }) => {
  await app.open('title: Park\nsides: A, B\ntarget: 20\nset: 12 1 12');
  await app.tap('Rules: One set · Target: 20');
  await app.fill({ Target: '33' });
  await app.tap('Save');
  await app.sees('Set 1 would stand at 24 : 1.');
  await app.tap(CHANGE);
  await app.scoresAre(24, 1);
  await app.sees('Rules: One set · Target: 33');
  expect(await app.stored()).toContain('title: Park\n');
});

test('a forgotten side joins', async ({ app }) => {
  await app.open('sides: A, B\norder: B, A\nset: 5');
  await app.tap('Menu', 'Who plays');
  await app.fill({ 'Side 3': 'C' });
  await app.tap('Save');
  await app.scoresAre(0, 5, 0);
  await app.tap('1', '2');
  await app.scoresAre(1, 5, 2);
});

test('a side that does not play after all goes with its line-up', async ({ app, page }) => {
  await app.open('sides: A (P), B, C (Q)\nlineup: A (U), C (V)\nset: 1');
  await app.tap('Menu', 'Who plays', 'Remove C', 'Save');
  await app.scoresAre(1, 0);
  await app.tap('2');
  await expect(thrower(page)).toHaveText('U');
});

test('a forgotten set is put in, and the later one keeps its throws', async ({ app, page }) => {
  await app.open('sides: A, B\nformat: first to 3\nrounds: 2\nset: 5 7');
  await app.tap('Set 1: more', 'Put a forgotten set before it', KEEP);
  await app.sees('Set 2 · does not count');
  await app.tap('1', '2', '3', '4');
  await app.scoresAre(5, 7);
  await expect(page.locator('.board .standing')).toHaveText(['0 sets', '1 set']);
});

test('a forgotten Mölkkout settles an earlier set', async ({ app, page }) => {
  await app.open(
    'sides: A, B\nformat: first to 2\nrounds: 1\nmolkkout throws: 1\nset: 5 5\nset: 3',
  );
  await app.tap('Set 2: more', 'Put a forgotten Mölkkout before it', KEEP);
  await app.tap('Who begins the Mölkkout?', 'B');
  await expect(thrower(page)).toHaveText('B');
  await app.tap('4', '12');
  await app.scoresAre(0, 3);
  await expect(page.locator('.board .standing')).toHaveText(['1 set', '0 sets']);
});

test('the line-up of an earlier set can leave the next as it was', async ({ app, page }) => {
  await app.open('sides: A (P), B\nformat: first to 3\nrounds: 1\nset: 5 7\nset: 1 2');
  await app.tap(openSet(page, 1), 'Set 1: more', 'Line-up');
  await app.sees('Line-up · Set 1');
  await app.fill({ 'Thrower 1 of A': 'U' });
  await app.tap('Save');
  await app.sees('2 throws would count for other throwers.');
  await app.tap(KEEP);
  await expect(app.control(/P \(A\), round 1: 2$/)).toBeVisible();
  await app.tap(openSet(page, 1));
  await expect(app.control(/U \(A\), round 1: 5$/)).toBeVisible();
});

test('comments are shown, added, changed and removed by buttons', async ({ app }) => {
  await app.open('sides: A, B\nset: 5  # windy');
  await app.tap('Menu', 'Comment');
  await app.top.getByRole('textbox').fill('<b>rain</b>');
  await app.tap('Save', 'Comment: windy');
  await app.top.getByRole('textbox').fill('calm');
  await app.tap('Save', '7', 'Remove calm');
  await app.sees('Undo: Remove: Comment');
  expect(await app.stored()).toContain('set: 5 B:7\n# <b>rain</b>\n');
  await app.tap(/^Undo: /);
  await app.sees('Comment: calm');
  await app.sees('Comment: <b>rain</b>');
});

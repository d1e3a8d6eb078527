import { expect, kiebitz, test } from './app.js';

const MISS = '0 · Miss';
const throws = (marks) => marks.split(' ').map((mark) => (mark === 'x' ? MISS : mark));

test('a whole match, offline, agrees with the command line', async ({ app, page }) => {
  await app.goOffline();
  await app.tap(/^Mölkky/, 'New match', 'Teams');
  await app.fill({
    'Side 1': 'Red',
    'Side 2': 'Blue',
    'Thrower 1 of Red': 'P',
    'Thrower 2 of Red': 'Q',
  });
  await app.choose('Format', 'First to win so many sets');
  await app.fill({ 'Sets to win': '2' });
  await app.tap('Start', ...throws('12 x 12 x 12'));
  await app.sees('Has to hit!');
  await app.tap(...throws('5 11 7 4'));
  await app.scoresAre(25, 12);
  await app.sees('Back to 25: Red');
  await app.sees('↓25');
  await app.tap('Undo: 4 by P', 'Coach');
  await app.sees('3 wins');
  const pin3 = page.getByRole('cell', { name: /^Pin 3/ });
  await expect(pin3).toHaveCount(1);
  await app.tap('Covered pins', 'Pin 3');
  await expect(pin3).toHaveCount(0);
  await app.tap('Coach', 'Tap pins', 'Pin 7', 'Pin 9', 'Pin 8', 'Note 3 points', 'Tap pins');
  await app.sees('Set 1 to Red');
  await app.tap('Line-up');
  await app.fill({ 'Thrower 1 of Red': 'U', 'Thrower 2 of Red': 'P' });
  await app.tap('Save', 'Fault', /^Foot fault/);
  await expect(page.locator('.board .name')).toHaveText('U');
  await app.tap(...throws('6 x 6 x'));
  await expect(page.locator('.board .name')).toHaveText('Red wins');
  await app.scoresAre(2, 0);

  const text = await app.download('Menu', 'Save as a file');
  expect(text).toContain('Red:7+8+9');
  const { winner, sets } = JSON.parse(kiebitz(['molkky', 'match', '--json', '-'], text));
  expect([winner, sets.flatMap((set) => set.sides.map((side) => side.score))]).toEqual([
    'Red',
    [50, 12, 50, 0],
  ]);

  await app.tap('Close', 'Rematch');
  await expect(page.locator('.board .name')).toHaveText('Blue');
  await app.tap('Back', 'Statistics', 'By side');
  await expect(page.getByRole('row', { name: /^1\.\sRed/ })).toContainText('2/2');
});

test('a Mölkkout has a chosen starter and only possible keys, and its sums stay on the board', async ({
  app,
  page,
}) => {
  await app.open('sides: A (P), B (R)\nrounds: 1\nmolkkout throws: 1\nset: 5 5');
  await app.tap('Settle it by Mölkkout', 'B');
  await expect(page.locator('.board .name')).toHaveText('R');
  await page.reload();
  await expect(page.locator('.board .name')).toHaveText('R');
  await expect(page.locator('.key:disabled')).toHaveText(['1', '7', '9', '11']);
  await app.tap('Fault');
  await expect(app.top.getByRole('button')).toHaveText([
    '',
    'Foot fault',
    'Wrong thrower',
    'Dropped stick',
    'Absent',
  ]);
  await app.tap('Close', '12', 'Tap pins');
  await expect(page.locator('.formation :enabled')).toHaveText(['8', '12', '6', '10', '4']);
  await app.tap('Pin 6', 'Note 6 points');
  await app.sees('B wins');
  await app.sees('By Mölkkout');
  await app.scoresAre(6, 12);
});

test('a Mölkkout can decide who starts', async ({ app, page }) => {
  await app.open('sides: A, B\nmolkkout throws: 1');
  await app.tap('Order', 'Let a Mölkkout decide who starts', 'A', '4', '8');
  await app.scoresAre(0, 0);
  await expect(page.locator('.board .name')).toHaveText('B');
});

test('a match on totals ends with the totals and the places on the board', async ({
  app,
  page,
}) => {
  await app.open('sides: A, B, C\nformat: 2 sets by total\nrounds: 1\nset: 12 1 3\nset: 5 4');
  await app.tap('2');
  await app.sees('By total points');
  await app.scoresAre(14, 6, 7);
  await expect(page.locator('.board .badge')).toHaveText(['1.', '3.', '2.']);
});

const boxes = (locator) =>
  locator.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

for (const [what, sides, earlier] of [
  ['two sides', 'A, B', '12 1 12 1 12 1 9 1'],
  ['long names', 'The Tuesday Evening Throwers, B, C, D', '12 1 1 1 '.repeat(3) + '9 1 1 1'],
]) {
  test(`nothing moves under the finger after the winning throw, with ${what}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await app.open(`sides: ${sides}\nset: ${earlier}`);
    const keys = page.locator('.pad button');
    await expect(keys).toHaveCount(14);
    const before = await boxes(keys);
    await app.tap('5');
    await expect(page.locator('.board .name')).toContainText('wins');
    expect(await boxes(keys)).toEqual(before);
    await expect(page.locator('.pad button:enabled')).toHaveCount(0);
  });
}

test('six players fit a small phone, with whole names, the pad and Undo', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const names = 'Maximiliane, Hans-Joachim, Konstantinos, Anna-Katharina, Wolfgang, Bartholomäus';
  await app.open(`sides: ${names}\nformat: first to 2\nset: 12 x 3 x 5 6 12 x 3`);
  await app.scoresAre(24, 0, 6, 0, 5, 6);
  const [bar] = await boxes(page.locator('.undo-bar'));
  const lowest = async () =>
    Math.max(...(await boxes(page.locator('main fieldset button'))).map((box) => box.bottom));
  expect(await lowest()).toBeLessThanOrEqual(bar.top);
  const isCut = (all) =>
    all.some(
      (it) =>
        it.scrollWidth > it.clientWidth ||
        it.clientHeight > 1.5 * parseFloat(getComputedStyle(it).fontSize),
    );
  expect(await page.locator('.board .side, .board .name').evaluateAll(isCut)).toBe(false);
  await app.tap('Tap pins');
  await app.sees('Note a miss');
  await page.evaluate(() => scrollTo(0, 0));
  expect(await lowest()).toBeLessThanOrEqual(bar.top);
});

test('a rematch has the order of the rule and the present throwers', async ({ app, page }) => {
  await app.open('sides: A, B, C (P)\nstarts: reverse\nrounds: 1\nlineup: C (U)\nset: 1 2 3');
  await app.tap('Rematch');
  await expect(page.locator('.board .name')).toHaveText('U');
  await app.sees('Order: C, B, A');
});

test('the coach keeps covered pins with the match and a skill with the person', async ({
  app,
  page,
}) => {
  const skill = (name) => page.getByRole('combobox', { name }).locator(':checked');
  await app.open('sides: Anna, Ben\nset: 12 1 12 1 12 1 9 1');
  await app.tap('Coach', 'Covered pins', 'Pin 5');
  await app.choose('Anna', 'Expert');
  await app.tap('1', '1');
  await app.scoresAre(46, 5);
  await page.reload();
  await app.sees('Covered pins: 5');
  await app.sees('For Anna (Expert) against Ben (Club player)');

  await app.open('sides: Cem, Red (Dora, anna)');
  await expect(skill('anna')).toHaveText('Expert');
  await expect(skill('Cem')).toHaveText('Club player');
  await expect(app.control('Covered pins')).toBeVisible();
  await app.tap('Menu', 'Change names');
  await app.fill({ 'anna (Red)': 'Anne' });
  await app.tap('Save');
  await expect(skill('Anne')).toHaveText('Expert');
});

test('a skill reaches nobody else, by a seat or by a new name', async ({ app }) => {
  await app.open('sides: Anna');
  await app.tap('Coach');
  await app.choose('Anna', 'Expert');
  await app.choose('A rival', 'Novice');
  await app.sees('For Anna (Expert) against A rival (Novice)');
  await app.open('sides: Ana, Ben\nset: 5');
  await app.choose('Ana', 'Novice');
  await app.sees('For Ben (Club player) against Ana (Novice)');
  await app.tap('Menu', 'Change names');
  await app.fill({ Ana: 'Anna' });
  await app.tap('Save');
  await app.sees('For Ben (Club player) against Anna (Expert)');
});

test('the skills that the first release stored stand in for people without one', async ({
  app,
}) => {
  const setting = (name, text) => ({
    id: `setting:${name}`,
    kind: 'setting',
    text,
    created: 1,
    changed: 1,
  });
  const entries = [setting('molkky-skill', 'expert'), setting('molkky-rival-skill', 'novice')];
  await app.visit('/settings');
  await app.chooseFile(JSON.stringify({ format: 'kiebitz-backup', version: 1, entries }));
  await app.sees('The backup is restored');
  await app.open('sides: A, B');
  await app.tap('Coach');
  await app.sees('For A (Expert) against B (Novice)');
});

test('a person has one record, alone and in teams', async ({ app, page }) => {
  await app.open('sides: Anna, Ben\nrounds: 1\nset: 4 2');
  await app.open('sides: Red (Anna), Blue (Cem)\nrounds: 1\nset: 8 1');
  await app.visit('/molkky/statistics');
  await expect(page.getByRole('row', { name: /Anna/ })).toHaveText([/2\/2\s*12/, /6\.0/]);
});

test('a double tap is one throw', async ({ app }) => {
  await app.open('sides: A, B');
  await app.control('7').dblclick();
  await app.tap('1');
  await app.scoresAre(7, 1);
});

test('the screen stays awake while a match is on', async ({ app, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await app.open('sides: A\nset: 12 12 12 12');
  await page.waitForFunction(() => window.locks === 1);
  await app.tap('2');
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

test('tapped pins do not pass to the next thrower', async ({ app }) => {
  await app.open('sides: A, B');
  await app.tap('Tap pins', 'Pin 3', 'Fault', /^Foot fault/);
  await app.sees('Note a miss');
});

test('equalling is set in the form, shown on the sheet, and undone', async ({ app }) => {
  await app.visit('/molkky/new');
  await app.fill({ 'Side 1': 'Red', 'Side 2': 'Blue' });
  await app.tap('More rules');
  await app.choose('Equalling a score sends that side to 0', 'Yes');
  await app.tap('Start', '7', '7');
  await app.scoresAre(0, 7);
  await app.sees('Red back to 0');
  await app.tap('Undo: 7 by Blue');
  await app.scoresAre(7, 0);
});

test('a set that ends on three misses says so', async ({ app }) => {
  await app.open('sides: Red, Blue\nformat: first to 2\nset: x 5 x 5');
  await app.tap(MISS);
  await app.sees('Set 1 to Blue');
  await app.sees('Out: Red');
});

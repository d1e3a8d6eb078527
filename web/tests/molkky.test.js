import { expect, kiebitz, test } from './app.js';

const MISS = '0 · Miss';
const throws = (marks) => marks.split(' ').map((mark) => (mark === 'x' ? MISS : mark));

test('a whole match, offline, agrees with the command line', async ({ app, page }) => {
  await app.goOffline();
  await app.tap(/^Mölkky/, 'New match', 'Teams');
  await app.fill({ 'Side 1': 'Red', 'Side 2': 'Blue', 'Throwers of Red, with commas': 'P, Q' });
  await app.choose('Format', 'First to 2 sets');
  await app.tap('Start', ...throws('12 x 12 x 12'));
  await app.sees('Has to hit!');
  await app.tap(...throws('5 11 7 4'));
  await app.scoresAre(25, 12);
  await app.tap('Undo the last throw', 'Coach');
  await app.sees('3 wins');
  const pin3 = page.getByRole('cell', { name: /^Pin 3/ });
  await expect(pin3).toHaveCount(1);
  await app.tap('Covered pins', 'Pin 3');
  await expect(pin3).toHaveCount(0);
  await app.tap('Tap pins', 'Pin 7', 'Pin 9', 'Pin 8', 'Note 3 points', 'Tap pins');
  await app.sees('Set 1 to Red');
  await app.tap('Line-up');
  await app.fill({ 'Throwers of Red, with commas': 'U, P' });
  await app.tap('Save', 'Fault', /^Foot fault/);
  await expect(page.locator('.board .name')).toHaveText('U');
  await app.tap(...throws('6 x 6 x'));
  await expect(page.locator('.board .name')).toHaveText('Red wins');
  await app.scoresAre(50, 0);

  const text = await app.download('Menu', 'Save as a file');
  expect(text).toContain('Red:7+8+9');
  const { winner, sets } = JSON.parse(kiebitz(['molkky', 'match', '--json', '-'], text));
  expect([winner, sets.flatMap((set) => set.sides.map((side) => side.score))]).toEqual([
    'Red',
    [50, 12, 50, 0],
  ]);

  await app.tap('Close', 'Rematch');
  await expect(page.locator('.board .name')).toHaveText('Blue');
  await app.tap('Back', 'Statistics');
  await expect(page.getByRole('row', { name: /^1\.\sRed/ })).toContainText('2/2');
});

test('an edit flags the throws that no longer fit, and hands none to another side', async ({
  app,
}) => {
  await app.open('sides: A, B, C\nset: x 1 2 x 1 2 5 1 2 6 1');
  await app.tap(/A, round 3: 5$/, MISS);
  await app.sees('It is the turn of B');
  await app.tap('Remove that throw');
  await app.scoresAre(0, 4, 6);
});

test('a tie goes to Mölkkout, which refuses an impossible throw', async ({ app }) => {
  await app.open('sides: A, B\nrounds: 1\nmolkkout throws: 1\nset: 5 5');
  await app.tap('Settle it by Mölkkout', '7');
  await app.sees('cannot be thrown');
  await app.tap('6', '12');
  await app.sees('B wins');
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

test('a forgotten throw is put in, and later ones move only on request', async ({ app }) => {
  await app.open('sides: A, B\nset: 5 7 8');
  await app.tap(
    /B, round 1: 7$/,
    'Put a forgotten throw before this one',
    MISS,
    'Give the later throws out in turn',
  );
  await app.scoresAre(12, 8);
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
  await app.tap('Undo the last throw');
  await app.scoresAre(7, 0);
});

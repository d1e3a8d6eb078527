import { expect, test } from './app.js';

const field = (page, label) => page.getByLabel(label, { exact: true });

test('Enter goes to the next name, and an empty row is no side', async ({ app, page }) => {
  await app.visit('/molkky/new');
  await app.tap('Add a side');
  await expect(field(page, 'Side 3')).toBeFocused();
  await field(page, 'Side 1').focus();
  await page.keyboard.type('Anna\n\nBen\n');
  await expect(app.control('Start')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('.board .side')).toHaveText(['Anna', 'Ben']);
});

test('the Enter that ends a composition stays in its field', async ({ app, page }) => {
  await app.visit('/molkky/new');
  await field(page, 'Side 1').focus();
  await field(page, 'Side 1').dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(field(page, 'Side 1')).toBeFocused();
  await field(page, 'Side 1').dispatchEvent('keydown', { key: 'Enter' });
  await expect(field(page, 'Side 2')).toBeFocused();
});

test('two teams can each have an Anna, but one cannot have two', async ({ app, page }) => {
  await app.visit('/molkky/new');
  await app.tap('Teams');
  await app.fill({ 'Side 1': 'Red', 'Side 2': 'Blue', 'Thrower 1 of Red': 'Anna' });
  await app.fill({ 'Thrower 2 of Red': 'anna', 'Thrower 1 of Blue': 'Anna' });
  await app.tap('Start');
  await expect(field(page, 'Thrower 2 of Red')).toBeFocused();
  await app.sees('Thrower 2 of Red: This name appears twice.');
  await app.tap('Remove anna', 'Start', '5', '7');
  await app.scoresAre(5, 7);
  await app.visit('/molkky/statistics');
  await expect(page.getByRole('row', { name: /^Anna \(Red\)/ })).toContainText('5.0');
  await expect(page.getByRole('row', { name: /^Anna \(Blue\)/ })).toContainText('7.0');
});

test('every rule takes any value that its header does, and comes back in the sheet', async ({
  app,
  page,
}) => {
  await app.visit('/molkky/new');
  await app.tap('More rules');
  const ways = {
    Format: 'So many sets, by sets won',
    'Who starts later sets': 'The lowest score',
    'Limit of rounds': 'Limited',
    'After going over': 'Back to a fixed score',
    'After the last miss': 'Back to a fixed score',
    'Play on for places': 'Yes',
    'Throws in a Mölkkout': 'A fixed number',
  };
  const numbers = {
    Sets: '7',
    Rounds: '9',
    Target: '77',
    'Score after going over': '76',
    'Misses in a row': '6',
    'Score after the last miss': '11',
    'Throws for each side': '5',
  };
  for (const [label, way] of Object.entries(ways)) await app.choose(label, way);
  await app.fill({ ...numbers, 'Score after going over': '77' });
  await app.tap('More rules', 'Start');
  await app.sees('Score after going over: Give a whole number from 0 to 76.');
  await app.fill(numbers);
  await app.tap('Start', 'Menu', 'Rules');
  for (const [label, number] of Object.entries(numbers))
    await expect(field(page, label)).toHaveValue(number);
  expect(await app.download('Save', 'Menu', 'Save as a file')).toContain(`format: 7 sets by wins
starts: lowest first
rounds: 9
target: 77
fall-back: 76
misses: 6
last miss: 11
places: on
molkkout throws: 5`);
});

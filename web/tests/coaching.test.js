import { expect, kiebitz, test } from './app.js';
import { RECORD } from './tour/coaching.js';

const RANKS = { A: 'Ace', K: 'King', Q: 'Queen', J: 'Jack', T: '10' };
const SUITS = { C: 'Clubs', S: 'Spades', H: 'Hearts', D: 'Diamonds' };
const cards = (text) =>
  text.split(' ').map(([suit, rank]) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`);

test('a hand is counted in either pack, and advice can be cancelled', async ({ app, page }) => {
  await app.visit('/skat/hand');
  await app.tap(...cards('CJ SJ CA CT CK C9 SA HA H7 D7'));
  await app.sees('51 points');
  // Both in one go, so that the advice cannot be ready before it is cancelled.
  await app.control('What can I bid?').evaluate(async (button) => {
    button.click();
    await new Promise(requestAnimationFrame);
    document.querySelector('progress + button').click();
  });
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(page.getByText('Bid up to')).toBeHidden();
  await app.tap('What can I bid?');
  await page.waitForFunction(() => document.querySelector('progress')?.value > 0);
  await app.sees('Bid up to 96');
  await app.tap('German pack', 'Daus of Bells');
  await app.sees('62 points');
  await expect(page.getByText('Bid up to')).toBeHidden();
});

test('a hint offers only legal cards', async ({ app, page }) => {
  await app.visit('/skat/hint');
  await app.choose('Game', 'Grand');
  await app.tap(...cards('SJ DJ CT C7 SK S9 H8 H7 DQ D9'), 'Played', ...cards('CJ'), 'Which card?');
  await expect(page.locator('tbody').getByRole('img')).toHaveText(['J', 'J']);
});

test('a hint opens with the contract and the cards that were stored', async ({ app, page }) => {
  const stored = { contract: 'grand hand', own: 'SJ DJ CT C7 SK S9 H8 H7 DQ D9', played: 'CA' };
  const entries = Object.entries(stored).map(([name, text]) => {
    return { id: `setting:skat-hint-${name}`, kind: 'setting', text, created: 1, changed: 1 };
  });
  await app.visit('/settings');
  await app.chooseFile(JSON.stringify({ format: 'kiebitz-backup', version: 1, entries }));
  await app.visit('/skat/hint');
  const game = page.getByRole('combobox', { name: 'Game', exact: true }).locator(':checked');
  await expect(game).toHaveText(/^Grand hand$/i);
  await app.tap('Which card?');
  await expect(page.locator('tbody').getByRole('img')).toHaveCount(2);
  await app.choose('Game', 'Hearts');
  await expect(page.locator('tbody')).toBeHidden();
  await page.reload();
  await expect(game).toHaveText('Hearts');
});

test('a review, offline, marks the turning card and lets others be tried', async ({
  app,
  page,
}) => {
  await app.goOffline();
  await app.open(RECORD);
  const { value, moves } = JSON.parse(kiebitz(['skat', 'review', '--json', '-'], RECORD));
  await app.sees(`The declarer takes ${value} card points.`);
  const shown = await page
    .getByRole('group', { name: 'The play' })
    .getByRole('button')
    .allInnerTexts();
  expect(shown.map((text) => Number(/(\d+)\D*$/.exec(text)[1]))).toEqual(
    moves.map((it) => it.after),
  );
  await app.tap('To the card that turned the game');
  await expect(page.locator('.turns').getByRole('img')).toHaveAccessibleName('10 of Spades');
  await app.tap('Could they have known?');
  await expect(page.getByText('By what this seat had seen')).toBeVisible({ timeout: 90_000 });
  await app.tap('One card back', '7 of Hearts 59');
  await app.sees('You are trying other cards.');
  await app.tap('Back to the game', 'Next card');
  await app.sees('costs 10 card points');
});

test('a deal is entered with the picker, and its play is stored', async ({ app, page }) => {
  await app.visit('/skat/deal');
  await app.tap('To the table');
  await app.sees('Forehand has 0 cards');
  for (const hand of [
    'CJ SJ HJ DJ CA CT CK CQ C9 C8',
    'SA ST SK SQ S9 S8 S7 C7 DA DT',
    'HA HT HK HQ H9 H8 H7 DK DQ D9',
  ]) {
    await app.tap(...cards(hand));
    await expect(page.getByRole('button', { pressed: true })).toHaveCount(
      hand.startsWith('H') ? 10 : 0,
    );
  }
  await app.tap('To the table', 'Jack of Clubs 120', '7 of Clubs 120');
  await expect(page.getByRole('group', { name: 'The play' }).getByRole('button')).toHaveCount(2);
  await page.reload();
  const text = await app.download('Menu', 'Save as a file');
  expect(JSON.parse(kiebitz(['skat', 'review', '--json', '-'], text)).moves).toHaveLength(2);
});

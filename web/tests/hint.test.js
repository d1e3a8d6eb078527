import { expect, kiebitz, test } from './app.js';
import { cards, pick, thePlay } from './cards.js';

const ranked = (app) => app.page.locator('tbody').getByRole('img');
const SEATS = { F: 'Forehand', M: 'Middlehand', R: 'Rearhand' };

async function openWith(app, stored) {
  const entries = Object.entries(stored).map(([name, text]) => {
    return { id: `setting:skat-hint-${name}`, kind: 'setting', text, created: 1, changed: 1 };
  });
  await app.visit('/settings');
  await app.chooseFile(JSON.stringify({ format: 'kiebitz-backup', version: 1, entries }));
  await expect.poll(async () => (await app.entries()).length).toBeGreaterThan(entries.length);
  await app.visit('/skat/hint');
}

/** Each card with its seat's initial, as in `F:CJ M:DJ`. A gap is `-`. */
async function playIs(app, text) {
  const places = text.split(' ').map((it) => it.split(':'));
  await expect(thePlay(app)).toHaveCount(places.length);
  for (const [at, [seat, card]] of places.entries()) {
    const name = `${card === '-' ? 'Gap' : cards(card)} ${SEATS[seat] ?? seat}`;
    await expect(thePlay(app).nth(at)).toHaveAccessibleName(name);
  }
}

const FOURTEEN = 'F:CJ M:DJ R:HJ F:CA M:C7 R:C8 F:S7 M:SK R:SA R:HA F:H7 M:H8 R:DA F:D7';
const LATE_IN_A_GRAND = {
  contract: 'grand hand',
  seat: 'middle',
  own: 'DJ C7 SK H8 D8 D9 H9 S9 C9 CQ',
  played: FOURTEEN.replace(/\w:/g, ''),
};

test('a hint is for the seat that asks, and only on its turn', async ({ app, page }) => {
  await app.visit('/skat/hint');
  await app.choose('Game', 'Grand');
  await pick(app, 'SJ DJ CT C7 SK S9 H8 H7 DQ D9');
  await app.tap('Played');
  await pick(app, 'CJ');
  await app.sees('Choose your seat.');
  await expect(app.control('Which card?')).toBeDisabled();
  await app.tap('Rearhand');
  await app.sees('Middlehand plays before you');
  await expect(app.control('Which card?')).toBeDisabled();
  await pick(app, 'HJ');
  await app.tap('Which card?');
  await app.sees('As Rearhand, play');
  await expect(ranked(app)).toHaveText(['J', 'J']);
  const answer = await page.locator('section').innerText();
  await page.reload();
  await app.sees('As Rearhand, play');
  expect(await page.locator('section').innerText()).toBe(answer);
});

test('a hint opens with the contract and the cards that the first release stored', async ({
  app,
  page,
}) => {
  await openWith(app, {
    contract: 'grand hand',
    own: 'SJ DJ CT C7 SK S9 H8 H7 DQ D9',
    played: 'CA',
  });
  const game = page.getByRole('combobox', { name: 'Game', exact: true }).locator(':checked');
  await expect(game).toHaveText(/^Grand hand$/i);
  await app.tap('Middlehand', 'Which card?');
  await expect(ranked(app)).toHaveCount(2);
  await app.choose('Game', 'Hearts');
  await expect(page.locator('tbody')).toBeHidden();
  await page.reload();
  await expect(game).toHaveText('Hearts');
});

test('a slip on an early card moves none, and Clear can be undone', async ({ app, page }) => {
  await openWith(app, LATE_IN_A_GRAND);
  await app.tap('Played');
  await pick(app, 'C7');
  await app.sees('Trick 2, Middlehand');
  await app.tap('Close');
  await playIs(app, FOURTEEN);
  await app.tap('Clear');
  await expect(thePlay(app)).toHaveCount(0);
  await page.reload();
  await app.tap('Undo: Clear');
  await playIs(app, FOURTEEN);
  await expect(app.control('Which card?')).toBeEnabled();
});

test('a card that is taken out leaves a gap, which the next card fills', async ({ app }) => {
  await openWith(app, LATE_IN_A_GRAND);
  await app.tap('Played', thePlay(app).nth(4), 'Take it out');
  await app.sees('The 9 later cards each move up');
  await app.tap('Keep the rest as it was');
  await app.sees('A card is missing in trick 2');
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  await pick(app, 'C9');
  await playIs(app, FOURTEEN.replace('C7', 'C9'));
});

test('a forgotten card is put in where it was played', async ({ app }) => {
  await openWith(app, { ...LATE_IN_A_GRAND, played: LATE_IN_A_GRAND.played.replace('C7 ', '') });
  await app.tap('Played', thePlay(app).nth(4), 'A card is missing before it', 'Change all of this');
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  await pick(app, 'C7');
  await playIs(app, FOURTEEN);
});

test('a correction that gives a trick away can keep each card with its seat', async ({ app }) => {
  await openWith(app, { ...LATE_IN_A_GRAND, played: 'CJ DJ HJ CA C7 C8 S7 SK SA HA H7 H8' });
  await app.tap(thePlay(app).nth(8));
  await pick(app, 'S8');
  await app.sees('Trick 3 goes to Middlehand, not to Rearhand.');
  await app.tap('Keep the rest as it was');
  await playIs(app, 'F:CJ M:DJ R:HJ F:CA M:C7 R:C8 F:S7 M:SK R:S8 M:H8 R:HA F:H7');
  await app.tap('Undo: 8 of Spades in trick 3');
  await playIs(app, FOURTEEN.replace(' R:DA F:D7', ''));
});

test('a hint takes the auction, and keeps it', async ({ app, page }) => {
  const own = 'CA C9 C8 SK S9 S7 H8 HQ DT D7';
  await openWith(app, { contract: 'hearts', declarer: 'rear', seat: 'fore', own });
  await app.tap('I know the auction');
  await app.choose('Middlehand went to', '27');
  await app.sees('Rearhand is the declarer, and so has called or held the highest number.');
  await app.choose('Rearhand went to', '30');
  await page.reload();
  await app.tap('Which card?');
  const flags = '--json -g hearts -d rear --bids pass,27,30';
  const { best } = JSON.parse(kiebitz(['skat', 'hint', ...flags.split(' '), own]));
  await app.sees(`Your side then wins ${Math.round(100 * best.win_chance)}% of the deals.`);
  await expect(ranked(app).first()).toHaveAccessibleName(cards(best.card)[0]);
});

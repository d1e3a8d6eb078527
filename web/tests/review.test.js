import { expect, kiebitz, read, test } from './app.js';
import { cards, pick, thePlay } from './cards.js';
import { RECORD } from './tour/coaching.js';

const review = (text) =>
  JSON.parse(kiebitz(['skat', 'review', '--open-cards', '--json', '-'], text));
const playOf = (text) => text.split('|')[6].split('#')[0].trim().split(' ');
const legal = (app, card) =>
  app.page.getByRole('group', { name: 'Try a card' }).getByRole('button', { name: cards(card)[0] });
const onTable = (app) => app.page.locator('.trick.last').getByRole('img');

const HANDS = [
  'CJ SJ HJ DJ CA CT CK CQ C9 C8',
  'SA ST SK SQ S9 S8 S7 C7 DA DT',
  'HA HT HK HQ H9 H8 H7 DK DQ D9',
];
const PLAY = `CJ C7 H7 SJ S7 H8 HJ S8 H9 DJ S9 HQ CA SQ HK CT SK HT CK ST HA CQ SA D9 C9 DT DQ C8 DA DK`;
const ENTERED = `clubs | fore | ${HANDS.join(' | ')} | D8 D7 | ${PLAY}  # at the club`;

test('a review, offline, marks the turning card and lets others be tried', async ({
  app,
  page,
}) => {
  test.slow();
  await app.goOffline();
  await app.open(RECORD);
  const { value, moves } = review(RECORD);
  await app.sees(`The declarer would take ${value} card points.`);
  const shown = await thePlay(app).allInnerTexts();
  expect(shown.map((text) => Number(/(\d+)\D*$/.exec(text)[1]))).toEqual(
    moves.map((it) => it.after),
  );
  await app.tap(/^The game turned in .* 10 of Spades$/);
  await expect(page.locator('.turns').getByRole('img')).toHaveAccessibleName('10 of Spades');
  await app.tap('Could they have known?');
  const hindsight = page.getByText(/By what this seat had seen, .* wins /);
  await expect(hindsight).toBeVisible({ timeout: 120_000 });
  const told = await hindsight.innerText();
  await page.reload();
  await expect(hindsight).toHaveText(told, { timeout: 120_000, useInnerText: true });
  await app.tap('One card back', '7 of Hearts 59');
  await app.sees('You are trying other cards.');
  await page.reload();
  await app.tap('Back to the game', 'Next card');
  await app.sees('costs 10 card points');
});

test('every card that turned the game is marked, and scrolled to', async ({ app, page }) => {
  const records = read('docs/samples/games.sgf').split('\n');
  const turnsOf = (record) => review(record).moves.filter((it) => it.turns);
  const record = records.find((it) => it.includes('R[d:') && turnsOf(it).length > 1);
  const turns = turnsOf(record);
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(record);
  await expect(thePlay(app).getByRole('img', { name: 'Turns the game' })).toHaveCount(turns.length);
  for (const { trick, card } of turns) {
    await app.tap(`The game turned in trick ${trick}, with ${cards(card)}`);
    await expect(onTable(app)).toHaveAccessibleName(cards(card)[0]);
    await expect(onTable(app)).toBeInViewport();
  }
});

test('a game that was given up or overbid shows its real result, in the list too', async ({
  app,
}) => {
  const deal =
    'CA.CK.CQ.C8.SJ.HJ.H9.H8.DK.D7.CT.C7.SK.SQ.S8.HA.HT.HK.HQ.D9.C9.SA.ST.S9.S7.H7.DA.DQ.DJ.D8.CJ.DT';
  const record = (bid, play) =>
    `(;GM[Skat]P0[Anna]P1[Bernd]P2[Clara]MV[w ${deal} 1 p 2 p 0 ${bid} 0 s w CJ.DT 0 C.DT.DK ${play} ];)`;
  const whole = /0 CA .* 0 C8/.exec(read('docs/samples/games.sgf'))[0];
  await app.open(record(18, '0 RE'));
  await app.sees('Lost: −96');
  await app.sees('The declarer gave up.');
  await app.open(record(50, whole));
  await app.sees('Overbid and lost with 80 card points: −120');
  await app.sees('The bid was 50.');
  await app.visit('/skat/reviews');
  await expect(app.page.locator('main section a')).toHaveText([
    /Anna: Clubs.*Overbid and lost with 80 card points: −120/,
    /Anna: Clubs.*Lost: −96/,
  ]);
});

test('a deal is entered with the picker, and its play is stored', async ({ app, page }) => {
  await app.visit('/skat/deal');
  await app.tap('To the table');
  await app.sees('Forehand has 0 cards');
  for (const hand of HANDS) {
    await pick(app, hand);
    await expect(page.getByRole('button', { pressed: true })).toHaveCount(
      hand.startsWith('H') ? 10 : 0,
    );
  }
  await app.tap('To the table', 'Jack of Clubs 120', '7 of Clubs 120', '7 of Hearts 120');
  await expect(thePlay(app)).toHaveCount(3);
  await page.reload();
  await app.tap('Undo: 7 of Hearts played');
  await expect(thePlay(app)).toHaveCount(2);
  await app.sees('Which card was played next?');
  expect(review(await app.download('Menu', 'Save as a file')).moves).toHaveLength(2);
});

test('an ending is entered with buttons', async ({ app }) => {
  await app.visit('/skat/deal');
  await app.choose('Game', 'Grand');
  await app.tap('Only the last tricks');
  await app.tap(app.page.getByRole('group', { name: 'Who leads?' }).getByLabel('Rearhand'));
  const piles = { Forehand: 'CJ SA', Middlehand: 'SJ S7', Rearhand: 'ST HA', Taken: 'CA CT' };
  for (const [name, pile] of Object.entries(piles)) {
    await app.tap(app.page.getByRole('group', { name: /^Each hand/ }).getByLabel(name));
    await pick(app, pile);
  }
  await app.tap('To the table');
  await app.sees('Which card was played next?');
  const typed = 'grand | fore, rear leads | CJ SA | SJ S7 | ST HA | CA CT';
  expect(review(await app.stored())).toEqual(review(typed));
});

test('a card corrected in trick 2 keeps the later cards', async ({ app }) => {
  await app.open(ENTERED);
  await app.tap(thePlay(app).nth(3), legal(app, 'S9'), 'So it was played');
  await app.sees('Trick 4: Middlehand plays 7 of Spades in place of 9 of Spades.');
  await app.tap('Change all of this');
  const swapped = PLAY.replace(/S7|S9/g, (card) => (card === 'S7' ? 'S9' : 'S7'));
  await expect.poll(async () => playOf(await app.stored())).toEqual(swapped.split(' '));
  expect(await app.stored()).toMatch(/# at the club$/);
  await app.tap('Take back the last 25 cards');
  await expect(thePlay(app)).toHaveCount(5);
  await app.tap('Undo: Cards taken back', 'Undo: 9 of Spades played');
  await expect.poll(() => app.stored()).toBe(ENTERED);
});

test('the game and the hands of an entered deal are corrected under its play', async ({ app }) => {
  await app.open(ENTERED);
  await app.tap('Menu', 'Correct the deal');
  await app.choose('Game', 'Clubs hand');
  await app.tap('Rearhand');
  await pick(app, 'D9');
  await app.sees('Rearhand has 9 cards');
  await pick(app, 'D8');
  await app.tap('Save');
  await app.sees('Trick 8: Rearhand plays 8 of Diamonds in place of 9 of Diamonds.');
  await app.tap('Change all of this');
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Clubs hand');
  expect(playOf(await app.stored())).toEqual(PLAY.replace('D9', 'D8').split(' '));
});

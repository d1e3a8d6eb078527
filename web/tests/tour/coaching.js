import { expect, read } from '../app.js';

export const RECORD = read('web/tests/data/turned.sgf');
const ENDING = 'grand | fore | CJ SA | SJ S7 | ST HA | CA CT | SA S7 ST';

export async function coaching({ app, words, tap, look, dialog }) {
  const pick = async (...indexes) => {
    const cards = app.page.getByRole('group', { name: words['card-picker'] }).getByRole('button');
    await app.tap(...indexes.map((index) => cards.nth(index)));
  };
  const answered = (answer) =>
    expect(app.page.locator(answer).first()).toBeVisible({ timeout: 100_000 });

  await app.visit('/skat/hand');
  await pick(0, 1, 2, 4, 5, 8, 12, 16, 23, 31);
  await tap('advise-ten');
  await answered('tbody');
  await look('hand');
  await pick(10, 11);
  await tap('advise-twelve');
  await answered('tbody');
  await look('hand-twelve');
  await tap('pack-german');
  await look('hand-german');
  await tap('pack-french');
  await app.visit('/skat/hint');
  await pick(0, 1, 2, 4, 5, 8, 12, 16, 23, 31);
  await look('hint-own');
  await tap('middle', 'pile-played');
  await pick(9, 12, 13, 24);
  await look('hint-play');
  await dialog(
    'hint-card',
    app.page.getByRole('group', { name: words['the-play'] }).getByRole('button').first(),
  );
  await pick(24);
  await pick(13, 12);
  await tap('auction-known', 'which-card');
  await answered('tbody');
  await look('hint');
  await app.visit('/skat/deal');
  await look('deal');
  await tap('ending');
  await look('ending');
  await app.open(ENDING);
  await tap('menu');
  await dialog('deal-correction', 'correct-deal');
  await app.open(RECORD);
  await look('review-start');
  await tap(app.page.locator('.to-card').last(), 'judge');
  await answered('.blame');
  await look('review');
  await app.visit('/skat/reviews');
  await dialog('open', 'open-record');
}

import { expect, read } from '../app.js';

export const RECORD = read('web/tests/data/turned.sgf');

export async function coaching({ app, words, tap, look, dialog }) {
  const pick = async (...indexes) => {
    const cards = app.page.getByRole('group', { name: words['card-picker'] }).getByRole('button');
    await app.tap(...indexes.map((index) => cards.nth(index)));
  };
  const settled = () =>
    expect(app.page.locator('progress, [aria-busy=true]')).toHaveCount(0, { timeout: 60_000 });

  await app.visit('/skat/hand');
  await pick(0, 1, 2, 4, 5, 8, 12, 16, 23, 31);
  await tap('advise-ten');
  await settled();
  await look('hand');
  await tap('pack-german');
  await look('hand-german');
  await tap('pack-french');
  await app.visit('/skat/hint');
  await pick(0, 1, 2, 4, 5, 8, 12, 16, 23, 31);
  await look('hint');
  await app.visit('/skat/deal');
  await look('deal');
  await app.open(RECORD);
  await tap('to-turning-card', 'judge');
  await settled();
  await look('review');
  await app.visit('/skat/reviews');
  await dialog('open', 'open-record');
}

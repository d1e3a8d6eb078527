import { read } from '../app.js';

const MATCH = read('docs/samples/final.txt').replace('(P, Q)', '(Robin, Wren)');

export async function molkky({ app, words, tap, look, dialog, page }) {
  await app.visit('/molkky/new');
  await tap('teams', 'more-rules');
  await look('new-match');
  await app.open(MATCH);
  await look('match');
  await dialog('fault', 'fault');
  await dialog('menu', 'menu');
  await dialog('edit-throw', app.page.locator('details[open] td button').first());
  await tap('tap-pins', 'coach');
  await app.sees(words['covered-pins']);
  await look('match-coach');
  await page('/molkky');
  await page('/molkky/statistics');
}

import { read } from '../app.js';

export const LIST = read('docs/samples/evening.txt');

export async function lists({ app, tap, look, dialog, page }) {
  await page('/skat/new');
  await tap('bock-rule', 'ramsch-rule');
  await look('house-rules');

  await app.open(LIST);
  await look('list');
  await dialog('explanation', app.page.locator('td button').first());
  await dialog('ramsch', 'ramsch');
  await dialog('table', 'table-changes');
  await app.tap(app.page.locator('.declarer').first());
  await tap('game-grand', app.top.locator('.tops input').nth(1));
  await look('game');
  await tap('close');
  await app.page.waitForFunction(() => history.state === null);
}

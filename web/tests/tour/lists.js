import { read } from '../app.js';

export const LIST = read('docs/samples/evening.txt');

const FIVE = `players: Christian, Christine, Christoph, Chris
scoring: bierlachs 2001
bock: on
ramsch: schieben, after bock
stake: 1/3 cent
Christine: grand hand with 4 kontra re
join: Maximiliane
Christoph: hearts with 2 bid 36  # ein Bube lag im Skat
round: bock
Chris: grand with 4 lost kontra
Christian: null
`;

export async function lists({ app, tap, look, dialog, page }) {
  const closed = async () => {
    await tap('close');
    await app.page.waitForFunction(() => history.state === null);
  };
  const game = (number) => app.page.locator('td:not([colspan]) button').nth(number - 1);

  await page('/skat/new');
  await tap('bock-rule', 'ramsch-rule');
  await look('house-rules');

  await app.open(LIST);
  await look('list');
  await dialog('explanation', game(1));
  await dialog('ramsch', 'entry-ramsch');
  await dialog('more', 'more-entries');
  for (const kind of ['plain', 'dealer', 'join', 'still-due', 'sum']) {
    await tap('more-entries');
    await dialog(`entry-${kind}`, `entry-${kind}`);
  }
  await dialog('rules', 'house-rules');
  await tap('list-players', 'seat-order');
  await look('players');
  await dialog('rename', app.top.locator('.chips button').first());
  await app.tap(app.page.locator('.declarer').first());
  await tap('game-grand', app.top.locator('.tops input').nth(1));
  await look('game');
  await tap('game-null', 'more-of-game');
  await app.top.locator('select').first().selectOption({ label: '24' });
  await look('null-below-bid');
  await closed();

  await app.open(FIVE);
  await look('five-players');
  await dialog('comment', app.page.getByRole('button', { name: /ein Bube/ }));
  await tap(game(2), 'change-game');
  await look('change-game');
  await closed();
  await tap(game(1), 'delete');
  await look('list-correction');
  await tap('keep-the-rest');
  await app.page.waitForFunction(() => history.state === null);
  await look('list-corrected');

  await app.open('Spieler: A, B, C\nB: Grand mit 5');
  await look('list-fault');
  await dialog('faulty-line', 'fix-line');

  await app.visit('/settings');
  await app.chooseFile(read('docs/samples/players.csv'), 'players.csv');
  await app.top.getByRole('alert').waitFor();
  await look('unclear-spreadsheet');
  await closed();
}

// A walk past every screen and dialog, with something on each.

import { expect, read } from './app.js';

export const MATCH = read('docs/samples/final.txt').replace('(P, Q)', '(Robin, Wren)');
export const LIST = read('docs/samples/evening.txt');
export const RECORD = read('web/tests/data/turned.sgf');

const messages = (language) =>
  Object.fromEntries(
    [...read(`web/src/words/${language}.ftl`).matchAll(/^([\w-]+) = (.*)$/gm)].map((it) =>
      it.slice(1),
    ),
  );

/** Calls `look` with each screen's name. */
export async function tour(app, language, look) {
  const words = messages(language);
  const tap = (...ids) => app.tap(...ids.map((id) => words[id] ?? id));
  const dialog = async (name, opener) => {
    await tap(opener);
    await look(name);
    await tap('close');
    await app.page.waitForFunction(() => history.state === null);
  };
  const pick = async (...indexes) => {
    const cards = app.page.getByRole('group', { name: words['card-picker'] }).getByRole('button');
    await app.tap(...indexes.map((index) => cards.nth(index)));
  };
  const settled = () =>
    expect(app.page.locator('progress, [aria-busy=true]')).toHaveCount(0, { timeout: 60_000 });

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
  for (const path of ['/molkky', '/molkky/statistics', '/skat/new']) {
    await app.visit(path);
    await look(path.slice(1).replace('/', '-'));
  }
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

  await app.visit('/dm/party');
  await dialog('champions', 'add-champion');
  for (const name of ['Tiggy', 'Gothmog', 'Wuuf', 'Boris'])
    await tap('add-champion', new RegExp(`^${name}`));
  await look('party');
  await dialog('hero', words['edit-hero'].replace('{ $name }', 'Tiggy'));
  await app.visit('/dm');
  await app.top.getByLabel(words['spoiler-guard']).selectOption({ index: 6 });
  await tap('Gothmog', /^Um /, /^Ful /, /^Ir /);
  await app.sees('19');
  await look('runes');
  for (const path of ['/dm/spellbook', '/dm/training', '/settings', '/']) {
    await app.visit(path);
    await look(path.slice(1).replace('/', '-') || 'home');
  }
}

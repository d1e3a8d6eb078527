export async function dm({ app, words, tap, look, dialog, page }) {
  await app.visit('/dm/party');
  await dialog('champions', 'add-champion');
  for (const name of ['Tiggy', 'Gothmog', 'Wuuf', 'Boris'])
    await tap('add-champion', new RegExp(`^${name}`));
  await look('party');
  await tap(words['edit-hero'].replace('{ $name }', 'Tiggy'));
  await app.fill({ [words['skill-wizard']]: '7', [words.wisdom]: '300' });
  await tap('save');
  await look('hero');
  await app.fill({ [words.wisdom]: '60' });
  await tap('save');
  await app.sees(words['changes-more']);
  await look('new-title');
  await tap('change-the-rest');
  await app.page.waitForFunction(() => history.state === null);
  await app.visit('/dm');
  await app.top.getByLabel(words['spoiler-guard']).selectOption({ index: 6 });
  await tap('Gothmog', /^Um /, /^Ful /, /^Ir /);
  await app.sees('19');
  await look('runes');
  await page('/dm/spellbook');
  await app.fill({ [words['search-spells']]: 'zo' });
  await look('hidden-spells');
  await page('/dm/training');
}

export async function dm({ app, words, tap, look, dialog, page }) {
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
  await page('/dm/spellbook');
  await page('/dm/training');
}

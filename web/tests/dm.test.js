import { expect, test } from './app.js';

test('a spell, offline, follows each rune and the champion as he grows', async ({ app, page }) => {
  await app.goOffline();
  await app.tap(/^Dungeon Master/, 'Party', 'Add a champion', /^Gothmog/, 'Runes');
  const figures = page.locator('.figures strong');
  await app.tap('Um 2 mana');
  await expect(figures).toHaveText(['2', '–']);
  await app.tap('Ful 7 mana');
  await expect(figures).toHaveText(['9', '100%']);
  await app.tap('Ir 10 mana');
  await app.sees('No scroll down to your map');
  await expect(page.locator('main')).not.toContainText('Fireball');
  await app.choose('Spoiler guard', 'Down to map 6');
  await expect(page.locator('main')).toContainText('Fireball');
  await expect(figures).toHaveText(['19', '50%']);
  await app.sees('Rest before Ir.');

  await app.tap('Party', 'Edit Gothmog');
  await app.fill({ Fire: '0' });
  await app.tap('Save');
  await app.sees('A level is from 1 to 19.');
  await app.fill({ Fire: '5' });
  await app.tap('Save', 'Runes');
  await expect(figures).toHaveText(['19', '100%']);
  await app.tap('Training');
  await app.sees(/About \d+ casts and [\d,]+ mana/);
});

test('the spellbook is guarded from the start', async ({ app, page }) => {
  await app.visit('/dm/spellbook');
  const spells = page.getByRole('heading', { level: 2 });
  await expect(spells).toHaveText(['Torch']);
  await app.choose('Spoiler guard', 'Off: all spells');
  await expect(spells).toHaveCount(25);
  await app.choose('Game', 'Dungeon Master II');
  await app.fill({ 'Search by name, runes or kind': 'minion' });
  await expect(spells).toHaveCount(3);
});

test('the pad is back at the powers after the fourth rune', async ({ app, page }) => {
  await app.visit('/dm');
  await app.tap(/^Um /, /^Oh /, /^Kath /, /^Ra /);
  await expect(page.locator('.spoken')).toHaveAccessibleName('Um Oh Kath Ra');
  await app.tap('Lo 1 mana');
  await expect(page.locator('.spoken')).toHaveAccessibleName('Lo');
  await app.tap('Spells', /^On\s*13/);
  await expect(page.locator('.spoken')).toHaveAccessibleName('On Ful');
});

test('hidden skills follow a new title', async ({ app }) => {
  await app.visit('/dm/party');
  await app.tap('Add a champion', /^Tiggy/, 'Edit Tiggy');
  await app.fill({ Wizard: '9', Wisdom: '60' });
  await expect(app.top.getByLabel('Fire')).toHaveValue('8');
});

// A short pass of each game, offline. scripts/browsers runs it in WebKit and in Firefox.

import { test } from './user.js';

test('Mölkky: throws, a sheet, a restart and the coach', async ({ user }) => {
  await user.tap(/^Mölkky/, 'New match', 'Start', '7', '12');
  await user.expect('.board strong').toEqual(['7', '12']);

  await user.tap('Fault');
  await user.expect('dialog[open]').toHaveLength(1);
  await user.tapAt(5, 5);
  await user.expect('dialog[open]').toHaveLength(0);

  await user.restart();
  await user.tap('5');
  await user.expect('.board strong').toEqual(['12', '12']);
  await user.tap('Coach');
  await user.sees('Covered pins');
});

test('Skat: a game on a list, and a restart', async ({ user }) => {
  await user.tap(/^Skat/, 'New list');
  await user.type('Anna', 'Bernd', 'Carla');
  await user.tap('Start', /^Anna/, 'Null', /^Won/);
  await user.sees('+23');
  await user.restart();
  await user.sees('+23');
});

test('Dungeon Master: a champion, a spell, and a restart', async ({ user }) => {
  await user.tap(/^Dungeon Master/, 'Party', 'Add a champion', /^Tiggy/, 'Runes', /^On /, /^Ful /);
  await user.expect('.figures strong').toEqual(['13', '52%']);
  await user.restart();
  await user.expect('.figures strong').toEqual(['13', '52%']);
});

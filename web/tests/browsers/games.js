// A short pass of each game, offline. scripts/browsers runs it in WebKit and in Firefox.

import { expect } from '../app.js';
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
  await user.tap(/^Undo: /, /^Undo: /);
  await user.expect('.board strong').toEqual(['7', '0']);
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
  await user.tap(/^Undo: /);
  await user.expect('main').not.toEqual([expect.stringContaining('+23')]);
  await user.tap(/^Redo: /);
  await user.sees('+23');
});

test('a list that is opened twice is one', async ({ user }) => {
  await user.tap(/^Skat/);
  for (const sign of ['+23', 'This list is here already.']) {
    await user.tap('Open …');
    await user.type('players: A, B, C\nB: null');
    await user.tap('Open the text');
    await user.sees(sign);
    await user.tap('Back');
  }
  await user.expect('main section a').toHaveLength(1);
});

test('Dungeon Master: a champion, a spell, and a restart', async ({ user }) => {
  await user.tap(/^Dungeon Master/, 'Party', 'Add a champion', /^Tiggy/, 'Runes', /^On /, /^Ful /);
  await user.expect('.figures strong').toEqual(['13', '52%']);
  await user.restart();
  await user.expect('.figures strong').toEqual(['13', '52%']);
});

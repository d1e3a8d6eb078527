// What version 1 has stored, and where it shows.

import { expect, read } from './app.js';

export const BACKUP = read('web/tests/data/backup-v1.json');

export async function seesFrozenSample(app) {
  await app.visit('/match/m');
  await app.scoresAre(5, 2);
  for (const [path, text] of Object.entries({
    '/list/l': '+30',
    '/game/g': 'The declarer would take 120',
    '/skat/new': 'Linde',
    '/dm/party': 'Wisdom 61',
    '/settings': 'Binned',
  })) {
    await app.visit(path);
    await app.sees(text);
  }
  await expect(app.control('German pack')).toBeChecked();
}

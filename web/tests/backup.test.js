// A restore loses nothing, doubles nothing, and says what it did.

import { expect } from './app.js';
import { BACKUP, seesFrozenSample } from './frozen.js';
import { offer, shelfHas, test } from './phones.js';

const MARCH = Date.UTC(2026, 2, 14, 12);
const DAY = 86_400_000;

function backupOf(entries, damaged = []) {
  const whole = entries.map((entry) => ({ created: MARCH, changed: MARCH, ...entry }));
  return JSON.stringify({ format: 'kiebitz-backup', version: 1, entries: whole, damaged });
}

const match = (throws, more) => ({
  id: 'm',
  kind: 'match',
  text: `sides: A, B\nset: ${throws}\n`,
  ...more,
});
const hero = (name) => ({
  id: name,
  kind: 'hero',
  text: JSON.stringify({ name, wisdom: 50, mana: 50, levels: {} }),
});

async function restore(app, backup, ...lines) {
  await offer(app, backup);
  for (const line of lines) await app.sees(line);
}

async function exported(app) {
  await app.visit('/settings');
  return JSON.parse(await app.download('Export everything'));
}

test('a backup of version 1 restores whole, and once', async ({ app }) => {
  await restore(
    app,
    BACKUP,
    'Added: 1 match, 1 list, 1 game, 1 set of house rules, and 1 champion.',
    'In the bin, as in the backup: 1 match.',
    'Settings taken over: Pack of cards.',
  );
  const byId = ({ entries }) => entries.sort((a, b) => a.id.localeCompare(b.id));
  expect(byId(await exported(app))).toEqual(byId(JSON.parse(BACKUP)));
  await seesFrozenSample(app);
  await restore(app, BACKUP, 'Skipped as here already: 2 matches,', 'Nothing was changed.');
});

test('one restore is one step', async ({ app, page }) => {
  await restore(app, BACKUP, 'The backup is restored');
  await app.tap('Undo: Restore a backup');
  await expect(page.getByText('The backup is restored')).toBeHidden();
  await expect(app.control('French pack')).toBeChecked();
  await shelfHas(app, '/', []);
  await page.reload();
  await app.visit('/settings');
  await app.tap('Redo: Restore a backup');
  await seesFrozenSample(app);
});

test('an older backup makes no copy of a match that has gone on', async ({ app }) => {
  await restore(app, backupOf([match('5 7')]), 'Added: 1 match.');
  await app.visit('/match/m');
  await app.tap('1');
  await app.scoresAre(6, 7);
  await restore(app, backupOf([match('5 7')]), 'Kept, since play has gone on here: 1 match.');
  await shelfHas(app, '/molkky', [/^A – B/]);
  await app.tap(/^A – B/);
  await app.scoresAre(6, 7);
});

test('a newer backup brings a match up to date, also one that came as a file', async ({ app }) => {
  await app.open('date: 2026-03-14\nsides: A, B\nset: 5');
  await restore(app, backupOf([match('5 7 9')]), 'Brought up to date: 1 match.');
  await shelfHas(app, '/molkky', [/^A – B\s+Mar 14, 2026/]);
  await app.tap(/^A – B/);
  await app.scoresAre(14, 7);
});

test('of two versions of a match the newer counts, and the other is in the bin', async ({
  app,
}) => {
  const [older, newer] = [backupOf([match('5 7')]), backupOf([match('6', { changed: MARCH + 1 })])];
  await restore(app, older, 'Added: 1 match.');
  await restore(app, newer, 'Replaced by the backup’s newer version, with yours in the bin');
  await restore(app, older, 'Kept as changed since', 'Nothing was changed.');
  const { entries } = await exported(app);
  expect(entries.map(({ text, deleted }) => [text, deleted ?? false]).sort()).toEqual([
    [match('5 7').text, true],
    [match('6').text, false],
  ]);
});

test('evenings that look alike stay apart', async ({ app }) => {
  await restore(app, backupOf([match('5'), match('5', { id: 'n' })]), 'Added: 2 matches.');
  const nextDay = match('5 7', { id: 'o', created: MARCH + DAY });
  await restore(app, backupOf([nextDay]), 'Added: 1 match.');
  await shelfHas(app, '/molkky', [/^A – B/, /^A – B/, /^A – B/]);
});

test('an entry from a clock that was far out restores all the same', async ({ app }) => {
  await restore(app, backupOf([match('5', { created: 8e15 })]), 'Added: 1 match.');
  await shelfHas(app, '/molkky', [/^A – B/]);
});

test('a phone that was tried out first gets a full account', async ({ app, page }) => {
  await restore(app, backupOf([hero('Tried')]), 'Added: 1 champion.');
  await app.tap('Dark');
  const damaged = [{ id: 'x', kind: 'match', text: 42 }, null, { id: 'Tried', kind: 'plan' }];
  const backup = backupOf(
    [
      ...['Alex', 'Boris', 'Chani', 'Daroou'].map(hero),
      { id: 'setting:theme', kind: 'setting', text: 'light' },
      { id: 'setting:pack', kind: 'setting', text: 'german' },
      { id: 'y', kind: 'hero', text: '{"name' },
    ],
    damaged,
  );
  await restore(
    app,
    backup,
    'Added: 3 champions.',
    'In the bin, since the party is full: 1 champion.',
    'Settings taken over: Pack of cards.',
    'Kept as set on this device: Colours.',
    'Damaged entries, carried over as they are: 4.',
  );
  await expect(page.locator('section[role=status]')).toContainText('Daroou');
  await expect(app.control('Dark')).toBeChecked();
  await app.tap('Take the backup’s settings');
  await expect(app.control('Light')).toBeChecked();

  await page.reload();
  await restore(app, backup, 'Skipped as here already: 3 champions.');
  await app.sees('Stored entries that are damaged: 4.');
  const carried = (await exported(app)).damaged.map((it) => ('unread' in it ? it.unread : it));
  expect(carried).toEqual(expect.arrayContaining(damaged));
});

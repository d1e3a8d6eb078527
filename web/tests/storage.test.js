// Nothing is lost.

import { App, expect, read, test } from './app.js';
import { BACKUP, seesFrozenSample } from './frozen.js';

const NEW_MATCH = 'sides: A, B';

/** Writes to the database as version 1 has it, behind the app's back. */
function plant(page, entries) {
  return page.evaluate(async (entries) => {
    const opening = indexedDB.open('kiebitz', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('entries', { keyPath: 'id' });
    await new Promise((opened) => (opening.onsuccess = opened));
    const transaction = opening.result.transaction('entries', 'readwrite');
    entries.forEach((entry) => transaction.objectStore('entries').put(entry));
    await new Promise((done) => (transaction.oncomplete = done));
    opening.result.close();
  }, entries);
}

/** Lets nothing be stored until the result is called. */
async function holdUpStorage(page) {
  await page.evaluate(async () => {
    const opening = indexedDB.open('kiebitz');
    await new Promise((opened) => (opening.onsuccess = opened));
    const table = opening.result.transaction('entries', 'readwrite').objectStore('entries');
    const holdUp = () => window.isReleased || (table.count().onsuccess = holdUp);
    holdUp();
  });
  return () => page.evaluate(() => (window.isReleased = true));
}

async function anotherTab(app, prepare) {
  const page = await app.page.context().newPage();
  if (prepare) await page.addInitScript(prepare);
  await page.goto(app.page.url());
  return new App(page, app.url);
}

test('a tap is shown only once it is stored', async ({ app, page }) => {
  await app.open(NEW_MATCH);
  const release = await holdUpStorage(page);
  await app.tap('7');
  await page.waitForTimeout(300);
  expect(await page.locator('.board strong').allInnerTexts()).toEqual(['0', '0']);
  await release();
  await app.scoresAre(7, 0);
});

test('a new match is kept, and does not call back one who has left', async ({ app, page }) => {
  await app.visit('/molkky');
  await app.tap('New match');
  await app.fill({ 'Side 1': 'Anna', 'Side 2': 'Ben' });
  const release = await holdUpStorage(page);
  await app.tap('Start');
  await page.goBack();
  await expect(app.control('New match')).toBeVisible();
  await release();
  await expect(app.control(/Anna – Ben/).first()).toBeVisible();
  await expect(page).toHaveURL(/#\/molkky$/);
});

test('the app asks for persistent storage', async ({ app, page }) => {
  await page.addInitScript(
    () => (navigator.storage.persist = async () => (window.hasAsked = true)),
  );
  await app.open(NEW_MATCH);
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);
});

test('throws and their undo survive a reload and a killed tab', async ({ app, page, context }) => {
  await app.open(NEW_MATCH);
  await app.tap('7', '9');
  await app.scoresAre(7, 9);
  await page.reload();
  await app.tap('3');
  await app.scoresAre(10, 9);
  const crash = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crash;
  const again = await anotherTab(app);
  await again.tap(/^Undo: /);
  await again.scoresAre(7, 9);
});

test('an update waits for the user, and keeps the data', async ({ app, page, host }) => {
  await app.open(`${NEW_MATCH}\nset: 7`);
  await app.visit();
  await app.sees('Ready to work offline.');
  await page.reload();
  host.changed['/sw.js'] = `${read('web/dist/sw.js')}\n// a new release`;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const reload = page.waitForEvent('load');
  await app.tap('Update');
  await reload;
  await app.tap(/^A – B/);
  await app.scoresAre(7, 0);
});

test('two tabs follow each other, and one that is behind overwrites nothing', async ({ app }) => {
  await app.open(NEW_MATCH);
  const live = await anotherTab(app);
  const deaf = await anotherTab(app, () => {
    window.BroadcastChannel = class {
      postMessage() {}
      close() {}
    };
  });
  await deaf.scoresAre(0, 0);
  await app.tap('7');
  await live.scoresAre(7, 0);
  await deaf.tap('9');
  await deaf.sees('Another tab has changed this.');
  await deaf.scoresAre(7, 0);
  await live.tap('4');
  await app.scoresAre(7, 4);
});

test('full storage is said plainly, exports all, and catches up', async ({ app, page }) => {
  await app.open(NEW_MATCH);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await app.tap('7');
  await expect(page.getByRole('alert')).toContainText('The storage is full.');
  expect(await app.download('Export everything')).toContain('A:7');
  await page.evaluate(() => void window.makeRoom());
  await app.tap('Try again');
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await app.scoresAre(7, 0);
});

test('blocked storage is said plainly, and the game goes on', async ({ app, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await app.open(NEW_MATCH);
  await app.sees('does not let Kiebitz store anything');
  await app.tap('7', '9');
  expect(await app.download('Export everything')).toContain('A:7 B:9');
});

test('a damaged entry hides no other, and is kept', async ({ app, page }) => {
  await app.open(NEW_MATCH);
  const times = { created: 1, changed: 1 };
  await plant(page, [
    { id: 'a', kind: 'match', text: 42, ...times },
    { id: 'b', kind: 'hero', text: '{"name', ...times },
    { id: 'c', kind: 'list', text: '\0garbage', ...times },
    { id: 'setting:skat-hand', kind: 'setting', text: 'CJ CJ ??', ...times },
  ]);
  await app.visit();
  await page.reload();
  await app.sees('Stored entries that are damaged: 2.');
  await app.sees('A – B');
  await app.tap(/Has a fault/);
  await app.sees('Fix the line');
  await app.visit('/skat/hand');
  await app.sees('2 points');
  await app.visit('/settings');
  expect(JSON.parse(await app.download('Export everything')).damaged).toHaveLength(2);
});

test('a champion that the rules refuse is set aside once they are loaded', async ({
  app,
  page,
}) => {
  await app.visit();
  const text = JSON.stringify({ name: 'Odd', wisdom: 50, mana: 50, levels: { juggler: 1 } });
  await plant(page, [{ id: 'h', kind: 'hero', text, created: 1, changed: 1 }]);
  await page.reload();
  await app.tap('Settings');
  await app.sees('Stored entries that are damaged: 1.');
  const backup = JSON.parse(await app.download('Export everything'));
  expect(backup).toMatchObject({ entries: [], damaged: [{ id: 'h', text }] });
});

test('deleting is undone at once, or later from the bin', async ({ app, page }) => {
  await app.open('players: A, B, C\nB: null');
  await app.tap('Menu', 'Delete', 'Undo: Delete A, B, C', /^A, B, C/, 'Menu', 'Delete');
  await app.sees('Undo: Delete A, B, C');
  await page.reload();
  await app.visit('/settings');
  await app.tap('Bring back', 'Back', /^A, B, C/, 'Menu', 'Delete');
  await app.visit('/settings');
  await app.tap('Empty the bin', 'Delete for good');
  await app.sees('The bin is empty.');
});

test('a database of version 1 opens whole', async ({ app, page, host }) => {
  host.changed['/blank'] = '<link rel=icon href=icon.svg>';
  await page.goto(`${app.url}blank`);
  await plant(page, JSON.parse(BACKUP).entries);
  await seesFrozenSample(app);
});

test('names stay text', async ({ app, page }) => {
  const name = '<img src=x>, "{ $a }": #';
  await app.visit('/molkky/new');
  await app.fill({ 'Side 1': name });
  await app.tap('Start', '5', '6');
  await expect(page.locator('.board .name')).toHaveText(name);
  await expect(page.locator('img')).toHaveCount(0);
});

test('two tabs that edit one champion keep both changes', async ({ app }) => {
  await app.visit('/dm/party');
  await app.tap('Add a champion', /^Tiggy/, 'Edit Tiggy');
  const other = await anotherTab(app);
  await other.tap('Edit Tiggy');
  await other.fill({ Wisdom: '77' });
  await other.tap('Save');
  await app.sees('Wisdom 77');
  await app.fill({ 'Full mana': '60' });
  await app.tap('Save');
  await app.sees('Mana 60 · Wisdom 77');
});

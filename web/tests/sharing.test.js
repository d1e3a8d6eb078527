// Sharing, with the system's dialog played by the test.

import { expect } from './app.js';
import { saved, shelfHas, test } from './phones.js';

const LIST = 'title: Linde\ndate: 2026-03-14\nplayers: A, B, C\nB: null\n';

/** As in Chromium, every file is offered, and an xlsx is then refused. `failure` meets all others. */
function giveShareDialog({ page }, failure) {
  return page.addInitScript((failure) => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      const isAllowed = navigator.userActivation.isActive && !file.name.endsWith('.xlsx');
      const error = isAllowed ? failure : 'NotAllowedError';
      if (error) throw new DOMException('not shared', error);
      window.shared.push({ name: file.name, type: file.type, text: await file.text() });
    };
  }, failure);
}

async function shared(app, ...names) {
  await app.tap(...names);
  await expect(app.page.getByRole('dialog')).toBeHidden();
  return app.page.evaluate(() => window.shared.pop());
}

test('a shared list arrives with its title and its date', async ({ app, other }) => {
  await giveShareDialog(app);
  await app.open(LIST);
  const file = await shared(app, 'Menu', 'Share');
  expect(file).toEqual({ name: 'Linde-2026-03-14.txt', type: 'text/plain', text: LIST });
  await other.open(file.text);
  await shelfHas(other, '/skat', [/^Linde\s+Mar 14, 2026 · 1 game/]);
});

test('a share that fails says so, and saves the file', async ({ app }) => {
  await giveShareDialog(app, 'DataError');
  await app.open(LIST);
  expect(await app.download('Menu', 'Share')).toBe(LIST);
  await app.sees('Sharing did not work, so the file was saved instead: Linde-2026-03-14.txt');
});

test('backing out of a share says nothing, and saves nothing', async ({ app, page }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await giveShareDialog(app, 'AbortError');
  await app.open(LIST);
  await app.tap('Menu', 'Share');
  await app.download('Save as a file');
  expect(downloads).toHaveLength(1);
  await expect(page.getByText('Sharing did not work')).toHaveCount(0);
});

test('CSV is shared, and an xlsx that the browser refuses is saved', async ({ app }) => {
  await giveShareDialog(app);
  await app.open(LIST);
  const csv = await shared(app, 'Menu', 'Spreadsheet', 'CSV', 'Share');
  expect(csv).toMatchObject({ type: 'text/csv', text: expect.stringContaining('1,A,B,null,23') });
  const xlsx = await saved(app, 'Menu', 'Spreadsheet', 'Share');
  expect([xlsx.name, xlsx.bytes.toString('latin1', 0, 2)]).toEqual(['Linde-2026-03-14.xlsx', 'PK']);
  await app.sees('the file was saved instead');
});

test('a browser that cannot share offers to save', async ({ app, page }) => {
  await page.addInitScript(() => (navigator.canShare = undefined));
  await app.open(LIST);
  expect(await app.download('Menu', 'Save as a file')).toBe(LIST);
  await expect(app.control('Share')).toHaveCount(0);
});

// A database that is full, or that the browser takes away under a running page.

import { randomBytes } from 'node:crypto';
import { App, expect, test } from './app.js';

test.use({ serviceWorkers: 'block' });

test('storage that is really full loses nothing, and catches up', async ({ app, page }) => {
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(app.url);
  const allow = (quotaSize) =>
    session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  await allow(100_000);
  await app.open('sides: Small, Match');
  await app.tap('4');
  await app.scoresAre(4, 0);
  const small = page.url();

  // The browser packs what it stores, and noise stays large.
  const noise = Array.from({ length: 3000 }, () => `# ${randomBytes(60).toString('hex')}\n`);
  await app.open(`${noise.join('')}sides: A, B\n`);
  await expect(page.getByRole('alert')).toContainText('The storage is full.');
  await app.tap('7', '9', /^Undo/);
  await app.scoresAre(7, 0);
  expect(await app.download('Export everything')).toContain('A:7');

  await allow(100_000_000);
  await app.tap('Try again');
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await app.scoresAre(7, 0);
  await app.tap(/^Redo/);
  await app.scoresAre(7, 9);
  await page.goto(small);
  await app.scoresAre(4, 0);
});

/** Safari's two ways: the connection is closed without an event, or each request on it fails. */
const LOSSES = {
  closed: () => window.connections.forEach((connection) => connection.close()),
  failing: () =>
    window.connections.forEach((connection) => {
      connection.transaction = () => {
        throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
      };
    }),
};

function keepConnections() {
  const { open } = IDBFactory.prototype;
  window.connections = [];
  IDBFactory.prototype.open = function (...args) {
    const opening = open.apply(this, args);
    opening.addEventListener('success', () => window.connections.push(opening.result));
    return opening;
  };
}

for (const [name, lose] of Object.entries(LOSSES)) {
  test(`a ${name} connection is opened again, to write and to read`, async ({ app, page }) => {
    await page.addInitScript(keepConnections);
    await app.open('sides: A, B');
    await page.evaluate(lose);
    await app.tap('7');
    await app.scoresAre(7, 0);
    await expect(page.getByRole('alert')).toBeHidden();

    await page.evaluate(lose);
    const other = new App(await page.context().newPage(), app.url);
    await other.page.goto(page.url());
    await other.tap('9');
    await app.scoresAre(7, 9);
    await app.visit();
    await expect(page.getByText('damaged')).toBeHidden();
  });
}

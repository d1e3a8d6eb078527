// Files that go from one phone to another.

import { readFileSync } from 'node:fs';
import { App, expect, test as base } from './app.js';

export const test = base.extend({
  /** A second phone, with storage of its own. */
  other: async ({ browser, host, viewport, locale }, use) => {
    const context = await browser.newContext({ viewport, locale, serviceWorkers: 'block' });
    const faults = [];
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
    await use(new App(await context.newPage(), host.url));
    await context.close();
    expect(faults).toEqual([]);
  },
});

/** The name and the bytes of the file that these taps save. */
export async function saved(app, ...names) {
  const download = app.page.waitForEvent('download');
  await app.tap(...names);
  const file = await download;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Opens a file from the settings, whatever comes of it. */
export async function offer(app, content, name) {
  await app.visit('/settings');
  await app.chooseFile(content, name);
}

export async function shelfHas(app, path, rows) {
  await app.visit(path);
  await expect(app.page.locator('main section a')).toHaveText(rows, { useInnerText: true });
}

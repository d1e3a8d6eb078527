// The app loads in parts, and keeps all of them.

import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { App, expect, fromRoot, read, test } from './app.js';
import { tour } from './tour/index.js';

const ASSETS = readdirSync(fromRoot('web/dist/assets')).map((name) => `/assets/${name}`);

/** The path of the one built file whose name starts and ends so. */
function asset(start, end) {
  const found = ASSETS.filter((it) => it.startsWith(`/assets/${start}-`) && it.endsWith(end));
  expect(found).toHaveLength(1);
  return found[0];
}

/** Holds all that the host has sent so far to a budget, each file with gzip. */
async function fitsBudget({ page, host }, kilobytes) {
  await page.waitForLoadState('networkidle');
  const sizes = host.sent.map((path) => gzipSync(readFileSync(fromRoot(`web/dist${path}`))).length);
  const sent = Math.ceil(sizes.reduce((sum, size) => sum + size) / 1000);
  console.log(`${test.info().title}: ${sent} KB in ${sizes.length} files`);
  expect(sent).toBeLessThanOrEqual(kilobytes);
}

test.describe('before the service worker has anything', () => {
  test.use({ serviceWorkers: 'block' });

  test.describe('in the wordier language', () => {
    test.use({ locale: 'de' });

    test('budget: the first page', async ({ app }) => {
      await app.visit();
      await fitsBudget(app, 150);
    });

    test('budget: a match', async ({ app }) => {
      await app.visit();
      await app.tap(/^Mölkky/, 'Neue Partie', 'Los', '7');
      await app.scoresAre(7, 0);
      await fitsBudget(app, 700);
    });

    test('budget: a list', async ({ app, page }) => {
      await app.visit();
      await app.tap(/^Skat/, 'Neue Liste');
      for (const [seat, name] of ['A', 'B', 'C'].entries()) {
        await page.getByRole('textbox').nth(seat).fill(name);
      }
      await app.tap('Los');
      await app.tap(page.locator('.declarer').first(), 'Null', /^Gewonnen/);
      await app.sees('+23');
      await fitsBudget(app, 700);
    });
  });

  test('the first page does not wait for the rules, nor move when they come', async ({
    app,
    page,
    host,
  }) => {
    const sides = ['Robin', 'Wren'].map((name) => `${name} and all the friends of ${name}`);
    await app.open(`sides: ${sides.join(', ')}`);
    await app.visit();
    const letThrough = host.hold(asset('quick_bg', '.wasm'));
    await page.reload();
    await expect(app.control(/^Mölkky.*…$/)).toBeVisible();
    const places = () =>
      page.locator('main > *, main a').evaluateAll((all) => all.map((it) => it.offsetTop));
    const before = await places();
    letThrough();
    await app.sees(sides.join(' – '));
    expect(await places()).toEqual(before);
  });

  for (const [part, start, end] of [
    ['the first script', 'index', '.js'],
    ['the first style', 'index', '.css'],
    ['the first words', 'en', '.js'],
  ]) {
    test(`failing to load ${part} gives a message and a retry`, async ({ app, page }) => {
      const mend = app.lose(asset(start, end));
      await page.goto(`${app.url}#/`);
      await app.sees('Kiebitz has not started.');
      mend();
      await app.tap(/^Try again/);
      await app.sees('Counts, referees and coaches.');
      await expect(page.getByText('Kiebitz has not started.')).toHaveCount(0);
    });
  }

  for (const [part, start, end] of [
    ['a page', 'RunePad', '.js'],
    ['the style of a page', 'RunePad', '.css'],
    ['the rules', 'quick_bg', '.wasm'],
  ]) {
    test(`failing to load ${part} gives a message and a retry`, async ({ app }) => {
      const mend = app.lose(asset(start, end));
      await app.visit();
      await app.tap(/^Dungeon Master/);
      await app.sees('A part of Kiebitz could not be loaded.');
      mend();
      await app.tap('Try again');
      await expect(app.control(/^Um /)).toBeVisible();
    });
  }

  for (const [part, start, end] of [
    ['the worker', 'worker', '.js'],
    ['the coach', 'slow_bg', '.wasm'],
  ]) {
    test(`failing to load ${part} gives a message and a retry`, async ({ app }) => {
      const mend = app.lose(asset(start, end));
      await app.open('sides: A, B');
      await app.tap('Coach');
      await app.sees('The calculation has failed');
      mend();
      await app.tap('Try again');
      await app.sees('Covered pins');
    });
  }

  test('failing to load the part for files gives a message and a retry', async ({ app }) => {
    const mend = app.lose(asset('files_bg', '.wasm'));
    await app.visit('/settings');
    await app.chooseFile('sides: A, B');
    await app.sees('The file could not be opened.');
    mend();
    await app.chooseFile('sides: A, B');
    await app.scoresAre(0, 0);
  });

  test('failing to load a language gives a message and a retry', async ({ app }) => {
    const mend = app.lose(asset('de', '.js'));
    await app.visit('/settings');
    await app.tap('Deutsch');
    await app.sees('A part of Kiebitz could not be loaded.');
    await app.tap('Try again');
    await app.sees('Kiebitz ist nicht gestartet.');
    mend();
    await app.tap(/^Try again/);
    await app.sees('Einstellungen');
  });
});

test.describe('on the first visit', () => {
  const INCOMPLETE = 'Not all of Kiebitz has arrived';

  for (const [part, path] of [
    ['a part', () => asset('slow_bg', '.wasm')],
    ['the service worker', () => '/sw.js'],
  ]) {
    test(`failing to keep ${part} gives a message and a retry`, async ({ app, page }) => {
      await page.clock.install();
      const mend = app.lose(path());
      await app.visit();
      await app.sees(INCOMPLETE);
      await page.clock.pauseAt(Date.now() + 1000);
      mend();
      await app.control('Try again').dispatchEvent('click');
      await app.sees('Ready to work offline.');
    });
  }

  test('a part that has failed is fetched again unasked', async ({ app }) => {
    const mend = app.lose(asset('slow_bg', '.wasm'));
    await app.visit();
    await app.sees(INCOMPLETE);
    mend();
    await app.sees('Ready to work offline.');
  });

  test('a part that never comes gives a message', async ({ app, page, host }) => {
    await page.clock.install();
    const letThrough = host.hold(asset('slow_bg', '.wasm'));
    await app.visit();
    await app.sees('Getting ready');
    await page.clock.fastForward('01:00');
    await app.sees(INCOMPLETE);
    letThrough();
    await app.sees('Ready to work offline.');
  });
});

test('the WebAssembly needs nothing that the oldest browsers lack', () => {
  const SUPPORTED = `bulk-memory bulk-memory-opt call-indirect-overlong multivalue mutable-globals
    nontrapping-fptoint reference-types sign-ext simd128`.split(/\s+/);
  for (const part of ['quick', 'slow', 'files']) {
    const bytes = readFileSync(fromRoot(`web/dist${asset(`${part}_bg`, '.wasm')}`));
    const module = new WebAssembly.Module(bytes);
    const [section] = WebAssembly.Module.customSections(module, 'target_features');
    const features = new TextDecoder().decode(section).match(/[a-z][\w-]+/g);
    expect(SUPPORTED, part).toEqual(expect.arrayContaining(features));
  }
});

test('budget: everything', async ({ app, host }) => {
  await app.visit();
  await app.sees('Ready to work offline.');
  expect(host.sent).toEqual(expect.arrayContaining(ASSETS));
  await fitsBudget(app, 3000);
});

test('every part works offline after one visit to the first page', async ({ app, page }) => {
  test.slow();
  await app.goOffline();
  await app.visit('/settings');
  await app.tap('Deutsch');
  await tour(app, 'de', async (screen) => {
    await expect(page.getByText(/nicht geladen|gescheitert/), screen).toHaveCount(0);
  });
});

test('a tab keeps its parts while another takes a new release', async ({ app, page, host }) => {
  const old = asset('Party', '.js');
  const isKept = (tab) => tab.evaluate(async (url) => Boolean(await caches.match(url)), `.${old}`);

  /** Publishes a release in which that part has another name, and takes it. */
  async function takeRelease(tab, name) {
    host.changed[`/assets/${name}.js`] = read(`web/dist${old}`);
    host.changed['/sw.js'] = read('web/dist/sw.js').replace(old.slice(1), `assets/${name}.js`);
    await tab.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await Promise.all([tab.waitForEvent('load'), new App(tab, app.url).tap('Update')]);
  }

  await app.visit();
  await app.sees('Ready to work offline.');
  await page.reload();
  await app.visit('/molkky/new');
  await app.fill({ 'Side 1': 'Half a form' });
  const other = await page.context().newPage();
  await other.goto(app.url);
  host.missing.add(old);
  await takeRelease(other, 'second');
  await expect(page.getByLabel('Side 1', { exact: true })).toHaveValue('Half a form');
  await app.visit('/dm/party');
  await app.sees('Add a champion');
  await app.visit();
  await Promise.all([page.waitForEvent('load'), app.tap('Update')]);
  await expect(app.control('Update')).toHaveCount(0);

  expect(await isKept(other)).toBe(true);
  await page.close();
  await takeRelease(other, 'third');
  await expect.poll(() => isKept(other)).toBe(false);
});

import axe from 'axe-core';
import { expect, read, test } from './app.js';
import { tour } from './screens.js';

/** What is too small to tap, and whether the page is wider than the screen. */
function misfits() {
  const scope = document.querySelector('dialog') ?? document;
  const controls = [...scope.querySelectorAll('a, button, input, select, summary, textarea')];
  const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < 43.5;
  const small = controls.filter(
    (it) => it.checkVisibility() && isSmall(it.getBoundingClientRect()),
  );
  const { scrollWidth, clientWidth } = document.documentElement;
  return [...small.map((it) => it.outerHTML), ...(scrollWidth > clientWidth ? ['too wide'] : [])];
}

for (const look of [
  { locale: 'en', colorScheme: 'light' },
  { locale: 'de', colorScheme: 'dark', viewport: { width: 320, height: 640 } },
]) {
  test.describe(`${look.locale}, ${look.colorScheme}`, () => {
    test.use(look);
    test('every screen passes axe, fits, and has targets of 44 px', async ({ app, page }) => {
      test.slow();
      await app.visit();
      await page.evaluate(axe.source);
      await tour(app, look.locale, async (screen) => {
        const { violations } = await page.evaluate(() => window.axe.run());
        const found = violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id} ${it.html}`));
        expect.soft([...found, ...(await page.evaluate(misfits))], screen).toEqual([]);
      });
    });
  });
}

test('Back closes a dialog, then leaves the page, and skips a form that was sent', async ({
  app,
  page,
}) => {
  await app.visit();
  await app.tap(/^Mölkky/, 'New match', 'Start', 'Fault');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await app.tap('Fault', /^Absent/);
  await page.waitForFunction(() => history.state === null);
  await page.goBack();
  await expect(page).toHaveURL(/#\/molkky$/);
  await app.tap('Statistics', 'Back');
  await expect.poll(() => page.evaluate(() => window.navigation.currentEntry.index)).toBe(0);
});

test('a match can be scored by keyboard', async ({ app, page }) => {
  await app.open('sides: A, B');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  for (const key of ['Tab', 'Tab', 'Enter', 'Tab', 'Space']) await page.keyboard.press(key);
  await app.scoresAre(1, 2);
  await app.control('Fault').press('Enter');
  await page.keyboard.press('Escape');
  await expect(app.control('Fault')).toBeFocused();
});

test('the app says so when it cannot work offline', async ({ app, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await app.visit();
  await app.sees('cannot work offline here');
});

const ids = (file) => read(`web/src/words/${file}.ftl`).match(/^[\w-]+(?= =)/gm);

test('both languages have the same messages', () => {
  expect(ids('de').filter((id) => !id.startsWith('spell-'))).toEqual(ids('en'));
});

test('every cause that the app can meet has German words', () => {
  // The app reads no spreadsheet, no run of throws, and no name of a spell, skill or rune.
  const OUT_OF_REACH = `missing-headings column-twice bad-cell missing-declarer score-differs
    players-guessed no-outcome-column header-passed-over sides-in-rows column-passed-over
    total-differs format-guessed unknown-throw too-many-points unknown-mask unknown-pin-state
    wrong-row-length flat-row mixed-list no-throws throw-after-fifty wrong-view-fields unknown-spell
    ambiguous-spell spell-of-another-game unknown-champion unknown-skill unknown-title unknown-kind
    depth-out-of-range depths-unknown unknown-rune power-comes-first wrong-row missing-rune
    too-many-runes rune-after-unused-row sum-differs entries-or-totals neither-entries-nor-totals
    several-changes missing-entry missing-count totals-of-no-table error-value date-for-number
    formula-without-result unknown-column unknown-role row-passed-over rounds-guessed missing-points
    thrower-not-due`.split(/\s+/);
  const types = read('web/src/engine/generated/types.ts').split('export type ');
  const causes = types.filter((type) => /^(\w+Cause|IllegalMove) =/.test(type));
  const codes = causes.join().match(/(?<="code": ")[\w-]+/g);
  const worded = ids('de-causes').map((id) => id.replace('cause-', ''));
  expect([...worded, ...OUT_OF_REACH].sort()).toEqual([...new Set(codes)].sort());
});

import axe from 'axe-core';
import { expect, test } from './app.js';
import { tour, WALKS } from './tour/index.js';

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
    for (const walk of WALKS) {
      test(`${walk.name}: every screen passes axe, fits, and has targets of 44 px`, async ({
        app,
        page,
      }) => {
        await app.visit();
        await page.evaluate(axe.source);
        const check = async (screen) => {
          const { violations } = await page.evaluate(() => window.axe.run());
          const found = violations.flatMap(({ id, nodes }) =>
            nodes.map((it) => `${id} ${it.html}`),
          );
          expect.soft([...found, ...(await page.evaluate(misfits))], screen).toEqual([]);
        };
        await tour(app, look.locale, check, [walk]);
      });
    }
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

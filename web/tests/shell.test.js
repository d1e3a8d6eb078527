import axe from 'axe-core';
import { expect, read, test } from './app.js';
import { misfits } from './misfits.js';
import { tour, WALKS } from './tour/index.js';

const NIGHT = { locale: 'de', colorScheme: 'dark' };
const LOOKS = {
  'light phone': { locale: 'en', colorScheme: 'light' },
  'dark small phone': { ...NIGHT, viewport: { width: 320, height: 640 } },
  'dark laptop': { ...NIGHT, viewport: { width: 1280, height: 800 } },
};

for (const [name, look] of Object.entries(LOOKS)) {
  test.describe(name, () => {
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

test('the layout check finds each kind of misfit', async ({ app, page }) => {
  await app.visit();
  await page.locator('main').evaluate((main) => {
    main.innerHTML = `<p style="width: 3rem">Spoilerschutz</p>
      <p style="width: 4rem">Spoiler&shy;schutz, so-so</p>
      <p style="width: 3rem; overflow: hidden; white-space: nowrap">An Annabelle</p>
      <p style="width: 4rem; height: 1lh; overflow: hidden">Anna Bernd</p>
      <button style="width: 3rem">Nachbetrachtung</button>
      <select style="width: 6rem"><option>Aus</option><option>Halle der Helden</option></select>
      <input style="width: 6rem" placeholder="Nach Name suchen" />
      <table class="even"><thead><tr><th>Satz</th></tr></thead><tr><td>1</td></tr></table>`;
  });
  expect(await page.evaluate(misfits)).toEqual([
    'broken: Spoilerschutz in <p> Spoilerschutz',
    'cut off: Annabelle in <p> An Annabelle',
    'cut off: Bernd in <p> Anna Bernd',
    'cut off: Nachbetrachtung in <button> Nachbetrachtung',
    'cut off in a field: Halle der Helden',
    'cut off in a field: Nach Name suchen',
    'not above its rows: Satz',
  ]);
});

test('the first title has the focus, and no box around it', async ({ app, page }) => {
  await app.visit();
  const title = page.getByRole('heading', { level: 1 });
  await expect(title).toBeFocused();
  await expect(title).toHaveCSS('outline-style', 'none');
});

test('the first page leads to each main job in two taps', async ({ app, page }) => {
  const jobs = {
    '/molkky/new': ['molkky', 'New match'],
    '/molkky/statistics': ['molkky', 'Statistics'],
    '/skat/new': ['skat', 'New list'],
    '/skat/play': ['skat', 'Play'],
    '/skat/hand': ['skat', 'Hand'],
    '/skat/hint': ['skat', 'Hint'],
    '/skat/reviews': ['skat', 'Review'],
    '/dm': ['dm', 'Runes'],
    '/dm/spellbook': ['dm', 'Spells'],
    '/dm/training': ['dm', 'Training'],
    '/desk/skat': ['desk', 'New Skat tournament'],
    '/desk/molkky': ['desk', 'New Mölkky tournament'],
    '/desk/season': ['desk', 'Season'],
  };
  for (const [path, [game, job]] of Object.entries(jobs)) {
    await app.visit();
    await app.tap(page.locator(`.game.${game}`), job);
    await expect(page).toHaveURL(`${app.url}#${path}`);
  }
});

test('the first page goes on with what was open, the latest first', async ({ app, page }) => {
  await app.open(read('docs/samples/summer.txt'));
  await app.open(read('docs/samples/evening.txt'));
  await app.open(read('docs/samples/final.txt'));
  await app.visit();
  await page.reload();
  const titles = page.locator('section.panel strong');
  await expect(titles).toHaveText(['Park final', 'Friday at the Linde', 'Summer day']);
  await app.tap(titles.first());
  await app.scoresAre(38, 36);
});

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

test.describe('two quick taps', () => {
  /** Both go to the screen, whatever is there, before the first has had its effect. */
  async function tapTwice(page, first, second = first) {
    const { mouse } = page;
    await mouse.move(first.x, first.y);
    const taps = [first, second].map(({ x, y }) => [mouse.move(x, y), mouse.down(), mouse.up()]);
    await Promise.all(taps.flat());
  }

  test('on keys next to each other are two throws', async ({ app, page }) => {
    await app.open('sides: A, B');
    const { x, y, width } = await app.control('6').boundingBox();
    await tapTwice(page, { x: x + width - 3, y: y + 20 }, { x: x + width + 12, y: y + 20 });
    await app.scoresAre(6, 7);
  });

  test('with a switch between them are two throws', async ({ app, page }) => {
    await app.open('sides: A, B');
    const seven = await app.control('7').elementHandle();
    const coach = await page.getByRole('switch', { name: 'Coach' }).elementHandle();
    await page.evaluate(
      (controls) => {
        for (const it of controls)
          it.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
      },
      [seven, coach, seven],
    );
    await app.scoresAre(7, 7);
  });

  test('on Undo take back two throws', async ({ app }) => {
    await app.open('sides: A, B');
    await app.tap('1', '2', '3');
    await app.scoresAre(4, 2);
    await app.control(/^Undo/).dblclick();
    await app.scoresAre(1, 0);
  });

  test('do not press what the first has brought up', async ({ app, page }) => {
    await app.visit('/dm/party');
    await app.control('Add a champion').dblclick();
    await app.tap(/^Tiggy/);
    await expect(page.locator('main .panel strong')).toHaveText(['Tiggy']);
  });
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

test('a wake lock that takes a gesture is got by the next tap, and once', async ({ app, page }) => {
  await page.addInitScript(() => {
    let isTapped = false;
    addEventListener('click', () => (isTapped = true), { capture: true });
    window.locks = [];
    navigator.wakeLock.request = async () => {
      if (!isTapped) throw new DOMException('No gesture', 'NotAllowedError');
      const lock = { released: false, release: () => (lock.released = true) };
      window.locks.push(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => window.locks.filter((it) => !it.released).length);
  await app.visit('/dm');
  await app.tap(/^Um /, /^Oh /);
  await expect.poll(held).toBe(1);
  await page.evaluate(() => window.locks[0].release());
  await app.tap(/^Kath /);
  await expect.poll(held).toBe(1);
  await app.tap('Back');
  await expect.poll(held).toBe(0);
});

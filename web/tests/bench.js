// `npm run bench` prints the figures of docs/performance.md.

import { execFileSync } from 'node:child_process';
import { expect, fromRoot, read, test } from './app.js';

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The time from each click to the end of the frame that shows a change in `selector`. */
async function tapTimes(app, selector, taps) {
  const { page } = app;
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate((selector) => {
    let tapped;
    window.times = [];
    addEventListener('click', (event) => (tapped = event.timeStamp), { capture: true });
    new MutationObserver(() => {
      const start = tapped;
      tapped = undefined;
      if (start)
        requestAnimationFrame(() => setTimeout(() => window.times.push(performance.now() - start)));
    }).observe(document.querySelector(selector), {
      subtree: true,
      childList: true,
      characterData: true,
    });
  }, selector);
  for (const names of taps) {
    await app.tap(...names);
    await page.waitForTimeout(350);
  }
  const times = await page.evaluate(() => window.times);
  expect(times.length).toBeGreaterThanOrEqual(taps.length);
  const [middle, worst] = [median(times), Math.max(...times)].map(Math.round);
  console.log(`${test.info().title}: median ${middle} ms, worst ${worst} ms of ${times.length}`);
}

test('for comparison, a page with one button that stores nothing', async ({ app, page, host }) => {
  host.changed['/bare'] = `<link rel=icon href=icon.svg><p>0</p>
    <button onclick="document.querySelector('p').textContent++">Tap</button>`;
  await page.goto(`${app.url}bare`);
  await tapTimes(app, 'p', Array(20).fill(['Tap']));
});

test('a throw in the second set, with the coach', async ({ app }) => {
  await app.open('sides: A, B\nformat: first to 2\nset: 4 6 12 x 11 2 10 12 x 8 9 x 4');
  await app.tap('Coach');
  await app.sees('Covered pins');
  await tapTimes(
    app,
    '.board',
    Array.from({ length: 20 }, (_, at) => [String((at % 5) + 1)]),
  );
});

test('a game after 48 on the list', async ({ app }) => {
  await app.open(
    `players: A, B, C\nstake: 1 cent\n${'A: hearts with 2\nB: null lost\n'.repeat(24)}`,
  );
  await tapTimes(app, 'tbody', Array(12).fill([/^A \w+hand$/, 'Null', 'Won +23']));
});

test('a rune', async ({ app }) => {
  await app.visit('/dm');
  await tapTimes(
    app,
    '.keys',
    Array(5)
      .fill([[/^Um /], [/^Ful /], [/^Ir /], [/^Ku /]])
      .flat(),
  );
});

test('the solver against the command on one thread', async ({ app, page }) => {
  test.setTimeout(900_000);
  execFileSync('cargo', ['build', '--quiet', '--release'], { cwd: fromRoot('') });
  const hand = 'CJ SJ HA HT HK H9 SA S7 D8 C9';
  const backup = JSON.parse(read('web/tests/data/backup-v1.json'));
  backup.entries = [{ ...backup.entries.at(-1), id: 'setting:skat-hand', text: hand }];
  await app.visit('/settings');
  await app.chooseFile(JSON.stringify(backup));
  await app.sees('Entries added');
  const [native, web] = [[], []];
  for (let round = 0; round < 5; round++) {
    const start = performance.now();
    execFileSync(fromRoot('target/release/kiebitz'), [
      'skat',
      'advise',
      hand,
      '--seat',
      'fore',
      '--threads',
      '1',
    ]);
    native.push(performance.now() - start);
    await app.visit('/');
    await app.visit('/skat/hand');
    await app.control('What can I bid?').waitFor();
    web.push(
      await page.evaluate(async () => {
        const start = performance.now();
        document.querySelector('.panel button.primary').click();
        while (!document.querySelector('.panel table'))
          await new Promise((go) => setTimeout(go, 20));
        return performance.now() - start;
      }),
    );
  }
  const [ours, theirs] = [Math.min(...web), Math.min(...native)].map(Math.round);
  console.log(
    `advice: ${ours} ms against ${theirs} ms, ${(ours / theirs).toFixed(2)} times as long`,
  );
});

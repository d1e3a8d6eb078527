// Random taps, corrections, undos and restarts. After each, the screen says what the command says of
// the stored text.

import { expect, kiebitz, test } from './app.js';
import { controlsIn, Monkey } from './monkey.js';

const STEPS = 70;
/** `SEEDS=50 npm test random` searches further. */
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 2) }, (_, at) => at + 1);

/** Nothing if the command refuses the text. */
function answer(args, text) {
  try {
    return JSON.parse(kiebitz([...args, '--json', '-'], text));
  } catch (error) {
    expect(error.stderr).toMatch(/^error/m);
    return undefined;
  }
}

const figure = (value) => String(value).replace('-', '−');

const GAMES = {
  'a match': {
    text: 'sides: A, Red (Ben, Cleo), D\nformat: first to 3\ntarget: 20\nfall-back: 10\n',
    entries: (page) => page.getByRole('button', { name: /^(\d+|0 · Miss)$/, disabled: false }),
    corrections: (page) => controlsIn(page.locator('main details')),
    summary: '.board',
    async check(page, text) {
      const match = answer(['molkky', 'match'], text);
      await expect(page.getByRole('alert')).toHaveCount(match ? 0 : 1);
      if (!match) return;
      const ending = match.winner ? `${match.winner} wins` : 'Drawn';
      await expect(page.locator('.board .name')).toHaveText(
        match.next_thrower ?? match.next ?? ending,
      );
      const set = match.sets.at(-1);
      if (!set || set.finished) return;
      for (const [side, { name }] of match.sides.entries()) {
        const row = page.locator('.board li', { has: page.getByText(name, { exact: true }) });
        await expect(row.locator('strong')).toHaveText(String(set.sides[side].score));
      }
    },
  },
  'a list': {
    text: 'players: A, B, C, D\nbock: on, schneider\nramsch: after bock\nstake: 1 cent\n',
    entries: (page) => page.getByRole('button', { name: /\whand$|^Passed/, disabled: false }),
    corrections: (page) => controlsIn(page.locator('main')),
    summary: '.totals',
    async check(page, text) {
      const players = answer(['skat', 'list'], text)?.players ?? [];
      const rows = players
        .toSorted((a, b) => a.place - b.place)
        .flatMap(({ place, name, score, points, won, lost }) => [
          `${place}. ${name}`,
          figure(score),
          figure(points),
          `${won}/${lost}`,
        ]);
      const standings = page.locator('section', {
        has: page.getByRole('heading', { name: 'Standings' }),
      });
      await expect(standings.locator('tbody :is(th, td)')).toHaveText(rows);
    },
  },
};

for (const [name, game] of Object.entries(GAMES)) {
  for (const seed of SEEDS) {
    test(`${name} stays true through random steps, seed ${seed}`, async ({ app, page }) => {
      test.slow();
      await app.open(game.text);
      const first = await app.stored();
      const monkey = new Monkey(app, seed, first);
      const summary = () => page.locator(game.summary).allTextContents();
      const restart = async () => {
        const shown = await summary();
        await page.reload();
        await page.locator('.undo-bar').waitFor();
        await expect.poll(summary).toEqual(shown);
      };
      const steps = [
        ...Array(8).fill(() => monkey.press(game.entries(page))),
        ...Array(6).fill(() => monkey.press(game.corrections(page))),
        ...Array(2).fill(() => monkey.take('undo')),
        async () => (await monkey.take('undo')) && monkey.take('redo'),
        () => monkey.take('redo'),
        restart,
      ];
      for (let step = 0; step < STEPS; step++) {
        const { text } = monkey;
        await steps[monkey.below(steps.length)]();
        if (monkey.text !== text) await test.step(monkey.text, () => game.check(page, monkey.text));
      }
      expect(monkey.changes.tap).toBeGreaterThan(STEPS / 5);

      while (await monkey.take('redo'));
      const last = monkey.text;
      while (await monkey.take('undo'));
      expect(monkey.text).toBe(first);
      await game.check(page, first);
      await restart();
      while (await monkey.take('redo'));
      expect(monkey.text).toBe(last);
      await game.check(page, last);
    });
  }
}

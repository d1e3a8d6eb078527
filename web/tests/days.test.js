// Whole days, offline, between a desk and a player's phone that see each other's codes.

import { expect, kiebitz } from './app.js';
import { codeOn, test } from './camera.js';
import { rowsOf, saveResult, tapFigures, tile } from './organiser.js';

test.setTimeout(240_000);

async function goOffline(desk, player) {
  await player.visit();
  await player.sees('Ready to work offline.');
  await desk.goOffline();
  await player.page.context().setOffline(true);
  await player.page.reload();
}

async function handOut(desk, place, player) {
  await desk.tap(place, 'QR code');
  player.face(await codeOn(desk));
  await desk.tap('Close');
  await player.visit();
  await player.tap('Scan a code');
  await expect(player.page).toHaveURL(/#\/(list|match)\//);
}

async function handIn(player, desk) {
  await player.tap('Menu', 'Show as a QR code');
  desk.face(await codeOn(player));
  await player.tap('Close');
  await desk.tap('Scan a result');
}

async function byCommand(game, desk) {
  return JSON.parse(kiebitz([game, 'tournament', '--json', '-'], await desk.stored()));
}

test('a day of Skat', async ({ desk, player }) => {
  await goOffline(desk, player);
  await desk.tap(/^Tournament/, 'New Skat tournament');
  await desk.top
    .locator('textarea')
    .fill('1. Anna (Pik)\n2. Ben (Herz)\nCleo\nDirk\nEva\nJörg\n<b>Gus');
  await desk.sees('1 table of 3, with 36 games a series');
  await desk.tap('Start', 'Draw series 1');

  const seats = tile(desk, 'Table 2').locator('.row:not(:first-child)');
  await expect(seats).toHaveCount(3);
  const seated = await seats.allInnerTexts();
  await handOut(desk, tile(desk, 'Table 2'), player);
  await expect(player.page.getByRole('heading', { level: 1 })).toHaveText('Series 1 · Table 2');
  await player.tap(player.page.locator('.declarer').first(), 'Null', /^Won/);
  await expect.poll(() => player.stored()).toMatch(/: null/i);
  await player.page.reload();
  await handIn(player, desk);
  await desk.sees('The table plays 36 games, and this list has 1.');
  expect((await rowsOf(desk, 'Handed in')).map(([name]) => name)).toEqual(seated);
  await desk.tap('Accept');
  await desk.sees('1 of 2 tables still out');

  const entered = await desk.stored();
  await desk.tap('Scan a result');
  await desk.sees('This result is entered already.');
  await desk.tap('Close');
  await player.tap(player.page.locator('.declarer').first(), 'Null', /^Lost/);
  await handIn(player, desk);
  await desk.sees('Another result is entered for this.');
  expect(await desk.stored()).toBe(entered);
  await desk.tap('Replace what is entered');

  await desk.tap(tile(desk, 'Table 1'));
  await tapFigures(desk, '480,10,1, 460,12,2, 380,42,1, -20,5,4');
  await desk.tap('Save');
  await desk.sees('it plays only 48');
  await desk.top.locator('input').nth(9).click();
  await tapFigures(desk, '12');
  await expect(desk.top.locator('input').nth(3)).toHaveAttribute('placeholder', '1140');
  await saveResult(desk);
  await desk.page.reload();
  await desk.tap('Draw series 2');
  await expect(desk.control('Series 2')).toBeChecked();
  for (const [table, totals] of [
    ['Table 1', ',,,900,800,700,600'],
    ['Table 2', ',,,1000,50,-5'],
  ]) {
    await desk.tap(tile(desk, table));
    await tapFigures(desk, totals);
    await saveResult(desk);
  }

  await desk.tap('Series 1', tile(desk, 'Table 1'));
  await tapFigures(desk, '-2000');
  await saveResult(desk);
  await desk.sees('series 2 would have other tables for');
  await desk.tap('Standings');
  await desk.page.reload();
  await desk.sees('Standings');
  const { players, finished } = await byCommand('skat', desk);
  const shown = (await rowsOf(desk, 'Standings')).map((row) => [row[0], row[1], row.at(-1)]);
  expect(shown).toEqual(
    players.map((it) => [`${it.place}`, it.name, `${it.total}`.replace('-', '−')]),
  );
  expect([finished, players.length]).toEqual([true, 7]);
});

test('a day of Mölkky', async ({ desk, player }) => {
  await goOffline(desk, player);
  await desk.tap(/^Tournament/, 'New Mölkky tournament');
  await desk.top.locator('textarea').fill('Ants (P, Q)\nBees\nCrows\nDeer');
  await desk.fill({ Lanes: '2', 'Pools (0 for a knockout alone)': '2', 'Of each pool go on': '2' });
  await desk.choose('Pool matches', 'One set');
  await desk.sees('A knockout of 4. Matches: 4, slots: 2');
  await desk.tap('Start', 'Draw the pools');

  await handOut(desk, tile(desk, 'Ants'), player);
  await player.tap('12', '3', '12', '3', '12', '3');
  await handIn(player, desk);
  await desk.sees('The match is not finished.');
  await desk.tap('Close');
  await player.tap('12', '3', '2');
  await handIn(player, desk);
  await desk.sees('Handed in');
  expect(await rowsOf(desk, 'Handed in')).toEqual([
    ['Ants', '50'],
    ['Deer', '12'],
  ]);
  await desk.tap('Accept');

  const enter = async (side, scores) => {
    await desk.tap(tile(desk, side));
    await tapFigures(desk, scores);
    await saveResult(desk);
  };
  await enter('Bees', '31 [50]');
  await desk.tap('Draw the knockout');
  await expect.poll(() => desk.stored()).toContain('\nknockout: ');
  await desk.page.reload();
  await enter('Ants', '[50] 40 38 [50] [50] 7');
  await desk.tap(tile(desk, 'Crows'), 'Not played', 'Walkover for Crows');
  await enter('Bees', '[50] 0 [50] 0');
  await enter('Ants', '[50] 20 [50] 21');
  await desk.sees('First place: Ants');

  await desk.tap('Played', tile(desk, /Ants[^]*Bees/));
  await tapFigures(desk, '20 [50] 20 [50]');
  for (const cell of [4, 5]) await desk.top.locator('input').nth(cell).fill('');
  await desk.tap('Save');
  await desk.sees('The result of Ants – Crows is taken out.');
  await desk.tap('Change all of this', 'Due now');
  await enter('Ants', '[50] 0 [50] 0');
  await enter('Bees', '[50] 20 [50] 21');

  await desk.tap('Standings');
  await desk.sees('Final places');
  const { places } = await byCommand('molkky', desk);
  expect(await rowsOf(desk, 'Final places')).toEqual(places.map((it) => [`${it.place}`, it.name]));
  expect(places.map((it) => it.name)).toEqual(['Bees', 'Crows', 'Ants', 'Deer']);
});

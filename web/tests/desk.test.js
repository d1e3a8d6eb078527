import { extractText } from 'unpdf';
import { expect, kiebitz, read } from './app.js';
import { largeDay, MOLKKY_DAY, rowsOf, saveResult, SKAT_DAY, tile } from './organiser.js';
import { offer, saved, shelfHas, test } from './phones.js';

const SEATED = 'players: A, B, C, D, E, F, G\nseries: 1\ntable: A, B, C, D\ntable: E, F, G\n';

test('a field comes from a spreadsheet and from last time, and a doubled name is refused', async ({
  app,
}) => {
  await app.open(SKAT_DAY);
  await app.visit('/desk/skat');
  await app.chooseFile('Meldung\n\nVorname;Name;Verein\nIda;Ost;Pik As\nanna;;', 'names.csv');
  await app.tap('The field of “Spring cup”', 'Remove Dirk');
  await app.top.locator('textarea').fill('Kim\nkim');
  await app.sees('This name appears twice.');
  await expect(app.control('Start')).toBeDisabled();
  await app.top.locator('textarea').fill('Kim');
  await app.sees('9 players');
  await app.tap('The names as they are read');
  await expect(app.top.getByRole('listitem')).toHaveText(['Kim']);
  await app.tap('Start');
  await app.sees('Draw series 1');
  expect(await app.stored()).toContain('clubs: Pik As (Ida Ost, anna, Eva)');
});

test('people are swapped, added, renamed and let go, and each step can be undone', async ({
  app,
}) => {
  await app.open(SEATED);
  await app.tap('Players', 'Add a latecomer');
  await app.fill({ Name: 'Hedi', Club: 'Pik' });
  await app.tap('Save', /^A Series/);
  await app.fill({ Name: 'b' });
  await app.choose('Swap seats with', 'E');
  await app.tap('Save');
  await app.sees('This name appears twice.');
  await app.fill({ Name: 'Änne' });
  await app.tap('Save', /^C Series/, 'Gives up the seat at table 1');
  await app.sees('In series 1, no table has C.');
  await app.tap(/^C Waits/, 'Leaves now');
  await app.top.getByRole('searchbox').fill('anne');
  await expect(app.page.locator('main').getByRole('status')).toHaveText(
    /Änne\s*Series 1: table 2, seat 1/,
  );
  expect(await app.stored()).toContain(
    'table 1: E, B, D\njoin: Hedi\ntable 2: Änne, F, G, Hedi\nleave: C',
  );

  await app.page.reload();
  for (let step = 0; step < 4; step++) await app.tap(/^Undo: /);
  await expect.poll(() => app.stored()).toBe(SEATED);
});

test('a draw says what it could not do, and is taken back only after a word on its results', async ({
  app,
}) => {
  await app.open('players: A, B, C\nclubs: X (A, B)');
  await app.tap('Draw series 1');
  await app.sees('are mates, and could not be kept apart at table 1');
  await app.tap(tile(app, 'Table 1'));
  await app.fill({ 'A: Points': '4o' });
  await app.tap('Save');
  await app.sees('A: write whole numbers');
  await app.fill({ 'A: Points': '', 'A: Total': '４０' });
  await app.tap('Save', 'Menu', 'Take the last draw back');
  await app.sees('The result of Table 1 is taken out.');
  await app.tap('Cancel');
  expect(await app.stored()).toContain('A: total 40');
});

test('a result is typed on a keyboard, from the first cell on', async ({ app, page }) => {
  await app.open(SEATED);
  await app.tap(tile(app, 'Table 2'));
  await page.keyboard.type('480\n10\n1\n20\n2\n0\n-30\n1\n1\n\n');
  await expect
    .poll(() => app.stored())
    .toContain('E: 480 won 10 lost 1\nF: 20 won 2 lost 0\nG: -30 won 1 lost 1');
});

test('while tables are out, the standings say so and a draw by standing waits', async ({ app }) => {
  await app.open(`seating: by standing\n${SEATED}A: total 5`);
  await app.tap('Draw series 2');
  await app.sees('has to wait for the tables that are still out');
  await app.tap('Standings');
  await app.sees('Standings so far');
});

test('a knockout match names its round', async ({ app }) => {
  await app.open('sides: A, B, C, D\npools: none\nknockout: A, D\nknockout: B, C');
  await expect(tile(app, 'Lane 1')).toContainText('Semi-finals');
});

test('a season warns of two copies of one day', async ({ app }) => {
  const day = 'title: Cup\ndate: 2026-03-14\nplayers: A, B, C\nseries: 1\ntable: A, B, C\n';
  await app.open(`${day}A: total 1\nB: total 2\nC: total 3`);
  await app.open(`${day}A: total 4\nB: total 5\nC: total 6`);
  await app.visit('/desk/season');
  await app.sees('What counts');
  await expect(app.top.getByText('is here twice')).toHaveCount(0);
  await offer(app, `${day}A: total 1\nB: total 2\nC: total 30`, 'cup.txt');
  await app.tap('Keep both');
  await expect(app.page).toHaveURL(/skat-tournament/);
  await app.visit('/desk/season');
  await app.sees('“Cup” is here twice for one day');
});

test('a swap is of the running series, and asks before it moves a result', async ({ app }) => {
  await app.open(`${SEATED}A: total 5\nseries: 2\ntable: G, F, E, D\ntable: A, B, C\n`);
  await app.tap('Players', /^A Series/);
  await expect(app.control('Series 1')).toBeChecked();
  await app.choose('Swap seats with', 'E');
  await app.tap('Save');
  await app.sees('A has a result at table 1, which would move to table 2.');
  await app.tap('Change all of this');
  await expect.poll(() => app.stored()).toContain('E, B, C, D\n');
});

test('a correction that makes a tie keeps the order of the bracket', async ({ app }) => {
  const pool = 'pool: A, B, C\nA, B: 50-20\nB, C: 50-20\nA, C: 50-20';
  await app.open(`sides: A, B, C\nadvance: 2\nformat: 1 set\n${pool}\nknockout: A, B`);
  await app.tap('Played', tile(app, /A\s*50\s*C/));
  await app.fill({ 'Set 1: A': '20', 'Set 1: C': '50' });
  await app.tap('Save');
  await app.sees('A, B, and C are now level, and stay in this order');
  await app.tap('Change all of this');
  await expect.poll(() => app.stored()).toContain('tie: A, B, C');
});

test('a table’s own list counts once in a season, and is known after a name is mended', async ({
  app,
}) => {
  await app.open('seed: 1\nplayers: Ann, Bob, Maks\nseries: 1\ntable: Ann, Bob, Maks');
  await app.tap(tile(app, 'Table 1'), 'QR code', 'Keep the score on this device');
  await app.tap(app.page.locator('.declarer').first(), 'Null', /^Won/);
  await expect(app.page.getByText('ticket')).toHaveCount(0);
  await app.tap('Menu', 'Show as a QR code', 'Hand in on this device', 'Accept');
  await app.sees('Series 1: all results are in.');
  await app.visit('/desk/season');
  const events = async () => (await rowsOf(app, /^Season/)).map((row) => row[2]);
  await expect.poll(events).toEqual(['1', '1', '1']);

  await app.visit('/desk');
  await app.tap(/^Skat tournament/, 'Players', /^Maks/);
  await app.fill({ Name: 'Max' });
  await saveResult(app);
  await app.visit('/skat');
  await app.tap(/^Series 1/, 'Menu', 'Show as a QR code', 'Hand in on this device');
  await app.sees('needs mending on the list too');
});

test('a tie is settled, and a side leaves and comes back', async ({ app }) => {
  await app.open('sides: A, B, C\nadvance: 2\npool: A, B, C\nA, B: 50-1 1-50');
  await app.tap('Sides', /^C /, 'Leaves now', 'Lanes');
  await app.sees('A and B are level');
  await app.tap('Settle the tie', 'B', 'Save', 'Draw the knockout');
  await expect(tile(app, 'Lane 1')).toHaveText(/B\s*A/);
  await app.tap('Menu', 'Take the last draw back', 'Sides', /^C /, 'Comes back');
  await app.sees('The order of B and A is taken out.');
  await app.tap('Change all of this', 'Lanes');
  await app.sees('2 of 3 matches still out');
});

test('the command takes over in the middle of a day, and hands it back', async ({ app }) => {
  await app.open(`date: 2026-03-14\n${SEATED}`);
  const text = (await saved(app, 'Menu', 'Save as a file')).bytes.toString();
  await app.tap('Close');
  await offer(app, text + kiebitz(['skat', 'tournament', '--draw', '-'], text));
  await app.sees('This tournament was here already, and is now up to date.');
  await app.sees('Series 2: 2 of 2 tables still out');
  await app.tap('Menu', /^Spreadsheet|as a spreadsheet/, /^CSV/);
  const csv = await app.download('Save as a file');
  expect(csv.slice(1)).toBe(kiebitz(['skat', 'tournament', '--csv', '-'], await app.stored()));
  await app.tap('Close');
  await shelfHas(app, '/desk', [/Skat tournament\s+Mar 14, 2026 · 7 players · In play/]);
});

test('a file with a fault has no standings until it is mended', async ({ app }) => {
  await app.open(`${SEATED}Z: total 5`);
  await app.sees('Line 5: “Z”: Not a player of this tournament');
  await app.tap('Menu', 'Edit as text');
  await app.top.getByRole('textbox').fill(`${SEATED}A: total 5`);
  await app.tap('Save');
  await app.sees('2 of 2 tables still out');
});

test('the wall turns its pages, and follows the desk', async ({ app, context }) => {
  await app.open(SEATED);
  await context.clock.install();
  const opening = context.waitForEvent('page');
  await app.tap('Menu', 'Wall view');
  const wall = await opening;
  await expect(wall.getByRole('heading', { name: 'Series 1 by name' })).toBeVisible();
  await context.clock.runFor(12_500);
  await expect(wall.getByRole('heading', { name: 'Standings' })).toBeVisible();
  await wall.getByRole('button', { name: 'Pause' }).click();
  await app.page.bringToFront();
  await app.tap(tile(app, 'Table 2'));
  await app.fill({ 'G: Total': '777' });
  await app.tap('Save');
  await expect(wall.locator('tbody tr').first()).toHaveText(/G.*777/);
});

test('each paper fills its A4 pages', async ({ app, page }) => {
  const printed = async (paper) => {
    await app.tap('Menu', 'Print', paper);
    await expect(app.control('Print')).toBeVisible();
    const { text } = await extractText(new Uint8Array(await page.pdf({ format: 'A4' })));
    await app.tap('Back');
    return text;
  };
  await app.open(largeDay(40));
  const sheets = await printed('Blank score sheets');
  expect(sheets.map((it) => it.match(/^Table (\d+)[^]*\b48\b[^]*Total/)?.[1])).toEqual(
    '1 2 3 4 5 6 7 8 9 10'.split(' '),
  );
  expect((await printed('Cards with codes')).map((it) => it.match(/Table \d+/g).length)).toEqual([
    4, 4, 2,
  ]);
  expect((await printed('Who plays where')).at(-1)).toMatch(/^Series 3 by table/);
  expect((await printed('Standings')).join().match(/Player \d+/g)).toHaveLength(40);
  await app.open(MOLKKY_DAY);
  expect(await printed('Bracket')).toEqual([expect.stringMatching(/Semi-finals[^]*Final/)]);
});

test('a season counts lists and tournaments as the command does', async ({ app }) => {
  const list = 'date: 2026-01-09\nplayers: anna, Ben, Zoe\nZoe: 240\nanna: -48\n';
  for (const text of [list, SKAT_DAY, 'date: 2025-05-05\nplayers: Old, B, C\nOld: 18'])
    await app.open(text);
  await app.visit('/desk/season');
  await app.sees('do not count yet, since results are missing');
  await app.fill({ 'Count only the best': '1' });
  await app.page.reload();
  await app.sees('Season 2026');
  const args = [
    'skat',
    'season',
    'tests/data/skat-tournament-v1.txt',
    '-',
    '--best',
    '1',
    '--json',
  ];
  const { players } = JSON.parse(kiebitz(args, list));
  const shown = async () =>
    (await rowsOf(app, 'Season 2026')).map((row) => `${row[1]} ${row.at(-1)}`);
  await expect.poll(shown).toEqual(players.map((it) => `${it.name} ${it.total}`));
  await app.tap(/Spring cup$/);
  await expect.poll(shown).toEqual(['Zoe 330', 'Ben 40', 'anna −98']);
});

test('a backup of version 2 restores its tournaments', async ({ app }) => {
  await offer(app, read('web/tests/data/backup-v2.json'));
  await app.sees('1 Skat tournament');
  await shelfHas(app, '/desk', [/Summer day[^]*6 sides · Finished/, /Spring cup[^]*8 players/]);
});

// Spreadsheets open and save as they do in the command.

import { readFileSync } from 'node:fs';
import { expect, fromRoot, kiebitz, read } from './app.js';
import { offer, saved, shelfHas, test } from './phones.js';

const workbook = (name) => readFileSync(fromRoot(`tests/data/workbooks/${name}`));

function previewIs(app, ...rows) {
  const shown = app.top.getByRole('region', { name: 'Result' }).locator('dl > div');
  return expect(shown).toHaveText(rows, { useInnerText: true });
}

for (const [kind, command, sample, shelf] of [
  ['list', ['skat', 'list'], 'evening.txt', '/skat'],
  ['match', ['molkky', 'match'], 'final.txt', '/molkky'],
]) {
  test(`a ${kind} is saved as the command saves it, and opens again`, async ({ app, other }) => {
    test.slow();
    const text = `date: 2026-03-14\n${read(`docs/samples/${sample}`)}`;
    await app.open(text);
    const xlsx = await saved(app, 'Menu', 'Spreadsheet', 'Save as a file');
    const csv = await saved(app, 'CSV', 'Save as a file');
    const expected = kiebitz([...command, '--csv', '-'], text);
    expect(csv.bytes.toString()).toBe(`\ufeff${expected}`);
    expect(kiebitz([...command, '--csv', '-'], xlsx.bytes)).toContain('date: 2026-03-14');

    await offer(other, xlsx.bytes, xlsx.name);
    await other.tap(`Add the ${kind}`);
    await expect(other.page).toHaveURL(new RegExp(`#/${kind}/`));
    await offer(other, csv.bytes, csv.name);
    await other.tap(`Add the ${kind}`);
    await other.sees(`This ${kind} is here already.`);
    await shelfHas(other, shelf, [/Mar 14, 2026/]);
  });
}

test('a sheet shows how it was read before anything is added', async ({ app }) => {
  await offer(app, read('docs/samples/form.csv'), 'form.csv');
  await app.sees(
    'A column for each player. Headings in rows 1, 2. One row of totals is only compared.',
  );
  await expect(app.top.getByLabel('B · Grundwert').locator(':checked')).toHaveText('Base value');
  await previewIs(app, /Anna\s+40/, /Ben\s+120/, /Cleo\s+−194/);
  await app.tap('Close');
  await shelfHas(app, '/skat', []);
});

test('the user says what the columns hold, and who played', async ({ app, page }) => {
  await offer(app, 'B;A\nBen;48\nCleo;-40\n', 'list.csv');
  await app.sees('The sheet does not tell its game.');
  await app.sees('The sheet is not understood.');
  await expect(app.control('Add the list')).toBeDisabled();
  await app.choose('A · B', 'Declarer');
  await app.choose('B · A', 'Score of the game');
  await app.sees('A table has three, four or five players');
  await app.fill({ 'Seat 1': 'Anna', 'Seat 2': 'Ben', 'Seat 3': 'Cleo' });
  await previewIs(app, /Anna\s+40/, /Ben\s+138/, /Cleo\s+−90/);
  await app.tap('Add the list');
  await expect(page).toHaveURL(/#\/list\//);
  await shelfHas(app, '/skat', [/^Anna, Ben, Cleo.*2 games/s]);
});

test('the user settles whether players have scores or running totals', async ({ app }) => {
  await offer(app, 'Anna,Ben,Cleo\n,48,\n,72,\n', 'list.csv');
  await app.tap('Skat list');
  await app.sees('Say below, for any one player, which they are.');
  await app.choose('B · Ben', 'A player’s running total');
  await previewIs(app, /Anna\s+0/, /Ben\s+172/, /Cleo\s+0/);
  await app.choose('B · Ben', 'A player’s scores');
  await previewIs(app, /Anna\s+0/, /Ben\s+220/, /Cleo\s+0/);
  await app.tap('Reset the columns');
  await expect(app.control('Add the list')).toBeDisabled();
});

test('a column that is no side is left out of a match', async ({ app }) => {
  await offer(app, 'Round,Red,Blue,Lane\n1,12,5,3\n2,x,7,3\n', 'match.csv');
  await previewIs(app, /Red\s+12/, /Blue\s+12/, /Lane\s+6/);
  await app.choose('D · Lane', 'Not read');
  await previewIs(app, /Red\s+12/, /Blue\s+12/);
  await app.tap('Add the match');
  await app.scoresAre(12, 12);
});

test('cells that are pasted are read as a sheet', async ({ app }) => {
  await app.visit('/molkky');
  await app.tap('Open …');
  await app.fill({ 'Or paste its text': 'Team\t1\t2\nRed\t10\t12\nBlue\t8\tx' });
  await app.tap('Open the text', 'Add the match');
  await app.scoresAre(22, 8);
});

for (const name of ['cells.xls', 'cells.xlsm', 'cells.ods']) {
  test(`the list in ${name} is read, and the other sheet named`, async ({ app }) => {
    await offer(app, workbook(name), name);
    await app.sees('The sheet “Zellen” is not read.');
    await previewIs(app, /Anna\s+40/, /Ben\s+138/, /Cleo\s+−90/);
  });
}

test('each good sheet of a season becomes a list, once', async ({ app }) => {
  const season = readFileSync(fromRoot('web/tests/data/season.xlsx'));
  for (const outcome of ['Added: 2 lists.', 'Skipped as here already: 2 lists.']) {
    await offer(app, season, 'season.xlsx');
    await app.choose('Sheet', 'März · Has a fault');
    await app.sees('Cell B2: “viel”');
    await app.tap('Add 2 lists');
    await app.sees(outcome);
    await app.sees('Skipped for their faults: März.');
  }
  await app.visit('/skat');
  await expect(app.control(/^(Januar|Februar)/)).toHaveCount(2);
});

test('a list with a fault is not saved as a sheet', async ({ app }) => {
  await app.open('players: A, B, C\nD: null');
  await app.tap('Menu', 'Spreadsheet');
  await expect(app.top.getByRole('alert')).toContainText('Line 2: “D”');
  await expect(app.control('Save as a file')).toHaveCount(0);
});

test('a large sheet is refused in words', async ({ app, page }) => {
  test.slow();
  await offer(app, `Spieler;Wert\n${'Anna;48\nBen;-40\nCleo;24\n'.repeat(25_000)}`, 'big.csv');
  await expect(page.getByText('The file is too large.')).toBeVisible({ timeout: 0 });
});

test.describe('in German', () => {
  test.use({ locale: 'de' });

  test('faults name their cell', async ({ app }) => {
    const sheet = 'Spieler;Spiel;Spitzen;Wetter\nA;Herz;viele;gut\nB;Grand;#REF!;\nC;Pik;1;\n';
    await offer(app, sheet, 'liste.csv');
    await app.sees('Zelle C2: „viele“: In die Spalte „Spitzen“ gehört eine ganze Zahl');
    await app.sees('Zelle C3: „#REF!“: Die Zelle enthält einen Fehlerwert.');
    await app.sees('Zelle D1: „Wetter“: Diese Spalte enthält Daten, wird aber nicht gelesen.');
    await expect(app.control('Liste hinzufügen')).toBeDisabled();
  });

  test('a workbook that cannot be read says why', async ({ app }) => {
    await offer(app, workbook('locked.xlsx'), 'locked.xlsx');
    await app.sees('Die Arbeitsmappe ist mit einem Kennwort geschützt');
    await app.chooseFile(workbook('cells.xlsm').subarray(0, 900), 'cut.xlsm');
    await app.sees('Die Arbeitsmappe ist beschädigt oder unvollständig.');
  });
});

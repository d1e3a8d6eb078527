import { getDocumentProxy } from 'unpdf';
import { expect, kiebitz, test } from './app.js';

const NAMES = ['Christian', 'Christine', 'Maximiliane', 'Jürgen', 'Bo'];
const GAMES = [
  'hearts with 2',
  'grand hand without 3 schneider announced kontra re',
  'null ouvert lost',
  'clubs with 1 bid 36 lost',
  'ramsch 70 jungfrau',
  'spades without 1',
  'diamonds with 3 points 92',
];

function evening(players, games) {
  const header = [
    'title: Friday at the Linde',
    'date: 2026-03-06',
    `players: ${NAMES.slice(0, players).join(', ')}`,
    'bock: 60:60',
    'ramsch: on',
    'stake: 0.25 cents',
  ];
  const deal = (_, at) => `${NAMES[(at + 1) % players]}: ${GAMES[at % GAMES.length]}`;
  return [...header, ...Array.from({ length: games }, deal), '# Last orders'].join('\n');
}

/** For each page, its pieces of text with their boxes in points. */
async function pagesOf(file) {
  const pdf = await getDocumentProxy(new Uint8Array(file));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    const boxes = items.map(({ str: text, transform, width, height }) => {
      const [across, , , , x, y] = transform;
      const isUpright = Math.abs(across) < 0.01;
      if (isUpright) return { text, x: x - height, y, width: height, height: width };
      return { text, x, y, width, height };
    });
    pages.push(boxes.filter(({ text }) => text.trim()));
  }
  return pages;
}

/** The texts that share a baseline, from the top down. */
function linesOf(boxes) {
  const baselines = [...new Set(boxes.map(({ y }) => Math.round(y)))].sort((a, b) => b - a);
  return baselines.map((baseline) => {
    const line = boxes.filter(({ y }) => Math.round(y) === baseline).sort((a, b) => a.x - b.x);
    return line.map(({ text }) => text.trim()).join(' ');
  });
}

function overlaps(boxes) {
  const SLACK = 0.5;
  const meet = (a, b) =>
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > SLACK &&
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > SLACK;
  return boxes.flatMap((a, at) =>
    boxes.slice(at + 1).flatMap((b) => (meet(a, b) ? `${a.text} | ${b.text}` : [])),
  );
}

/** Nothing on these pages overlaps, or runs into the margin. */
async function printed(page) {
  const RIGHT_EDGE = 555;
  const path = test.info().outputPath('list.pdf');
  const pages = await pagesOf(await page.pdf({ format: 'A4', path }));
  expect(pages.flatMap(overlaps)).toEqual([]);
  expect(pages.flat().filter(({ x, width }) => x + width > RIGHT_EDGE)).toEqual([]);
  return pages;
}

for (const [players, games, mostPages] of [
  [3, 36, 1],
  [4, 60, 2],
  [5, 72, 2],
]) {
  test(`${games} games of ${players} players print as a clean sheet`, async ({ app, page }) => {
    const text = evening(players, games);
    const report = JSON.parse(kiebitz(['skat', 'list', '--json', '-'], text));
    await app.open(text);
    const pages = await printed(page);
    const lines = pages.flatMap(linesOf).map((line) => line.replaceAll('−', '-'));

    expect(pages.length).toBeLessThanOrEqual(mostPages);
    expect(lines.slice(0, 2)).toEqual(['Friday at the Linde', 'Mar 6, 2026']);
    expect(lines.join(' ')).toContain('A Bock round follows: 60:60. Ramsch is played.');
    expect(lines.join(' ')).toContain('Stake a point: 0.25 cents.');
    expect(lines.join(' ')).not.toMatch(/Undo|Who has played/);
    expect(lines.join(' ')).toContain('Diamonds with 3, 92');
    expect(lines).toContain('“Last orders”');

    const isGame = (line) => /^\d+ \p{L}/u.test(line);
    const rows = report.games.map(({ dealer, players, score }, at) =>
      expect.stringMatching(new RegExp(`^${at + 1} ${dealer} ${players} .* \\+?${score} `)),
    );
    expect(lines.filter(isGame)).toEqual(rows);
    const totals = report.players.map(({ score }) => score).join(' ');
    expect(lines).toContain(`Total (Seeger-Fabian) ${totals}`);

    const headings = `No. Dealer Declarer Game Entry ${NAMES.slice(0, players).join(' ')}`;
    const withGames = pages.map(linesOf).filter((page) => page.some(isGame));
    expect(withGames.length).toBeGreaterThanOrEqual(games / 60);
    withGames.forEach((page) => expect(page).toContain(headings));
  });
}

test('Print in the menu gives the whole of an evening with many comings and goings', async ({
  app,
  page,
}) => {
  const guests = ['Annegret', 'Friedrich-Wilhelm', 'Konstantin', 'Margarethe'];
  const visits = guests.flatMap((it) => [
    `join: ${it}`,
    `dealer: Christian`,
    `${it}: -96`,
    `leave: ${it}`,
  ]);
  await app.open([evening(3, 7), ...visits].join('\n'));
  await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await app.tap('Menu', 'Print');
  expect(await page.evaluate(() => window.hasPrinted)).toBe(true);

  const text = (await printed(page)).flatMap(linesOf).join(' ');
  expect(text).toContain('1 Christian Christine Hearts with 2 +30 30');
  expect(text).toContain('Margarethe leaves the table');
  expect(text).not.toMatch(/Menu|Save as a file/);
});

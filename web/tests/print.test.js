import { getDocumentProxy } from 'unpdf';
import { expect, kiebitz, test } from './app.js';

const NAMES = ['Christian', 'Christine', 'Maximiliane', 'Jürgen', 'Bo'];
const GAMES = [
  'hearts with 2',
  'grand hand without 3 schneider announced kontra re',
  'null ouvert lost',
  'clubs with 1 bid 36',
  'ramsch 70 jungfrau',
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
      return { text, x: transform[4], y: transform[5], width, height };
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

for (const [players, games] of [
  [3, 36],
  [4, 60],
  [5, 72],
]) {
  test(`${games} games of ${players} players print as a clean sheet`, async ({ app, page }) => {
    const text = evening(players, games);
    const report = JSON.parse(kiebitz(['skat', 'list', '--json', '-'], text));
    await app.open(text);
    const path = test.info().outputPath('list.pdf');
    const pages = await pagesOf(await page.pdf({ format: 'A4', path }));
    const lines = pages.flatMap(linesOf).map((line) => line.replaceAll('−', '-'));

    expect(pages.flatMap(overlaps)).toEqual([]);
    expect(pages.flat().filter(({ x, width }) => x + width > 595 - 40)).toEqual([]);
    expect(lines.slice(0, 2)).toEqual(['Friday at the Linde', 'Mar 6, 2026']);
    expect(lines.join(' ')).toContain('A Bock round follows: 60:60. Ramsch is played.');
    expect(lines.join(' ')).toContain('Stake a point: 0.25 cents.');
    expect(lines.join(' ')).not.toMatch(/Undo|Who has played/);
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

import { expect, test } from './app.js';

const text = (lines) => `${lines.replaceAll('; ', '\n')}\n`;
const holds = (app, lines) => expect.poll(() => app.stored()).toBe(text(lines));
const effects = (app) => app.top.getByRole('listitem');

test('a deleted game leaves the later ones as they were, and can be undone after a restart', async ({
  app,
  page,
}) => {
  const header = 'players: A, B, C, D; scoring: bierlachs 501; bock: on; B: grand hand with 1';
  const later = 'D: null; join: E; B: null; E: null; A: grand with 4';
  await app.open(text(`${header}; C: null; ${later}`));
  await app.tap('2 Null +46 Bock', 'Delete');
  await expect(effects(app)).toContainText([
    'Game 6: +120 becomes +240.',
    'Games 3–6 get other dealers: B instead of C in game 3, and so on.',
    'Game 6 falls into a Bock round.',
  ]);
  await app.tap('Cancel');
  await holds(app, `${header}; C: null; ${later}`);
  await app.tap('Delete', 'Keep the rest as it was');
  const kept = `${header}; dealer: C; still due: bock 3; ${later}`;
  await holds(app, kept);
  for (const row of ['5 Grand +120', 'The deal goes to C', 'Still due: 3 Bock games']) {
    await expect(app.control(row)).toBeVisible();
  }
  await page.reload();
  await app.tap('Undo: Game 2 deleted');
  await holds(app, `${header}; C: null; ${later}`);
  await app.tap('Redo: Game 2 deleted');
  await holds(app, kept);
});

test('in Bierlachs, a correction says who would be charged instead', async ({ app }) => {
  await app.open(text('players: A, B, C, D; scoring: bierlachs 501; B: null; C: null'));
  await app.tap('1 Null +23', 'Delete');
  await app.sees('Game 2 is charged to B and D instead of D and A.');
  await app.tap('Keep the rest as it was');
  await holds(app, 'players: A, B, C, D; scoring: bierlachs 501; dealer: B; C: null');
});

test('where the rest cannot be kept, that is said and not offered', async ({ app }) => {
  await app.open(text('players: A, B, C; join: D; D: null'));
  await app.tap(/^D joins/, 'Delete');
  await expect(effects(app).first()).toContainText('Game 1 can no longer count');
  await expect(app.control('Keep the rest as it was')).toBeHidden();
  await app.tap('Change all of this', 'Not counted: “D: null”', 'Replace …', 'Passed in');
  await holds(app, 'players: A, B, C; passed');
});

test('a forgotten game is inserted, and the deal moves on', async ({ app }) => {
  await app.open(text('players: A, B, C; B: null'));
  await app.tap('1 Null +23', 'Insert before …', 'Game');
  await app.choose('Declarer', 'C');
  await app.tap('Hearts', 'with 1', 'Won +20');
  await expect(effects(app)).toHaveText([
    'Game 1 is dealt by B instead of A.',
    'C deals next instead of B.',
  ]);
  await app.tap('Change all of this');
  await holds(app, 'players: A, B, C; C: hearts with 1; B: null');
});

test('a game becomes a Ramsch, a passed deal and a game again, and keeps its comment', async ({
  app,
  page,
}) => {
  const header = 'players: A, B, C; ramsch: schieben';
  await app.open(text(`${header}; b: hearts with 1 points 75 # close`));
  await app.tap('1 Hearts +20', 'Change the game', 'with 2', 'Won +30');
  await holds(app, `${header}; B: hearts with 2 points 75 # close`);
  await app.tap('1 Hearts +30', 'Change the game', 'Ramsch');
  await app.fill({ C: '70' });
  await app.tap('1×', 'Note −140', '1 Ramsch −140', 'Change the game');
  await expect(page.getByLabel('C', { exact: true })).toHaveValue('70');
  await app.tap('Jungfrau', 'Kontra', 'Note −560');
  await holds(app, `${header}; C: ramsch 70 jungfrau pushed 1 kontra # close`);
  await app.tap('1 Ramsch −560', 'Change the game', 'Passed in', 'Note');
  await holds(app, `${header}; passed # close`);
  await app.tap('1 Passed in', 'Change the game', 'Game', 'Null', 'Won +23');
  await holds(app, `${header}; B: null # close`);
});

test('buttons write every other kind of line, and the sheet has each in words', async ({ app }) => {
  await app.open(text('players: A, B, C; ramsch: on'));
  await app.tap('More …', 'Carried sum');
  await app.fill({ Points: '−120', Won: '2', Lost: 'x' });
  await app.tap('Note');
  await app.sees('Lost: It takes a whole number');
  await app.fill({ Lost: '3' });
  await app.tap('Note', 'More …', 'Score only');
  await app.fill({ 'Points as on paper': '48' });
  await app.tap('Kontra', 'Re', 'Bock', 'Lost −384', 'Ramsch', 'Fixed score', 'A');
  await app.fill({ 'Points as on paper': '140' });
  await app.tap('Lost −140', 'Ramsch', 'Durchmarsch', 'C', 'Note +120', 'More …', 'Newcomer');
  await app.fill({ Name: 'D' });
  await app.choose('Sits down between', 'A and B');
  await app.tap('Note', 'More …', 'Leaver', 'C', 'More …', 'Next dealer', 'D');
  await app.tap('More …', 'Extra round', 'Bock round', 'More …', 'Games still due');
  await app.tap('Then Ramsch …');
  await app.fill({ 'Bock games': '1', 'Ramsch games': '2' });
  await app.tap('Note', 'More …', 'Comment');
  await app.top.getByRole('textbox').fill('Break');
  await app.tap('Note');
  const deals = 'B: -48 kontra re bock; A: ramsch value -140; C: ramsch durchmarsch';
  const begin = `players: A, B, C; ramsch: on; A: sum -120 won 2 lost 3; ${deals}`;
  await holds(
    app,
    `${begin}; join: D after A; leave: C; dealer: D; round: bock; still due: bock 1, ramsch 2; # Break`,
  );
  await app.sees('A carries over −120, with 2 won and 3 lost');

  await app.tap('D joins, to the left of A');
  await app.choose('Sits down between', 'B and C');
  await app.tap('Note', 'The deal goes to D', 'B');
  await app.tap('A Bock round is agreed', 'Delete', '“Break”', 'Delete');
  await app.tap('C leaves the table', 'Comment');
  await app.top.getByRole('textbox').fill('last bus');
  await app.tap('Save');
  await holds(
    app,
    `${begin}; join: D after B; leave: C  # last bus; dealer: B; still due: bock 1, ramsch 2`,
  );
});

test('a player is renamed everywhere, and the seats at the start can be changed', async ({
  app,
}) => {
  await app.open(text('Spieler: A, B, C # us; B: Null # wow; dealer: b'));
  await app.tap('Players', 'Rename B');
  await app.fill({ 'New name': 'c' });
  await app.tap('Save');
  await app.sees('New name: This name appears twice.');
  await app.fill({ 'New name': 'Bea' });
  await app.tap('Save');
  await holds(app, 'Spieler: A, Bea, C # us; Bea: Null # wow; dealer: Bea');
  await app.tap('Players', 'Seats at the start');
  await app.fill({ 'Player 2': 'C', 'Player 3': 'Bea' });
  await app.tap('Save');
  await app.sees('Game 1 is played by C, Bea, and A');
  await app.tap('Change all of this');
  await holds(app, 'players: A, C, Bea # us; Bea: Null # wow; dealer: Bea');
});

test('house rules are changed later, and need not touch what is noted', async ({ app }) => {
  await app.open(text('players: A, B, C; ramsch: on; B: grand hand with 1; C: ramsch 90'));
  await app.tap('Menu', 'House rules', 'Bock rounds', 'At most 250');
  await app.fill({ 'The most that a Ramsch costs': '80', 'Fee for a lost game': '0,5' });
  await app.tap('The fee rises');
  await app.fill({ 'Fee from then on': '1' });
  await app.tap('Save');
  await app.sees('Game 2: −90 becomes −80.');
  await app.tap('Keep the rest as it was');
  await holds(
    app,
    'players: A, B, C; ramsch: cap 80; bock: 60:60, grand hand, kontra, re; fee: 0.50, 1.00 after 3; ' +
      'B: grand hand with 1; still due: nothing; C: ramsch 90 value -90',
  );
  await app.sees('A lost game costs €0.50, and €1.00 after 3.');
});

test('the games that are due can be put in any order', async ({ app }) => {
  await app.open(text('players: A, B, C; ramsch: on'));
  await app.tap('More …', 'Games still due', 'Then Ramsch …', 'Then Bock …');
  await app.fill({ 'Ramsch games': '3' });
  await app.top.getByLabel('Bock games').last().fill('2');
  await app.tap('Note');
  await holds(app, 'players: A, B, C; ramsch: on; still due: ramsch 3, bock 2');
});

test('a fixed score that goes to another player leaves the card points behind', async ({ app }) => {
  await app.open(text('players: A, B, C; ramsch: on; A: ramsch 90 value -90'));
  await app.tap('1 Ramsch −90', 'Change the game', 'A', 'B', 'Lost −90');
  await holds(app, 'players: A, B, C; ramsch: on; B: ramsch value -90');
});

test('a file with too few players is mended by the buttons', async ({ app }) => {
  await app.open(text('players: A, B; C: null'));
  await app.tap('Fix the line', 'Players');
  await app.fill({ 'Player 3': 'C' });
  await app.tap('Save');
  await holds(app, 'players: A, B, C; C: null');
  await expect(app.control('1 Null +23')).toBeVisible();
});

test('each kind of change is one step, which Undo and Redo name', async ({ app, page }) => {
  await app.open(text('players: A, B, C; B: null'));
  const texts = [await app.stored()];
  const deeds = [];
  const made = async (deed) => {
    await expect(app.control(`Undo: ${deed}`)).toBeVisible();
    deeds.push(deed);
    texts.push(await app.stored());
  };
  await app.tap('Passed in');
  await made('Game 2');
  await app.tap('1 Null +23', 'Insert before …', 'Passed in', 'Keep the rest as it was');
  await made('Game 1 inserted');
  await app.tap('Menu', 'House rules', 'Ramsch', 'Save');
  await made('House rules changed');
  await app.tap('Menu', 'Players', 'Rename A');
  await app.fill({ 'New name': 'Anna' });
  await app.tap('Save');
  await made('New name Anna');
  await app.tap('More …', 'Extra round', 'Ramsch round');
  await made('Extra round');
  expect(new Set(texts).size).toBe(6);

  await page.reload();
  for (const [at, deed] of [...deeds.entries()].reverse()) {
    await app.tap(`Undo: ${deed}`);
    await expect.poll(() => app.stored()).toBe(texts[at]);
  }
  for (const [at, deed] of deeds.entries()) {
    await app.tap(`Redo: ${deed}`);
    await expect.poll(() => app.stored()).toBe(texts[at + 1]);
  }
});

test.describe('in German', () => {
  test.use({ locale: 'de' });

  test('no line is shown in the notation', async ({ app, page }) => {
    const events = 'join: D after A; leave: B; dealer: D; round: bock; still due: nothing';
    await app.open(
      text(`players: A, B, C; stake: 1 cent; A: sum 9 won 1 lost 0; ${events}; passed`),
    );
    await app.sees('D kommt dazu, links von A');
    await app.sees(/^0,59\s€$/);
    await expect(page.locator('main')).not.toContainText(
      /\b(players|stake|sum|won|join|after|leave|dealer|round|due|nothing|passed)\b/,
    );
  });
});

import { read } from '../app.js';
import { BACKUP } from '../frozen.js';

const LIST = 'title: Linde\nplayers: Anna, Ben, Cleo\nBen: null\npassed\nCleo: -48';

export async function storage({ app, words, tap, look, page }) {
  const leave = async (name, sign) => {
    await app.sees(words[sign]);
    await look(name);
    await tap('close');
    await app.page.waitForFunction(() => history.state === null);
  };

  await app.open(LIST);
  await tap('menu');
  await leave('document-menu', 'caption');
  await tap('menu', 'caption');
  await leave('title-and-date', 'caption-title');
  await tap('menu', 'export-sheet');
  await leave('save-spreadsheet', 'save-file');
  await app.visit('/skat');
  await tap('open');
  await leave('open', 'open-help');

  await page('/settings');
  await app.chooseFile(LIST.replace('-48', '-96'));
  await leave('another-version', 'kin-variant');
  await app.chooseFile(read('docs/samples/games.csv'), 'games.csv');
  await leave('check-spreadsheet', 'import-columns');
  await app.chooseFile(BACKUP);
  await leave('restored', 'restored');
  await page('/');
}

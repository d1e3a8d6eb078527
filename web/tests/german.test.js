// No German page shows English.

import { expect, test, wordsOf } from './app.js';
import { tour, WALKS } from './tour/index.js';

/** The words that a language's messages say, without their ids, fields and cases. */
function vocabulary(language) {
  const said = wordsOf(language)
    .replace(/^#.*|^[\w-]+ =|\$\w+|\*?\[[\w-]+\]|`[^`]*`/gm, '')
    .replaceAll('\u00ad', '');
  return new Set(said.toLowerCase().match(/\p{L}{3,}/gu));
}

const german = vocabulary('de');
const english = [...vocabulary('en')].filter((word) => !german.has(word));

/** All that is read out or shown, but for a text form. It runs in the page. */
function spoken() {
  const page = document.body.cloneNode(true);
  page.querySelectorAll('textarea, script, noscript').forEach((it) => it.remove());
  page.querySelectorAll('*').forEach((it) => it.append(' '));
  const labels = [...page.querySelectorAll('*')].flatMap((it) =>
    ['aria-label', 'placeholder', 'title', 'alt'].map((name) => it.getAttribute(name) ?? ''),
  );
  return [document.title, page.textContent, ...labels].join(' ').replaceAll('\u00ad', '');
}

/** A file's name and a currency's code are of no language. */
function englishIn(text) {
  const said = text.replace(/\S+\.[a-z]{3,4}\b|\b[A-Z]{3}\b/g, '');
  const words = new Set(said.toLowerCase().match(/\p{L}+/gu));
  return english.filter((word) => words.has(word));
}

test.use({ locale: 'de' });

test('the search finds English', () => {
  expect(englishIn('Der Alleinspieler wins the game')).toEqual(
    expect.arrayContaining(['wins', 'game']),
  );
});

for (const walk of WALKS) {
  test(`${walk.name}: no German screen has an English word`, async ({ app, page }) => {
    const check = async (screen) => {
      const stored = (await app.entries()).map((entry) => entry.text).join('\n');
      const typed = stored.match(/(?<=^title: |# ).+/gm) ?? [];
      const text = typed.reduce((text, it) => text.replaceAll(it, ''), await page.evaluate(spoken));
      expect.soft(englishIn(text), screen).toEqual([]);
    };
    await tour(app, 'de', check, [walk]);
  });
}

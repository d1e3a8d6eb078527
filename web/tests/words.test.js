import { expect, messages, read, test } from './app.js';

const ids = (language) => Object.keys(messages(language));

test('both languages have the same messages', () => {
  expect(ids('de').filter((id) => !/^(spell|class-title|cause)-/.test(id))).toEqual(ids('en'));
});

test('every cause that the app can meet has German words', () => {
  // The app reads no run of throws, and no name of a spell, skill or rune.
  const OUT_OF_REACH = `unknown-throw too-many-points unknown-mask unknown-pin-state
    wrong-row-length flat-row mixed-list no-throws throw-after-fifty wrong-view-fields own-cards-hidden unknown-spell
    ambiguous-spell spell-of-another-game unknown-champion unknown-skill unknown-title unknown-kind
    depth-out-of-range depths-unknown unknown-rune power-comes-first wrong-row missing-rune
    too-many-runes rune-after-unused-row`.split(/\s+/);
  const types = read('web/src/engine/generated/types.ts').split('export type ');
  const causes = types.filter((type) => /^(\w+Cause|\w+Error|IllegalMove) =/.test(type));
  const codes = causes.join().match(/(?<="code": ")[\w-]+/g);
  const worded = ids('de').flatMap((id) => id.match(/(?<=^cause-).*/) ?? []);
  expect([...worded, ...OUT_OF_REACH].sort()).toEqual([...new Set(codes)].sort());
});

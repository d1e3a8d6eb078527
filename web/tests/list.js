// What the tests of a Skat list share.

export const declarer = (name) => new RegExp(`^${name} \\w+hand$`);

/** The text of the list on the screen, as the database has it. */
export function stored({ page }) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
    const database = await done(indexedDB.open('kiebitz'));
    const id = decodeURIComponent(location.hash.split('/').at(-1));
    const { text } = await done(database.transaction('entries').objectStore('entries').get(id));
    database.close();
    return text;
  });
}

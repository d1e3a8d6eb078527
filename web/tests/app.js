// A user with a phone, and a static host that serves the built app under a sub-path.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';

export { expect };
export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const read = (path) => readFileSync(fromRoot(path), 'utf8');

export const LANGUAGES = readdirSync(fromRoot('web/src/words'), { withFileTypes: true })
  .filter((it) => it.isDirectory())
  .map((it) => it.name);

/** All of a language's Fluent files. */
export function wordsOf(language) {
  const folder = `web/src/words/${language}`;
  return readdirSync(fromRoot(folder))
    .map((file) => read(`${folder}/${file}`))
    .join('');
}

/** The first line of each message, by its id. */
export function messages(language) {
  const lines = wordsOf(language).matchAll(/^([\w-]+) = ?(.*)$/gm);
  return Object.fromEntries([...lines].map(([, id, message]) => [id, message]));
}

export function kiebitz(args, input) {
  const cargo = ['run', '--quiet', '--locked', '--', ...args];
  return execFileSync('cargo', cargo, {
    input,
    cwd: fromRoot(''),
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

const SUB_PATH = '/some/where';
const DOUBLE_TAP_MS = 310;

/** Runs in the page. A closed dialog leaves the history a moment later, which no person outruns. */
export function isAtRest() {
  return history.state !== 'dialog' || document.querySelector('dialog') !== null;
}

export class App {
  #last = { time: 0 };

  constructor(page, url) {
    Object.assign(this, { page, url });
  }

  async visit(path = '/') {
    await this.page.waitForFunction(isAtRest);
    await this.page.goto(`${this.url}#${path}`);
    await expect(this.page.getByRole('heading', { level: 1 })).toBeVisible();
  }

  /** What the user sees on top: an open dialog, or else the page. */
  get top() {
    return this.page.locator('body:not(:has(dialog)), dialog').last();
  }

  control(name) {
    const roles = ['button', 'link', 'radio', 'checkbox', 'switch'];
    const all = roles.map((role) => this.top.getByRole(role, { name, exact: true }));
    return all
      .reduce((a, b) => a.or(b))
      .or(this.top.locator('summary').getByText(name, { exact: true }));
  }

  /** Unlike a click, scrolling and measuring fail on a control that is drawn anew meanwhile. */
  async #spotOf(control) {
    let spot;
    await expect(async () => {
      await control.scrollIntoViewIfNeeded();
      await this.page.waitForFunction(isAtRest);
      const { x, y, width, height } = await control.boundingBox();
      spot = { x: x + width / 2, y: y + height / 2 };
    }).toPass({ timeout: 30_000 });
    return spot;
  }

  /** Taps as a person does: never twice on one spot at once. */
  async tap(...names) {
    for (const name of names) {
      const control = name.click ? name : this.control(name).first();
      const spot = await this.#spotOf(control);
      if (Math.hypot(spot.x - this.#last.x, spot.y - this.#last.y) < 40) {
        await this.page.waitForTimeout(Math.max(0, this.#last.time + DOUBLE_TAP_MS - Date.now()));
      }
      await control.click();
      this.#last = { ...spot, time: Date.now() };
    }
  }

  async fill(fields) {
    for (const [label, value] of Object.entries(fields)) {
      await this.top.getByLabel(label, { exact: true }).fill(value);
    }
  }

  choose(label, option) {
    return this.top
      .getByRole('combobox', { name: label, exact: true })
      .selectOption({ label: option });
  }

  sees(text) {
    return expect(this.page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  }

  async chooseFile(content, name = 'file.txt') {
    const file = { name, mimeType: 'text/plain', buffer: Buffer.from(content) };
    await this.top.locator('input[type=file]').setInputFiles(file);
  }

  /** Opens a file, and waits for its page. */
  async open(content) {
    await this.visit('/settings');
    await this.chooseFile(content);
    await expect(this.page).toHaveURL(/#\/(match|list|game|series|\w+-tournament)\//);
    await expect(this.page.getByRole('heading', { level: 1 })).toBeVisible();
  }

  async download(...names) {
    const download = this.page.waitForEvent('download');
    await this.tap(...names);
    return readFileSync(await (await download).path(), 'utf8');
  }

  /** One visit, and from then on no signal. */
  async goOffline() {
    await this.visit();
    await this.sees('Ready to work offline.');
    await this.page.context().setOffline(true);
    this.host.close();
    await this.page.reload();
  }

  /** Takes a file off the host until the result is called. The browser may complain of that. */
  lose(path) {
    this.host.missing.add(path);
    this.mayMissFiles = true;
    return () => this.host.missing.delete(path);
  }

  /** All that is in the database, read behind the app's back. */
  entries() {
    return this.page.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open('kiebitz'));
      const entries = await result(database.transaction('entries').objectStore('entries').getAll());
      database.close();
      return entries;
    });
  }

  /** The stored text of the document that is open. */
  async stored() {
    const id = decodeURIComponent(this.page.url().split('?')[0].split('/').at(-1));
    return (await this.entries()).find((entry) => entry.id === id).text;
  }

  scoresAre(...scores) {
    return expect(this.page.locator('.board strong')).toHaveText(scores.map(String));
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs off this pattern
  host: async ({}, use) => {
    const files = sirv(fromRoot('web/dist'), { etag: true, dev: true });
    /** By path: what a test serves in place of the built files. */
    const changed = {};
    /** The paths that are not found. */
    const missing = new Set();
    /** By path: what an answer waits for. */
    const held = {};
    /** The path of each built file, as often as it was sent whole. */
    const sent = [];

    /** Holds a file back until the result is called. */
    const hold = (path) => {
      let letThrough;
      held[path] = new Promise((resolve) => (letThrough = resolve));
      return letThrough;
    };
    const server = createServer(async (request, response) => {
      const path = request.url.slice(SUB_PATH.length).replace(/^\/$/, '/index.html');
      if (!request.url.startsWith(`${SUB_PATH}/`) || missing.has(path)) {
        return response.writeHead(404).end();
      }
      await held[path];
      if (changed[path]) {
        const type = path.endsWith('.js') ? 'text/javascript' : 'text/html';
        return response.writeHead(200, { 'content-type': type }).end(changed[path]);
      }
      response.on('finish', () => response.statusCode === 200 && sent.push(path));
      files(Object.assign(request, { url: path }), response);
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    const close = () => server.close().closeAllConnections();
    const url = `http://127.0.0.1:${server.address().port}${SUB_PATH}/`;
    await use({ url, changed, missing, sent, hold, close });
    close();
  },

  // Every test also fails on an error in the console, and on a request to anywhere else.
  app: async ({ page, context, host }, use) => {
    const app = Object.assign(new App(page, host.url), { host });
    const faults = [];
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('console', (line) => {
      const isExpected = app.mayMissFiles && /\b404\b/.test(line.text());
      if (line.type() === 'error' && !isExpected) faults.push(line.text());
    });
    context.on('request', (request) => {
      if (!request.url().startsWith(host.url)) faults.push(`request to ${request.url()}`);
    });
    await use(app);
    expect(faults).toEqual([]);
  },
});

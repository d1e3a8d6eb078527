// What tests/app.js is for Chromium: a user of the app, here through WebDriver.

import { readdirSync, writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { By, Key, Origin } from 'selenium-webdriver';
import { test as base, expect, fromRoot, isAtRest } from '../app.js';
import { withBrowser } from './browser.js';

const DOUBLE_TAP_MS = 350;
const LATE_MS = 1000;
const STYLES = readdirSync(fromRoot('web/dist/assets')).find((it) => /^index-.*\.css$/.test(it));

/** Runs in the page: the first control on top whose name fits. */
function findControl(pattern) {
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const nameOf = (it) => it.getAttribute('aria-label') ?? (it.labels?.[0] ?? it).textContent;
  return [...top.querySelectorAll('a, button:enabled, input:enabled, summary')].find(
    (it) => it.offsetWidth > 0 && RegExp(pattern).test(nameOf(it).replace(/\s+/g, ' ').trim()),
  );
}

/** Runs in the page: what the user reads. */
function textsOf(selector) {
  return [...document.querySelectorAll(selector)].map((it) => it.innerText.trim());
}

class User {
  constructor(session, host) {
    Object.assign(this, { session, host });
  }

  visit(path) {
    return this.session.get(`${this.host.url}#${path}`);
  }

  /** Leaves the app and comes back, so that all that it shows is from its storage. */
  async restart() {
    await this.#rest();
    const url = await this.session.getCurrentUrl();
    await this.session.get('about:blank');
    await this.session.get(url);
  }

  /** A name is a whole text or a pattern. The page may be changing, so a miss is tried again. */
  async tap(...names) {
    for (const name of names) {
      const pattern = name.source ?? `^${name}$`;
      await this.#rest();
      await eventually(async () => {
        const control = await this.session.executeScript(findControl, pattern);
        expect(control, `a control named ${name}`).toBeTruthy();
        await this.session.executeScript('arguments[0].scrollIntoView({block: "center"})', control);
        await control.click();
      });
    }
  }

  async tapAt(x, y) {
    await this.#rest();
    await this.session.actions().move({ x, y, origin: Origin.VIEWPORT }).click().perform();
  }

  /** Types into the first text fields. */
  async type(...texts) {
    const fields = () =>
      this.session.findElements(By.css('input:is([type=text], :not([type])), textarea'));
    await expect.poll(async () => (await fields()).length).toBeGreaterThanOrEqual(texts.length);
    for (const [at, text] of texts.entries()) {
      await (await fields())[at].sendKeys(text.replaceAll('\n', Key.ENTER));
    }
  }

  /** An expectation of the texts of all that fits `selector`. */
  expect(selector) {
    return expect.poll(() => this.session.executeScript(textsOf, selector), selector);
  }

  sees(text) {
    return this.expect('body').toEqual([expect.stringContaining(text)]);
  }

  async #rest() {
    await pause(DOUBLE_TAP_MS);
    await expect.poll(() => this.session.executeScript(isAtRest)).toBe(true);
  }
}

function eventually(step) {
  return expect(step).toPass({ timeout: 60_000 });
}

/** Each test gets a new browser, which has been to the first page once and has lost the host since. */
export const test = base.extend({
  user: async ({ host }, use, info) => {
    const log = [];
    await withBrowser(info.project.name, log, async (session) => {
      const user = new User(session, host);
      // Browsers differ in whether a script waits for the styles, so these come last.
      setTimeout(host.hold(`/assets/${STYLES}`), LATE_MS);
      await user.visit('/');
      await user.sees('Ready to work offline.');
      host.close();
      await user.restart();
      await use(user);
      if (info.status === 'passed') return;
      writeFileSync(info.outputPath('screen.png'), await session.takeScreenshot(), 'base64');
    }).finally(() => writeFileSync(info.outputPath('driver.log'), Buffer.concat(log)));
  },
});

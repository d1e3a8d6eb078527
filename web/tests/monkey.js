// A user who presses whatever is there, the same way for the same seed.

import { expect } from './app.js';

const CONTROLS = ':is(button, summary, input, select):enabled, summary';
const NAMES = ['Eva', 'Finn', 'Anna', 'Gus'];

export class Monkey {
  #state;
  /** The stored texts that Undo and Redo should lead to, the next one last. */
  #before = [];
  #after = [];
  /** How often each kind of step has changed the text. */
  changes = { tap: 0, undo: 0, redo: 0 };

  constructor(app, seed, text) {
    Object.assign(this, { app, page: app.page, text });
    this.#state = seed;
  }

  below(count) {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * count);
  }

  /** The stored text, once the page has caught up with it. */
  async #settled() {
    const text = await this.app.stored();
    await this.page.evaluate(
      () => new Promise((go) => requestAnimationFrame(() => setTimeout(go))),
    );
    return text;
  }

  /** Presses, chooses or fills in one of `controls`, if there is any. */
  async use(controls) {
    const dice = { at: this.below(1000), figure: this.below(121), name: NAMES[this.below(4)] };
    await controls.filter({ visible: true }).evaluateAll((all, { at, figure, name }) => {
      const control = all[at % all.length];
      if (!control?.matches('select, input:read-write')) return control?.click();
      if (control.options) control.selectedIndex = figure % control.options.length;
      else control.value = control.type === 'text' && !control.inputMode ? name : figure;
      for (const type of ['input', 'change']) {
        control.dispatchEvent(new Event(type, { bubbles: true }));
      }
    }, dice);
    const text = await this.#settled();
    if (text === this.text) return;
    this.#before.push(this.text);
    [this.text, this.#after] = [text, []];
    this.changes.tap++;
  }

  /** Tries a few controls of each open dialog, then sends it, or else leaves it. */
  async answerDialogs() {
    const dialogs = this.page.locator('dialog');
    for (let tries = 0; (await dialogs.count()) > 0; tries++) {
      const top = dialogs.last();
      const sends = top.locator('button.primary:enabled');
      const others = top.locator(CONTROLS).and(top.locator(':not([aria-label=Close])'));
      if (tries > 12) await this.use(top.getByRole('button', { name: 'Close', exact: true }));
      else await this.use(tries > 0 && this.below(3) === 0 ? sends : others);
    }
    await this.page.waitForFunction(() => history.state === null);
  }

  /** It is false if there is no such step. One that is about a setting leaves the text alone. */
  async take(direction) {
    const button = this.page.locator('.undo-bar button').nth(direction === 'undo' ? 0 : 1);
    const [from, to] =
      direction === 'undo' ? [this.#before, this.#after] : [this.#after, this.#before];
    if (await button.isDisabled()) return false;
    await button.evaluate((it) => it.click());
    const text = await this.#settled();
    if (text === this.text) return true;
    expect(text, direction).toBe(from.pop());
    to.push(this.text);
    this.text = text;
    this.changes[direction]++;
    return true;
  }

  /** Anything on the page that matches `where`, and then what that asks. */
  async press(where) {
    await this.use(where);
    await this.answerDialogs();
  }
}

export const controlsIn = (place) => place.locator(CONTROLS);

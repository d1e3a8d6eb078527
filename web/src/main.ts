import { mount } from 'svelte';
import './app.css';
import App from './shell/App.svelte';
import { guardDoubleTaps } from './shell/doubleTap';
import { offline } from './shell/offline.svelte';
import { store } from './storage/store.svelte';
import { decimal, loadWords, percent, t } from './words';

/** There may be no words yet, so this message stands in index.html. */
const notStarted = document.querySelector('#not-started') as HTMLElement;

function hasStyles(): boolean {
  return getComputedStyle(document.documentElement).getPropertyValue('--target') !== '';
}

/** WebKit runs this script without waiting for the style sheet. */
async function awaitStyles(): Promise<void> {
  if (!hasStyles() && document.readyState !== 'complete') {
    await new Promise((loaded) => addEventListener('load', loaded));
  }
  if (!hasStyles()) throw new Error('CSS');
}

async function start(): Promise<void> {
  await store.open();
  await loadWords();
  await awaitStyles();
  guardDoubleTaps();
  mount(App, { target: document.body });
  notStarted.remove();
  offline.install();
  // The first number format of a page is slow to make, so no tap should have to.
  setTimeout(() => percent(0) + decimal(0, 1) + t('cards', { count: 2 }));
}

function giveUp(error: unknown): void {
  notStarted.querySelector('samp')?.append(String(error));
  // The link by itself leads to the first page.
  notStarted.querySelector('a')?.addEventListener('click', (event) => {
    event.preventDefault();
    location.reload();
  });
}

start().catch(giveUp);

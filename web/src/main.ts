import { mount } from 'svelte';
import './app.css';
import App from './shell/App.svelte';
import { guardDoubleTaps } from './shell/doubleTap';
import { offline } from './shell/offline.svelte';
import { store } from './storage/store.svelte';
import { decimal, loadWords, percent, t } from './words';

async function start(): Promise<void> {
  await store.open();
  await loadWords();
  guardDoubleTaps();
  mount(App, { target: document.body });
  offline.install();
  // The first number format of a page is slow to make, so no tap should have to.
  setTimeout(() => percent(0) + decimal(0, 1) + t('cards', { count: 2 }));
}

/** There may be no words yet, so this message stands in index.html. */
function apologise(error: unknown): void {
  const message = document.querySelector('#cannot-start') as HTMLTemplateElement;
  message.content.querySelector('samp')?.append(String(error));
  document.body.replaceChildren(message.content);
  document.querySelector('button')?.addEventListener('click', () => location.reload());
}

start().catch(apologise);

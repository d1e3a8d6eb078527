import { mount } from 'svelte';
import './app.css';
import { loadEngine } from './engine';
import App from './shell/App.svelte';
import { guardDoubleTaps } from './shell/doubleTap';
import { offline } from './shell/offline.svelte';
import { store } from './storage/store.svelte';
import { decimal, percent, t } from './words';

async function start(): Promise<void> {
  await loadEngine();
  await store.open();
  guardDoubleTaps();
  mount(App, { target: document.body });
  offline.install();
  // The first number format of a page is slow to make, so no tap should have to.
  setTimeout(() => percent(0) + decimal(0, 1) + t('cards', { count: 2 }));
}

start().catch((error: unknown) => {
  document.body.textContent = t('cannot-start', { error: String(error) });
});

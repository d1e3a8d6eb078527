import { mount } from 'svelte';
import './app.css';
import { loadEngine } from './engine';
import App from './shell/App.svelte';
import { guardDoubleTaps } from './shell/doubleTap';
import { offline } from './shell/offline.svelte';
import { store } from './storage/store.svelte';
import { t } from './words';

async function start(): Promise<void> {
  await loadEngine();
  await store.open();
  guardDoubleTaps();
  mount(App, { target: document.body });
  offline.install();
}

start().catch((error: unknown) => {
  document.body.textContent = t('cannot-start', { error: String(error) });
});

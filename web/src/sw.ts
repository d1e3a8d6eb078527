/// <reference lib="webworker" />
// The service worker, which keeps every part of the app for use without a signal.

import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

const release = new PrecacheController();
release.addToCacheList(self.__WB_MANIFEST);

registerRoute(new PrecacheRoute(release));
registerRoute(new NavigationRoute(release.createHandlerBoundToURL('index.html')));
// A tab of an older release asks for parts that the host no longer has.
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

/** The tab that takes an update reloads. Any other goes on with the older parts. */
async function takeOver(event: ExtendableEvent): Promise<void> {
  await self.clients.claim();
  const tabs = await self.clients.matchAll({ type: 'window' });
  if (tabs.length <= 1) await release.activate(event);
}

self.addEventListener('install', (event) => void release.install(event));
self.addEventListener('activate', (event) => event.waitUntil(takeOver(event)));
self.addEventListener('message', ({ data }) => {
  if ((data as { type?: string } | null)?.type === 'SKIP_WAITING') void self.skipWaiting();
});

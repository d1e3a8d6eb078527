import { registerSW } from 'virtual:pwa-register';

/** The service worker, which keeps the app's files. A new release waits until the user takes it. */
class Offline {
  status = $state<'pending' | 'ready' | 'impossible'>('pending');
  update = $state<() => void>();

  install(): void {
    if (!('serviceWorker' in navigator)) {
      this.status = 'impossible';
      return;
    }
    void navigator.serviceWorker.ready.then(() => (this.status = 'ready'));
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      if (this.update) this.update = () => location.reload();
    });
    const takeUpdate = registerSW({
      immediate: true,
      onNeedRefresh: () => {
        this.update = () => {
          navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
          void takeUpdate();
        };
      },
      // Only the tab that takes the update reloads. Another may hold a form that is half filled in.
      onNeedReload: () => undefined,
      onRegisterError: () => {
        if (!navigator.serviceWorker.controller) this.status = 'impossible';
      },
    });
  }
}

export const offline = new Offline();
